#include "playing.h"

#include <string.h>

static const char hall[] =
    "S          \n           .\n           .\n           .\n           .\n           .\n"
    "           .\n           .\n           .\n#          E\n";

static Point walked(Held controls, float facing, int32_t frames, double frame_seconds) {
    begin_game(maze_from_text(hall),
               (LoopOptions){.game.has_facing = true, .game.facing_degrees = (double)facing});
    for (int32_t frame = 0; frame < frames; frame++) {
        advance(controls, frame_seconds);
    }
    const Point point =
        geometry_point(GRID_SQUARE, (Cell){0, 0}, loop.game.run.walker.pose.position);
    end_game();
    return point;
}

TEST(movement_is_the_same_at_any_frame_rate) {
    const Held curving = {.keys = {[ACTION_FORWARD] = true, [ACTION_TURN_RIGHT] = true}};
    const Point reference = walked(curving, 90, 60, 1.0 / 60);
    REQUIRE(point_length(reference) > 1);
    const int32_t rates[] = {5, 24, 144, 1000};
    for (size_t i = 0; i < COUNT_OF(rates); i++) {
        REQUIRE(point_length(point_sub(walked(curving, 90, rates[i], 1.0 / rates[i]), reference)) <
                1e-5f);
    }
}

TEST(diagonals_are_no_faster_and_running_is) {
    const float ahead = point_length(walked(WALKING, 135, 90, 1.0 / 60));
    const float slanting = point_length(
        walked((Held){.keys = {[ACTION_FORWARD] = true, [ACTION_RIGHT] = true}}, 90, 90, 1.0 / 60));
    const float running = point_length(walked(RUNNING, 135, 90, 1.0 / 60));
    REQUIRE(ahead > 2 && fabsf(slanting - ahead) < 1e-3f && running > 1.5f * ahead);
}

TEST(a_long_frame_does_not_fling_the_player) {
    REQUIRE(point_length(walked(WALKING, 135, 1, 3600)) < 1);
}

TEST(reaching_the_goal_stops_the_clock_and_shows_the_score) {
    begin_game(maze_from_text("#########\n# S  E  #\n#########\n"), (LoopOptions){0});
    play(NO_KEYS, 60);
    REQUIRE(loop.game.run.record.seconds == 0);
    play((Held){.keys[ACTION_BACKWARD] = true}, 60);
    REQUIRE(!game_shows_result(&loop.game));
    play(WALKING, 600);
    REQUIRE(game_shows_result(&loop.game) && loop.game.run.record.seconds > 2 &&
            loop.game.run.record.seconds < 4);
    assert_int_equal(loop.game.run.record.walked.moves, 5);
    assert_int_equal(loop.game.run.result.best.moves, 3);
    end_game();
}

TEST(a_maze_with_no_route_can_be_walked_and_says_so) {
    begin_game(maze_from_text("#######\n#S  #E#\n#######\n"), (LoopOptions){.game.tour = true});
    play(WALKING, 120);
    assert_int_equal(loop.game.run.route, ROUTE_NONE);
    require_cell(run_cell(&loop.game.run), 3, 1);
    end_game();
}

TEST(a_new_maze_keeps_the_recipe_and_backspace_returns_to_the_place) {
    begin_unhurried_game(maze_of(recipe_of(GRID_HEX, 300, 200, 1)),
                         (LoopOptions){.game.solver = solver_default()});
    play(WALKING, 60);
    play(NO_KEYS, 120);
    const Cell place = run_cell(&loop.game.run);
    REQUIRE(!cell_equal(place, (Cell){0, 0}));
    press(ACTION_NEW_MAZE);
    while (loop.game.loader) {
        play(NO_KEYS, 1);
    }
    require_words(loop.game.maze->open.name, "backtracker-hex-300x200-s");
    REQUIRE(loop.game.maze->open.recipe.seed != 1 && !loop.game.animation.solver);
    require_cell(run_cell(&loop.game.run), 0, 0);
    press(ACTION_LAST_MAZE);
    assert_string_equal(loop.game.maze->open.name, "backtracker-hex-300x200-s1");
    require_cell(run_cell(&loop.game.run), place.x, place.y);
    end_game();
}

TEST(a_new_maze_after_a_file_has_the_default_recipe) {
    begin_game(maze_from_text(hall), (LoopOptions){0});
    press(ACTION_NEW_MAZE);
    require_words(loop.game.maze->open.name, "backtracker-square-20x20-s");
    end_game();
}

TEST(rough_ground_is_slower) {
    uint64_t moves[2];
    for (uint32_t rough = 0; rough < 2; rough++) {
        Recipe recipe = recipe_of(GRID_SQUARE, 40, 1, 1);
        recipe.terrain = 1000 * rough;
        begin_game(maze_of(recipe), (LoopOptions){0});
        play(WALKING, 600);
        moves[rough] = loop.game.run.walker.walked.moves;
        end_game();
    }
    REQUIRE(moves[1] > 0 && moves[1] < moves[0] * 6 / 10);
}

TEST(scores_stay_with_their_maze) {
    begin_game(maze_of(recipe_of(GRID_SQUARE, 6, 6, 1)), (LoopOptions){.game.speed = 100});
    for (size_t i = 0; i < solver_names().count; i++) {
        REQUIRE(!loop.game.maze->scores[i].known);
        press((Action)(ACTION_SOLVER + i));
        play(NO_KEYS, 60);
    }
    press(ACTION_NEW_MAZE);
    REQUIRE(!loop.game.maze->scores[0].known);
    press(ACTION_LAST_MAZE);
    for (size_t i = 0; i < solver_names().count; i++) {
        REQUIRE(loop.game.maze->scores[i].known &&
                (int64_t)loop.game.maze->scores[i].moves ==
                    plain_best(game_source(&loop.game), (Cell){0, 0}, true));
    }
    end_game();
}

TEST(walls_not_yet_carved_stop_the_player) {
    begin_game(maze_of(recipe_of(GRID_SQUARE, 30, 1, 1)),
               (LoopOptions){.game.carve = true, .game.solver = solver_default()});
    advance(NO_KEYS, 0);
    for (int32_t step = 0; step < 4; step++) {
        press(ACTION_STEP_ON);
    }
    play(WALKING, 600);
    require_cell(run_cell(&loop.game.run), 4, 0);
    press(ACTION_PAUSE);
    play(WALKING, 1200);
    REQUIRE(loop.game.run.record.finished && loop.game.animation.solver == solver_default());
    end_game();
}

TEST(a_carving_is_watched_from_above_and_cannot_be_won) {
    Recipe recipe;
    REQUIRE(maze_id_parse("division-6x6-s1-from0.5", &recipe, &fault));
    begin_game(maze_of(recipe), (LoopOptions){.game.has_facing = true, .game.facing_degrees = 90});
    press(ACTION_CARVE);
    press(ACTION_PAUSE);
    assert_int_equal(loop.view.rig.mode, CAMERA_OVERHEAD);
    play(WALKING, 300);
    require_cell(run_cell(&loop.game.run), 5, 5);
    REQUIRE(!loop.game.run.record.finished);
    press(ACTION_CARVE);
    REQUIRE(loop.game.run.record.took_shortcut && loop.view.rig.mode == CAMERA_WALK);
    end_game();
}

static void require_route(const char *expected) {
    compose();
    const Rect area = loop.scene.near_overlay.extent.area;
    char seen[16] = "";
    for (int64_t x = 0; x < 9; x++) {
        seen[x] = loop.scene.near_overlay.shapes[(1 - area.y) * area.width + x - area.x].route
                      ? '.'
                      : ' ';
    }
    assert_string_equal(seen, expected);
}

TEST(the_solution_follows_a_player_who_strays) {
    begin_game(maze_from_text("#########\n#  S  E #\n#########\n"), (LoopOptions){0});
    play(NO_KEYS, 1);
    require_route("         ");
    press(ACTION_SOLUTION);
    require_route("   ....  ");
    play((Held){.keys[ACTION_BACKWARD] = true}, 200);
    require_route(" ......  ");
    press(ACTION_SOLUTION);
    require_route("         ");
    end_game();
}

TEST(the_full_map_shows_all_of_any_maze_from_a_small_sheet) {
    const Cell sizes[] = {{1, 1}, {20, 20}, {3, 900}, {1500, 700}};
    for (size_t n = 0; n < 2 * COUNT_OF(sizes); n++) {
        const Cell size = sizes[n / 2];
        begin_game(maze_of(recipe_of((Grid)(n % 2), size.x, size.y, 1)),
                   (LoopOptions){.view.camera = CAMERA_MAP});
        screen = screen_for_picture(640, 400);
        play(NO_KEYS, 1);
        compose();
        const Box box = loop.scene.maps[MAP_FULL].box;
        const Point first = map_view_pixel(&loop.scene.maps[MAP_FULL], (Position){.cell = {0, 0}});
        const Point last = map_view_pixel(&loop.scene.maps[MAP_FULL],
                                          (Position){.cell = {size.x - 1, size.y - 1}});
        REQUIRE(first.x >= box.x && first.y >= box.y && last.x <= box.x + box.width &&
                last.y <= box.y + box.height);
        REQUIRE(n < 2 || last.y - first.y > box.height / 2);
        REQUIRE(loop.scene.map_overlay.extent.area.width *
                    loop.scene.map_overlay.extent.area.height <
                640 * 400 / 4);
        end_game();
    }
}

// The sanitizers do most of the checking here.
TEST(any_keys_in_any_order_leave_the_player_on_the_floor) {
    Recipe recipe;
    REQUIRE(maze_id_parse("division-hex-60x60-s1-b300-t300", &recipe, &fault));
    begin_unhurried_game(maze_of(recipe), (LoopOptions){0});
    Random random = random_from_seed(1);
    for (int32_t frame = 0; frame < 700; frame++) {
        Held held = {0};
        held.keys[random_below(&random, ACTION_RUN)] = true;
        devices_add(&devices, (InputEvent){INPUT_ACTION,
                                           .action = (Action)random_below(&random, ACTION_MENU)});
        devices.motion =
            (Point){random_between(&random, -500, 500), random_between(&random, -500, 500)};
        advance(held, (double)random_between(&random, 0, 0.3f));
        menu_close(&loop.ui.menu);
        compose();
        REQUIRE(source_check_floor(game_source(&loop.game), run_cell(&loop.game.run), "the player",
                                   &fault));
    }
    end_game();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(movement_is_the_same_at_any_frame_rate),
        cmocka_unit_test(diagonals_are_no_faster_and_running_is),
        cmocka_unit_test(a_long_frame_does_not_fling_the_player),
        cmocka_unit_test(reaching_the_goal_stops_the_clock_and_shows_the_score),
        cmocka_unit_test(a_maze_with_no_route_can_be_walked_and_says_so),
        cmocka_unit_test(a_new_maze_keeps_the_recipe_and_backspace_returns_to_the_place),
        cmocka_unit_test(a_new_maze_after_a_file_has_the_default_recipe),
        cmocka_unit_test(rough_ground_is_slower),
        cmocka_unit_test(scores_stay_with_their_maze),
        cmocka_unit_test(walls_not_yet_carved_stop_the_player),
        cmocka_unit_test(a_carving_is_watched_from_above_and_cannot_be_won),
        cmocka_unit_test(the_solution_follows_a_player_who_strays),
        cmocka_unit_test(the_full_map_shows_all_of_any_maze_from_a_small_sheet),
        cmocka_unit_test(any_keys_in_any_order_leave_the_player_on_the_floor),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
