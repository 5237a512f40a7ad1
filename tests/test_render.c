#include "rendering.h"

// The average colour of the middle of the picture.
static vec3s middle_colour(void) {
    uint8_t *pixels = shoot(plain);
    vec3s sum = glms_vec3_zero();
    for (size_t i = 0; i < 100 * (size_t)100; i++) {
        const uint8_t *pixel =
            &pixels[4 * ((HEIGHT / 2 - 50 + i / 100) * WIDTH + WIDTH / 2 - 50 + i % 100)];
        sum = glms_vec3_add(sum, (vec3s){{pixel[0], pixel[1], pixel[2]}});
    }
    free(pixels);
    return glms_vec3_divs(sum, 100 * 100);
}

// From the first height the middle of the picture is real walls, from the next the far pattern, and
// from the last only its average.
TEST(the_bands_agree_where_they_meet) {
    const float heights[] = {66, 101, 4000};
    for (size_t n = 0; n < GRID_COUNT * theme_names().count; n++) {
        start(maze_of(tiled_recipe("backtracker", (Grid)(n % 2), 1 << 20, 1 << 20, n)),
              (LoopOptions){.view = {CAMERA_FLY, .no_minimap = true},
                            .game.has_at = true,
                            .game.at = {50000, 50000}});
        loop.view.rig.fly.pose.pitch = -GLM_PI_2f;
        for (Quality quality = 0; quality < QUALITY_COUNT; quality++) {
            set_look(names_at(theme_names(), n / 2), quality);
            vec3s colours[COUNT_OF(heights)];
            for (size_t i = 0; i < COUNT_OF(heights); i++) {
                loop.view.rig.fly.height = heights[i];
                colours[i] = middle_colour();
                REQUIRE(i == 0 || glms_vec3_distance(colours[i], colours[i - 1]) <
                                      (quality == QUALITY_LOW ? 18 : 25));
            }
        }
        end_game();
    }
    set_look(NULL, QUALITY_LOW);
}

// A hedge maze has nothing blue in it, so nothing below the horizon may be.
TEST(no_sky_shows_through_walls_from_any_corner) {
    for (uint64_t n = 0; n < 2; n++) {
        start(maze_of(recipe_of((Grid)n, 64, 64, n)),
              (LoopOptions){.view.no_minimap = true, .game.has_at = true, .game.at = {31, 32}});
        for (int32_t view = 0; view < 48; view++) {
            const float facing = (float)view * 2.4f;
            for (int32_t step = 0; step < 60; step++) {
                REQUIRE(walker_step(&loop.game.run.walker,
                                    point_scale(facing_direction(facing), RUN_SPEED), 0, &fault));
            }
            stand((Pose){loop.game.run.walker.pose.position, facing + (float)(view % 3), 0});
            uint8_t *pixels = shoot(plain);
            for (size_t i = 0; i < 4 * (size_t)PIXELS / 2; i += 4) {
                REQUIRE(pixels[i + 2] < pixels[i] + 20);
            }
            free(pixels);
        }
        end_game();
    }
}

// Between these two cells the camera's origin moves, and so does the chunk that it is in.
TEST(nothing_jumps_at_a_chunk_border) {
    for (uint64_t n = 0; n < 6; n++) {
        const Grid grid = (Grid)(n % 2);
        start(maze_of(recipe_of(grid, 64, 64, n)), (LoopOptions){.view.no_minimap = true,
                                                                 .game.solution = false,
                                                                 .view.camera = CAMERA_OVERHEAD});
        const float edge = geometries[grid].apothem;
        stand((Pose){{{31, 32}, {edge - 1e-5f, 0}}, (float)n, 0});
        uint8_t *before = shoot(plain);
        const Cell origin = loop.scene.camera.origin;
        stand((Pose){{{32, 32}, {-edge + 1e-5f, 0}}, (float)n, 0});
        REQUIRE(count_differences(before, shoot(plain), 24) < PIXELS / 200);
        REQUIRE(!cell_equal(origin, loop.scene.camera.origin));
        end_game();
    }
}

TEST(the_solution_and_the_solvers_show_on_the_floor_and_on_both_maps) {
    for (int32_t n = 0; n < 6; n++) {
        const Grid grid = (Grid)(n % 2);
        start(maze_of(recipe_of(grid, 8, 8, 4)),
              (LoopOptions){.view.no_minimap = n / 2 != 1,
                            .view.camera = n / 2 == 2 ? CAMERA_MAP : CAMERA_WALK});
        stand((Pose){loop.game.run.walker.pose.position, loop.game.run.walker.pose.facing,
                     n / 2 == 0 ? -0.6f : 1.4f});
        const int32_t before = count_near(plain, COLOUR_ROUTE);
        act(ACTION_SOLUTION);
        REQUIRE(count_near(plain, COLOUR_ROUTE) > before + 10);
        act(ACTION_SOLUTION);
        for (size_t solver = 0; solver < solver_names().count; solver++) {
            uint8_t *idle = shoot(plain);
            act((Action)(ACTION_SOLVER + solver));
            for (int32_t step = 0; step < 100; step++) {
                act(ACTION_STEP_ON);
            }
            REQUIRE(count_differences(idle, shoot(plain), 40) > 30);
            act((Action)(ACTION_SOLVER + solver));
        }
        end_game();
    }
}

TEST(an_opened_wall_sinks_out_of_sight) {
    start(maze_of(recipe_of(GRID_SQUARE, 9, 1, 1)),
          (LoopOptions){.view.no_minimap = true, .view.has_camera = true, .game.carve = true});
    uint8_t *standing = shoot(plain);
    act(ACTION_STEP_ON);
    advance(NO_KEYS, 0.25);
    uint8_t *halfway = shoot(plain);
    REQUIRE(count_differences(standing, shoot(plain), 40) > PIXELS / 10);
    assert_int_equal(loop.scene.storeys[0].tops.count, 1);
    advance(NO_KEYS, 0.25);
    REQUIRE(count_differences(halfway, shoot(plain), 40) > PIXELS / 20);
    assert_int_equal(loop.scene.storeys[0].tops.count, 0);
    end_game();
}

TEST(terrain_shows_on_the_floor_and_on_the_map) {
    for (int32_t on_map = 0; on_map < 2; on_map++) {
        uint8_t *shots[2];
        for (uint32_t rough = 0; rough < 2; rough++) {
            Recipe recipe = recipe_of(GRID_HEX, 8, 8, 1);
            recipe.terrain = 1000 * rough;
            start(maze_of(recipe), (LoopOptions){.view.no_minimap = true,
                                                 .view.camera = on_map ? CAMERA_MAP : CAMERA_WALK});
            shots[rough] = shoot(plain);
            end_game();
        }
        REQUIRE(count_differences(shots[0], shots[1], 40) > PIXELS / 20);
    }
}

TEST(the_beacon_shows_from_far_beyond_the_fog) {
    start(maze_of(recipe_of(GRID_SQUARE, 900, 900, 1)), (LoopOptions){.view.no_minimap = true});
    stand((Pose){{{0, 0}, {0, 0}}, glm_rad(135), 0.6f});
    uint8_t *ahead = shoot(plain);
    loop.game.maze->open.source->ends.goals[0] = (Cell){0, -900};
    REQUIRE(count_differences(ahead, shoot(plain), 120) > HEIGHT);
    end_game();
}

TEST(each_theme_is_a_place_of_its_own_that_shows_the_way_and_the_ends) {
    start(maze_of(recipe_of(GRID_SQUARE, 4, 1, 1)),
          (LoopOptions){.view.no_minimap = true, .game.solution = true});
    for (size_t theme = 0; theme < theme_names().count; theme++) {
        stand((Pose){{{2, 0}, {-0.4f, 0}}, -GLM_PI_2f, 0});
        set_look(names_at(theme_names(), (theme + 1) % theme_names().count), QUALITY_LOW);
        uint8_t *other = shoot(plain);
        set_look(names_at(theme_names(), theme), QUALITY_LOW);
        REQUIRE(count_differences(other, shoot(plain), 40) > PIXELS / 2);
        for (Quality quality = 0; quality < QUALITY_COUNT; quality++) {
            set_look(names_at(theme_names(), theme), quality);
            stand((Pose){{{2, 0}, {-0.4f, 0}}, -GLM_PI_2f, 0});
            REQUIRE(count_near(plain, COLOUR_START) > 60);
            stand((Pose){{{1, 0}, {0, 0}}, GLM_PI_2f, 0});
            REQUIRE(count_near(plain, COLOUR_GOAL) > 60);
            REQUIRE(count_near(plain, COLOUR_ROUTE) > 60);
        }
    }
    set_look(NULL, QUALITY_LOW);
    end_game();
}

TEST(a_look_that_cannot_be_loaded_leaves_the_old_one) {
    start(maze_of(recipe_of(GRID_SQUARE, 5, 5, 1)), (LoopOptions){0});
    uint8_t *before = shoot(plain);
    REQUIRE_FAULT(renderer_set_look(plain, scratch_path(""), QUALITY_HIGH, &fault), "wall.png");
    assert_int_equal(count_differences(before, shoot(plain), 0), 0);
    end_game();
}

TEST(with_reduced_motion_nothing_moves_by_itself) {
    start(maze_of(recipe_of(GRID_SQUARE, 4, 1, 1)), (LoopOptions){.game.solution = true});
    set_look("dungeon", QUALITY_LOW);
    for (int32_t reduced = 0; reduced < 2; reduced++) {
        loop.settings.view.reduced_motion = reduced;
        uint8_t *before = shoot(plain);
        loop.view.seconds += 0.37;
        assert_int_equal(count_differences(before, shoot(plain), 0) == 0, reduced);
    }
    set_look(NULL, QUALITY_LOW);
    end_game();
}

// With every wall down, the picture cannot depend on where the walls are.
TEST(a_wall_that_is_not_up_casts_neither_shade_nor_torchlight) {
    set_look("dungeon", QUALITY_LOW);
    for (int32_t risen = 0; risen < 2; risen++) {
        uint8_t *shots[2];
        for (uint64_t seed = 0; seed < 2; seed++) {
            start(maze_of(recipe_of(GRID_SQUARE, 9, 9, seed)),
                  (LoopOptions){.view.no_minimap = true});
            stand((Pose){{{0, 0}, {0, 0}}, 2.3f, -0.3f});
            loop.view.rise = wall_rise_begin((Cell){0, 0}, WAVE_OUTWARD);
            wall_rise_advance(&loop.view.rise, risen * RISE_SECONDS / 2);
            shots[seed] = shoot(plain);
            end_game();
        }
        assert_int_equal(count_differences(shots[0], shots[1], 0) > 0, risen);
    }
    set_look(NULL, QUALITY_LOW);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_bands_agree_where_they_meet),
        cmocka_unit_test(no_sky_shows_through_walls_from_any_corner),
        cmocka_unit_test(nothing_jumps_at_a_chunk_border),
        cmocka_unit_test(the_solution_and_the_solvers_show_on_the_floor_and_on_both_maps),
        cmocka_unit_test(an_opened_wall_sinks_out_of_sight),
        cmocka_unit_test(terrain_shows_on_the_floor_and_on_the_map),
        cmocka_unit_test(the_beacon_shows_from_far_beyond_the_fog),
        cmocka_unit_test(each_theme_is_a_place_of_its_own_that_shows_the_way_and_the_ends),
        cmocka_unit_test(a_look_that_cannot_be_loaded_leaves_the_old_one),
        cmocka_unit_test(with_reduced_motion_nothing_moves_by_itself),
        cmocka_unit_test(a_wall_that_is_not_up_casts_neither_shade_nor_torchlight),
    };
    return cmocka_run_group_tests(tests, open_context, close_context);
}
