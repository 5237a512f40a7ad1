#include "playing.h"

#include "sim/dimensions.h"

#include <string.h>

// With no panels, so that a camera has the whole screen.
static void begin_camera_test(OpenMaze maze, LoopOptions options) {
    options.no_hud = options.view.no_minimap = true;
    begin_game(maze, options);
}

static Viewpoint viewpoint(void) {
    loop.view.settings = loop.settings.view;
    return view_viewpoint(&loop.view, &loop.game);
}

static void change_camera(CameraMode mode) {
    const CameraInputs inputs = {
        game_walls(&loop.game), run_pose(&loop.game.run), .animation = &loop.game.animation,
        .field_of_view = USUAL_FIELD_OF_VIEW, .reduced_motion = loop.settings.view.reduced_motion};
    camera_rig_change(&loop.view.rig, mode, &inputs);
}

static void scroll(int32_t clicks, int32_t frames) {
    for (int32_t frame = 0; frame < frames; frame++) {
        happen((InputEvent){INPUT_SCROLL, .clicks = clicks});
    }
}

static Grid grid(void) {
    return source_grid(game_source(&loop.game));
}

static Camera camera_of(float aspect) {
    return camera_create(plan_of_grid(grid()), viewpoint(), run_pose(&loop.game.run).position,
                         aspect);
}

static float distance_between(Position a, Position b) {
    return point_length(position_difference(plan_of_grid(grid()), a, b));
}

static bool shows(const Camera *camera, Position position, float height) {
    const Point point = geometry_point(grid(), camera->origin, position);
    const vec4s clip =
        glms_mat4_mulv(camera->view_projection, (vec4s){{point.x, height, point.y, 1}});
    return fabsf(clip.x) < clip.w && fabsf(clip.y) < clip.w && fabsf(clip.z) < clip.w &&
           point_length(point_sub(point, camera_ground(camera))) < 0.85f * camera->haze_distance;
}

// Checked against every closed edge nearby, in the maze itself.
static void require_clear_of_walls(Viewpoint seen) {
    if (seen.height >= CLEAR_OF_WALLS - 1e-4f) {
        return;
    }
    const Source *source = game_source(&loop.game);
    const Position eye = seen.pose.position;
    REQUIRE(source_check_floor(source, eye.cell, "the eye", &fault));
    const Rect near = rect_common(rect_grown(rect_of_cell(eye.cell), 1), source->bounds);
    const Point *corners = geometries[grid()].corners;
    for (int64_t n = 0; n < near.width * near.height; n++) {
        const Cell cell = {near.x + n % near.width, near.y + n / near.width};
        const Point point = geometry_point(grid(), cell, eye);
        const CellIndex index = maze_index(source_cells(source), cell);
        for (Direction side = 0; side < grid_directions(grid()); side++) {
            const Point away =
                point_from_segment(point, corners[side], corners[grid_turn(grid(), side, 1)]);
            REQUIRE(maze_is_open(source_cells(source), index, side) ||
                    point_length(away) > WALL_THICKNESS / 2 + 0.9f * PLAYER_RADIUS);
        }
    }
}

TEST(the_camera_key_goes_round_all_five) {
    begin_camera_test(maze_of(recipe_of(GRID_SQUARE, 9, 9, 1)), (LoopOptions){0});
    const char *const expected[] = {"fly", "overhead", "chase", "map", "walk", "fly"};
    for (size_t i = 0; i < COUNT_OF(expected); i++) {
        press(ACTION_CAMERA);
        assert_string_equal(
            camera_table[loop.view.map_shown ? CAMERA_MAP : loop.view.rig.mode].name, expected[i]);
    }
    end_game();
}

TEST(a_run_begins_in_its_camera_and_reduced_motion_cuts) {
    for (CameraMode mode = CAMERA_FLY; mode <= CAMERA_CHASE; mode++) {
        begin_camera_test(maze_of(recipe_of(GRID_HEX, 9, 9, 1)),
                          (LoopOptions){.view.camera = mode});
        const float height = viewpoint().height;
        REQUIRE(height > 2 && !view_is_moving(&loop.view, &loop.game));
        change_camera(CAMERA_WALK);
        REQUIRE(view_is_moving(&loop.view, &loop.game) &&
                fabsf(viewpoint().height - height) < 1e-3f);
        play(NO_KEYS, 60);
        REQUIRE(!view_is_moving(&loop.view, &loop.game) && viewpoint().height == EYE_HEIGHT);
        loop.settings.view.reduced_motion = true;
        change_camera(mode);
        REQUIRE(!view_is_moving(&loop.view, &loop.game) && viewpoint().height == height);
        end_game();
    }
}

TEST(glides_never_jump_or_pass_through_a_wall_even_when_interrupted) {
    for (uint64_t n = 0; n < 4; n++) {
        begin_camera_test(maze_of(recipe_of((Grid)(n % 2), 16, 16, n)),
                          (LoopOptions){.game.tour = n / 2});
        Random random = random_from_seed(n);
        Viewpoint before = viewpoint();
        for (int32_t frame = 0; frame < 4000; frame++) {
            if (random_below(&random, 50) == 0) {
                change_camera((CameraMode)random_below(&random, CAMERA_CHASE + 1));
            }
            play(NO_KEYS, 1);
            const Viewpoint now = viewpoint();
            require_clear_of_walls(now);
            REQUIRE(distance_between(before.pose.position, now.pose.position) <
                    0.3f + 0.3f * now.height);
            REQUIRE(fabsf(logf(now.height / before.height)) < 0.3f);
            REQUIRE(fabsf(facing_difference(before.pose.facing, now.pose.facing)) < 0.3f);
            before = now;
        }
        end_game();
    }
}

TEST(flying_to_the_goal_solves_nothing) {
    begin_camera_test(maze_of(recipe_of(GRID_SQUARE, 12, 1, 1)),
                      (LoopOptions){.view.camera = CAMERA_FLY});
    play(WALKING, 600);
    require_cell(viewpoint().pose.position.cell, 11, 0);
    REQUIRE(viewpoint().height < EYE_HEIGHT);
    require_cell(run_cell(&loop.game.run), 0, 0);
    scroll(-1, 4);
    play(NO_KEYS, 60);
    REQUIRE(viewpoint().height > CLEAR_OF_WALLS);
    change_camera(CAMERA_WALK);
    play(NO_KEYS, 60);
    require_cell(viewpoint().pose.position.cell, 0, 0);
    REQUIRE(!loop.game.run.record.finished && loop.game.run.record.seconds == 0 &&
            loop.game.run.walker.walked.moves == 0);
    end_game();
}

TEST(a_flight_goes_over_and_between_walls_but_never_through) {
    for (uint64_t n = 0; n < 6; n++) {
        begin_camera_test(n < 2 ? maze_of(recipe_of((Grid)n, 40, 40, n))
                                : untidy_maze((Grid)(n % 2), 40, 40, n / 4, n),
                          (LoopOptions){.view.camera = CAMERA_FLY});
        loop.view.rig.fly.pose.position = (Position){.cell = {20, 20}};
        Random random = random_from_seed(n);
        int32_t low_frames = 0;
        for (int32_t leg = 0; leg < 200; leg++) {
            loop.view.rig.fly.pose.facing = random_between(&random, 0, 7);
            loop.view.rig.fly.pose.pitch = random_between(&random, -0.9f, 0.5f);
            const Held controls = {.keys = {[ACTION_FORWARD] = true, [ACTION_RUN] = leg % 2}};
            for (int32_t frame = 0; frame < 8; frame++) {
                advance(controls, frame == 0 ? 0.25 : FRAME);
                require_clear_of_walls(viewpoint());
                low_frames += viewpoint().height < WALL_HEIGHT;
            }
        }
        assert_in_range(low_frames, 50, 1550);
        play(NO_KEYS, 120);
        REQUIRE(!view_is_moving(&loop.view, &loop.game));
        end_game();
    }
}

TEST(walls_stream_in_round_a_flight_far_from_the_player) {
    const Cell middle = {MAX_SIDE / 2, MAX_SIDE / 2};
    begin_camera_test(maze_of(tiled_recipe("backtracker", GRID_SQUARE, MAX_SIDE, MAX_SIDE, 1)),
                      (LoopOptions){.view.camera = CAMERA_FLY,
                                    .game.has_at = true,
                                    .game.at = middle,
                                    .game.has_facing = true});
    loop.view.rig.fly.pose.pitch = 0;
    play(RUNNING, 1500);
    compose();
    const Cell under = loop.scene.viewpoint.pose.position.cell;
    REQUIRE(under.x == middle.x && under.y < middle.y - 300);
    REQUIRE(loop.scene.storeys[0].faces.count > 100 &&
            rect_contains(loop.scene.near_overlay.extent.area, under));
    end_game();
}

TEST(the_chase_keeps_the_player_in_sight_over_any_wall) {
    const float fields[] = {60, 100, 120};
    for (size_t n = 0; n < 6; n++) {
        begin_camera_test(maze_of(recipe_of((Grid)(n % 2), 12, 12, n)),
                          (LoopOptions){.view.camera = CAMERA_CHASE, .game.tour = true});
        loop.settings.view.field_of_view = fields[n / 2];
        for (int32_t frame = 0; frame < 600; frame++) {
            play(NO_KEYS, 1);
            const Camera camera = camera_of(USUAL_ASPECT);
            const Point to_player = point_sub(camera.player, camera_ground(&camera));
            const float climb = (camera.eye.y - EYE_HEIGHT) / point_length(to_player);
            REQUIRE(EYE_HEIGHT + climb * PLAYER_RADIUS > WALL_HEIGHT);
            REQUIRE(point_dot(to_player, facing_direction(run_pose(&loop.game.run).facing)) > 0);
            REQUIRE(shows(&camera, run_pose(&loop.game.run).position, EYE_HEIGHT));
        }
        end_game();
    }
}

TEST(the_field_of_view_is_as_set_and_the_near_plane_cuts_no_wall) {
    begin_camera_test(maze_of(recipe_of(GRID_SQUARE, 5, 5, 1)), (LoopOptions){0});
    const float aspects[] = {0.05f, 0.56f, 1, USUAL_ASPECT, 3.6f, 50};
    for (int32_t degrees = 60; degrees <= 120; degrees += 20) {
        loop.settings.view.field_of_view = (float)degrees;
        const float across = 2 * atanf(glms_vec3_norm(camera_of(USUAL_ASPECT).right));
        REQUIRE(fabsf(glm_deg(across) - (float)degrees) < 0.01f);
        for (size_t i = 0; i < COUNT_OF(aspects); i++) {
            const Camera camera = camera_of(aspects[i]);
            vec4s corners[8];
            glms_frustum_corners(glms_mat4_inv(camera.view_projection), corners);
            REQUIRE(glms_vec3_distance(glms_vec3(corners[GLM_RTN]), camera.eye) < PLAYER_RADIUS);
        }
    }
    end_game();
}

TEST(overhead_fills_the_picture_with_the_whole_of_a_small_maze) {
    const Cell sizes[] = {{1, 1}, {7, 4}, {20, 20}, {32, 6}, {3, 21}};
    const float aspects[] = {1, USUAL_ASPECT, 2.4f};
    for (size_t n = 0; n < 2 * COUNT_OF(sizes); n++) {
        const Cell size = sizes[n / 2];
        begin_camera_test(maze_of(recipe_of((Grid)(n % 2), size.x, size.y, 1)),
                          (LoopOptions){.view.camera = CAMERA_OVERHEAD});
        for (size_t i = 0; i < COUNT_OF(aspects); i++) {
            const Camera camera = camera_of(aspects[i]);
            for (int64_t cell = 0; cell < size.x * size.y; cell++) {
                for (Direction corner = 0; corner < grid_directions(grid()); corner++) {
                    const Position place = {{cell % size.x, cell / size.x},
                                            geometries[grid()].corners[corner]};
                    REQUIRE(shows(&camera, place, 0) && shows(&camera, place, WALL_HEIGHT));
                }
            }
        }
        const Camera camera = camera_of(USUAL_ASPECT);
        REQUIRE(!shows(&camera, (Position){.cell = {size.x + 3, size.y + 3}}, 0));
        end_game();
    }
}

TEST(the_wheel_and_the_zoom_keys_change_the_height_within_limits) {
    begin_camera_test(
        maze_of(recipe_of(GRID_SQUARE, 200, 200, 1)),
        (LoopOptions){.view.camera = CAMERA_OVERHEAD, .game.has_at = true, .game.at = {199, 3}});
    const float usual = viewpoint().height;
    scroll(1, 1);
    REQUIRE(view_is_moving(&loop.view, &loop.game));
    play(NO_KEYS, 90);
    REQUIRE(!view_is_moving(&loop.view, &loop.game) && viewpoint().height < 0.9f * usual);
    press(ACTION_ZOOM_OUT);
    play(NO_KEYS, 90);
    REQUIRE(fabsf(viewpoint().height - usual) < 0.01f);
    for (int32_t clicks = -1000; clicks <= 1000; clicks += 2000) {
        scroll(clicks, 90);
        const Camera camera = camera_of(USUAL_ASPECT);
        REQUIRE(camera.eye.y > 5 && camera.eye.y < 15 * usual);
        REQUIRE(shows(&camera, (Position){.cell = {0, 199}}, WALL_HEIGHT) == (clicks < 0));
        REQUIRE(shows(&camera, run_pose(&loop.game.run).position, WALL_HEIGHT));
    }
    end_game();
}

static bool shows_a_change_since(uint64_t since) {
    const Animation *animation = &loop.game.animation;
    const Camera camera = camera_of(USUAL_ASPECT);
    for (uint64_t n = since; n < animation->history.shown; n++) {
        const CellIndex index = animation->history.changes[n % STEP_HISTORY_LENGTH].index;
        if (shows(&camera, (Position){.cell = maze_cell(animation->maze, index)}, 0)) {
            return true;
        }
    }
    return false;
}

TEST(overhead_follows_every_search_smoothly_in_a_large_maze) {
    enum { FRAMES = 1200, GLANCE = 6 };
    for (size_t n = 0; n < 2 * solver_names().count; n++) {
        const Solver *solver = solver_at(n / 2);
        begin_camera_test(maze_of(recipe_of((Grid)(n % 2), 700, 700, 1)),
                          (LoopOptions){.view.camera = CAMERA_OVERHEAD, .game.solver = solver});
        int32_t busy = 0;
        int32_t jolts = 0;
        Point velocity = {0, 0};
        uint64_t since = 0;
        for (int32_t frame = 1; frame <= FRAMES; frame++) {
            const Position before = viewpoint().subject;
            play(NO_KEYS, 1);
            const Point moved =
                position_difference(plan_of_grid(grid()), before, viewpoint().subject);
            jolts += point_length(point_sub(moved, velocity)) > 0.25f;
            velocity = moved;
            if (frame % GLANCE == 0) {
                busy += GLANCE * shows_a_change_since(since);
                since = loop.game.animation.history.shown;
            }
        }
        // This one sweeps the whole width of the maze, and is seen each time that it comes by.
        const bool sweeps = strcmp(solver->name, "dead-end") == 0;
        assert_in_range(busy, FRAMES * (sweeps ? 4 : 9) / 10, FRAMES);
        assert_in_range(jolts, 0, sweeps ? 14 : 2);
        end_game();
    }
}

TEST(overhead_follows_along_a_ribbon_and_only_cuts_with_reduced_motion) {
    for (int32_t reduced = 0; reduced < 2; reduced++) {
        begin_camera_test(
            maze_of(recipe_of(GRID_SQUARE, 3000, 2, 1)),
            (LoopOptions){.view.camera = CAMERA_OVERHEAD, .game.solver = solver_default()});
        loop.settings.view.reduced_motion = reduced;
        int32_t moving_frames = 0;
        for (int32_t frame = 0; frame < 600; frame++) {
            const Position before = viewpoint().subject;
            play(NO_KEYS, 1);
            moving_frames += distance_between(before, viewpoint().subject) > 1e-3f;
        }
        REQUIRE(viewpoint().subject.cell.x > 150);
        assert_in_range(moving_frames, reduced ? 2 : 500, reduced ? 7 : 600);
        end_game();
    }
}

TEST(overhead_returns_to_a_player_who_moves_and_the_map_has_the_full_pace) {
    begin_camera_test(maze_of(recipe_of(GRID_SQUARE, 700, 700, 1)),
                      (LoopOptions){.view.camera = CAMERA_OVERHEAD, .game.solver = solver_at(0)});
    play(NO_KEYS, 900);
    Camera camera = camera_of(USUAL_ASPECT);
    REQUIRE(!shows(&camera, run_pose(&loop.game.run).position, 0));
    REQUIRE(animation_pace(&loop.game.animation) < loop.game.animation.turns_a_second / 10);
    play(WALKING, 70);
    camera = camera_of(USUAL_ASPECT);
    REQUIRE(shows(&camera, run_pose(&loop.game.run).position, 0));
    play(NO_KEYS, 180);
    REQUIRE(loop.view.rig.overhead.following);
    press(ACTION_MAP);
    REQUIRE(animation_pace(&loop.game.animation) == loop.game.animation.turns_a_second);
    end_game();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_camera_key_goes_round_all_five),
        cmocka_unit_test(a_run_begins_in_its_camera_and_reduced_motion_cuts),
        cmocka_unit_test(glides_never_jump_or_pass_through_a_wall_even_when_interrupted),
        cmocka_unit_test(flying_to_the_goal_solves_nothing),
        cmocka_unit_test(a_flight_goes_over_and_between_walls_but_never_through),
        cmocka_unit_test(walls_stream_in_round_a_flight_far_from_the_player),
        cmocka_unit_test(the_chase_keeps_the_player_in_sight_over_any_wall),
        cmocka_unit_test(the_field_of_view_is_as_set_and_the_near_plane_cuts_no_wall),
        cmocka_unit_test(overhead_fills_the_picture_with_the_whole_of_a_small_maze),
        cmocka_unit_test(the_wheel_and_the_zoom_keys_change_the_height_within_limits),
        cmocka_unit_test(overhead_follows_every_search_smoothly_in_a_large_maze),
        cmocka_unit_test(overhead_follows_along_a_ribbon_and_only_cuts_with_reduced_motion),
        cmocka_unit_test(overhead_returns_to_a_player_who_moves_and_the_map_has_the_full_pace),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
