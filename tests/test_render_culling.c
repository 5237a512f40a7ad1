// Culling must leave the picture as it is.
#include "rendering.h"
#include "sim/tour.h"

// Gives how many pixels culling changes, and requires that it adds no quads.
static int32_t changed_by_culling(int32_t tolerance) {
    loop.scene.keep_hidden = true;
    uint8_t *everything = shoot(plain);
    const size_t all_quads = scene_quad_count(&loop.scene);
    loop.scene.keep_hidden = false;
    const int32_t changed = count_differences(everything, shoot(plain), tolerance);
    REQUIRE(scene_quad_count(&loop.scene) <= all_quads - plan_is_lattice(loop.scene.source->plan));
    return changed;
}

TEST(culling_on_and_off_give_the_same_pixels) {
    for (uint64_t n = 0; n < 18; n++) {
        const Grid grid = (Grid)(n % 2);
        start(n / 2 % 3 == 0 ? maze_of(recipe_of(grid, 70, 70, n))
                             : untidy_maze(grid, 70, 70, n / 2 % 3 == 1, n),
              (LoopOptions){.game.solution = true});
        const size_t theme = n / 6 % theme_names().count;
        set_look(names_at(theme_names(), theme), QUALITY_LOW);
        // The leaves on a hidden hedge can peep over the one that hides it.
        const int32_t allowed = theme == 0 ? PIXELS / 500 : 0;
        Random random = random_from_seed(n);
        for (int32_t view = 0; view < 12; view++) {
            const Point wish = point_scale(facing_direction(random_between(&random, 0, 7)), 20);
            for (int32_t step = 0; step < 10 * view; step++) {
                REQUIRE(walker_step(&loop.game.run.walker, wish, 0, &fault));
            }
            stand((Pose){loop.game.run.walker.pose.position,
                         view % 4 ? random_between(&random, 0, 7) : (float)view * GLM_PIf / 16,
                         view % 3 ? 0 : random_between(&random, -1.45f, 1.45f)});
            loop.view.rig.mode = view == 11 ? CAMERA_OVERHEAD : CAMERA_WALK;
            assert_in_range(changed_by_culling(3), 0, allowed);
        }
        end_game();
    }
    set_look(NULL, QUALITY_LOW);
}

// The tour passes over the bridges and up the stairs, and the head turns every way meanwhile.
TEST(culling_changes_no_pixel_on_any_stored_plan) {
    const size_t kinds = shape_choice_count() - GRID_COUNT;
    for (size_t n = 0; n < 2 * kinds; n++) {
        Recipe recipe = recipe_of_shape(GRID_COUNT + n % kinds, 150, n);
        recipe.braid = n < kinds ? 0 : 500;
        recipe.tessellation = n + 1 == 2 * kinds ? &hex_tessellation : recipe.tessellation;
        start(maze_of(recipe), (LoopOptions){.game.solution = true, .view.no_minimap = true});
        set_look(n < kinds ? "dungeon" : "neon", QUALITY_LOW);
        Walker *walker = &loop.game.run.walker;
        Random random = random_from_seed(n);
        for (int32_t view = 0; view < 20; view++) {
            const bool level =
                plan_room_kind(walker->source->plan, walker->pose.position.cell) == ROOM_PLAIN;
            for (int32_t step = 0; step < (level ? 130 : 30); step++) {
                REQUIRE(tour_step(walker, game_source(&loop.game), &fault));
            }
            stand((Pose){walker->pose.position,
                         view % 2 ? random_between(&random, 0, 7) : walker->pose.facing,
                         view % 3 ? 0 : random_between(&random, -1.2f, 1.2f)});
            loop.view.rig.mode = view % 10 == 9 ? CAMERA_CHASE : CAMERA_WALK;
            assert_in_range(changed_by_culling(3), 0, 2);
        }
        end_game();
    }
    set_look(NULL, QUALITY_LOW);
}

// Shadows reach furthest at a low sun, trees show over the walls, and a mirror shows what is above
// the picture. A few pixels may differ, where something peeps over a wall or
// under it in the mirror.
TEST(culling_keeps_what_high_adds) {
    for (size_t n = 0; n < 3 * theme_names().count; n++) {
        Recipe recipe = recipe_of(n / 3 == 1 ? GRID_HEX : GRID_SQUARE, 9, 9, n);
        recipe.weave = n / 3 == 2 ? 1000 : 0;
        start(maze_of(recipe), (LoopOptions){.view.no_minimap = true});
        set_look(names_at(theme_names(), n % 3), QUALITY_HIGH);
        Walker *walker = &loop.game.run.walker;
        Random random = random_from_seed(n);
        for (int32_t view = 0; view < 4; view++) {
            for (int32_t step = 0; step < 300; step++) {
                REQUIRE(tour_step(walker, game_source(&loop.game), &fault));
            }
            stand((Pose){walker->pose.position,
                         view % 2 ? random_between(&random, 0, 7) : walker->pose.facing,
                         view == 2 ? -0.7f : 0});
            loop.view.hour = view % 2 ? 17.8f : 6.5f;
            loop.view.rig.mode = view == 3 ? CAMERA_CHASE : CAMERA_WALK;
            assert_in_range(changed_by_culling(24), 0, PIXELS / 400);
        }
        end_game();
    }
    set_look(NULL, QUALITY_LOW);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(culling_on_and_off_give_the_same_pixels),
        cmocka_unit_test(culling_changes_no_pixel_on_any_stored_plan),
        cmocka_unit_test(culling_keeps_what_high_adds),
    };
    return cmocka_run_group_tests(tests, open_context, close_context);
}
