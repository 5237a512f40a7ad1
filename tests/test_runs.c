// Restarting, leaping, moving the ends and going on; and the trail that all this leaves.
#include "game/loading/next_recipe.h"
#include "playing.h"
#include "sim/scoring.h"

#include <string.h>

static const char bend[] = "#######\n#S    #\n##### #\n#E    #\n#######\n";

static bool is_best_time(void) {
    return scoring_is_best_time(&loop.game.run, game_source(&loop.game), 0);
}

static void begin(OpenMaze maze, LoopOptions options) {
    options.game.speed = 20;
    begin_game(maze, options);
}

static void begin_in_bend(LoopOptions options) {
    begin(maze_from_text(bend), options);
}

static void tour_to_the_goal(void) {
    command((GameCommand){.kind = GAME_TOGGLE_TOUR});
    for (int32_t i = 0; !loop.game.run.record.finished; i++) {
        REQUIRE(i < 10000);
        play(NO_KEYS, 1);
    }
    play(NO_KEYS, 1);
}

TEST(the_trail_is_every_cell_walked_and_a_restart_clears_it) {
    begin_in_bend((LoopOptions){.game.solution = true});
    tour_to_the_goal();
    const Trail *path = &loop.game.run.record.trail;
    assert_int_equal(path->count, 11);
    require_cell(path->cells[5], 5, 2);
    REQUIRE(loop.game.run.record.helped && !is_best_time());
    command((GameCommand){.kind = GAME_RESTART});
    play(NO_KEYS, 1);
    require_cell(run_cell(&loop.game.run), 1, 1);
    REQUIRE(loop.game.run.record.trail.count == 1 && !loop.game.run.record.helped &&
            loop.game.last_run.record.finished);
    end_game();
}

TEST(a_very_long_trail_forgets_its_older_half) {
    Trail path = {0};
    for (int64_t x = 0; x <= TRAIL_MOST_CELLS; x++) {
        REQUIRE(trail_add(&path, (Cell){x, 0}, &fault));
    }
    assert_int_equal(path.count, TRAIL_MOST_CELLS / 2 + 1);
    require_cell(path.cells[0], TRAIL_MOST_CELLS / 2, 0);
    require_cell(path.cells[path.count - 1], TRAIL_MOST_CELLS, 0);
    trail_destroy(&path);
}

static TrailTexel texel_at(const Overlay *overlay, int64_t x, int64_t y) {
    return overlay->trail[overlay_texel(overlay, (Cell){x, y})];
}

TEST(what_is_explored_is_what_was_in_sight_and_the_walls_round_it) {
    begin_in_bend((LoopOptions){0});
    loop.settings.view.explored_only = true;
    const Overlay *overlay = &loop.scene.near_overlay;
    play(NO_KEYS, 1);
    compose();
    REQUIRE(overlay->hides_unexplored);
    REQUIRE(texel_at(overlay, 5, 1).explored && texel_at(overlay, 6, 0).explored);
    REQUIRE(!texel_at(overlay, 5, 2).explored && !texel_at(overlay, 1, 3).explored);
    loop.view.trail_shown = true;
    tour_to_the_goal();
    compose();
    REQUIRE(!overlay->hides_unexplored);
    assert_int_equal(texel_at(overlay, 5, 1).crossed, 1 << SQUARE_WEST | 1 << SQUARE_SOUTH);
    assert_int_equal(texel_at(overlay, 1, 3).crossed, 1 << EAST);
    end_game();
}

TEST(a_files_ends_can_be_moved_but_not_into_a_wall) {
    begin_in_bend((LoopOptions){.game.has_at = true, .game.at = {2, 1}});
    command((GameCommand){GAME_MOVE_GOAL, .cell = {2, 2}});
    command((GameCommand){GAME_JUMP, .cell = {0, 0}});
    play(NO_KEYS, 1);
    require_words(notice(), "that cell");
    REQUIRE(!loop.game.last_maze && !loop.game.run.record.took_shortcut);
    command((GameCommand){GAME_MOVE_GOAL, .cell = {5, 2}});
    play(NO_KEYS, 1);
    require_cell(run_cell(&loop.game.run), 2, 1);
    assert_int_equal(plain_best(game_source(&loop.game), run_cell(&loop.game.run), true), 4);
    command((GameCommand){GAME_MOVE_START, .cell = {3, 3}});
    play(NO_KEYS, 1);
    require_cell(run_cell(&loop.game.run), 3, 3);
    assert_int_equal(plain_best(game_source(&loop.game), run_cell(&loop.game.run), true), 3);
    require_cell(loop.game.last_maze->open.source->ends.start, 1, 1);
    end_game();
}

TEST(carving_from_a_cell_replays_from_there) {
    begin(maze_of(recipe_of(GRID_HEX, 9, 9, 1)), (LoopOptions){0});
    command((GameCommand){GAME_CARVE_FROM, .cell = {8, 8}});
    require_words(notice(), "cannot share a cell with the goal");
    command((GameCommand){GAME_CARVE_FROM, .cell = {4, 5}});
    play(NO_KEYS, 1);
    assert_string_equal(open_maze_id(&loop.game.maze->open), "backtracker-hex-9x9-s1-o4.5");
    REQUIRE(loop.game.animation.replay);
    end_game();
}

TEST(a_leap_to_the_goal_of_the_largest_maze_is_a_shortcut_and_takes_no_time) {
    begin(maze_of(tiled_recipe("backtracker", GRID_SQUARE, MAX_SIDE, MAX_SIDE, 1)),
          (LoopOptions){0});
    command((GameCommand){GAME_JUMP, .cell = {MAX_SIDE - 1, MAX_SIDE - 1}});
    play(NO_KEYS, 1);
    REQUIRE(game_shows_result(&loop.game) && loop.game.run.record.took_shortcut);
    compose();
    REQUIRE(loop.scene.maps[MAP_REVIEW].detail.lod > 32 && loop.scene.map_overlay.has_route);
    REQUIRE(next_recipe_larger(&loop.game.maze->open).width == MAX_SIDE);
    end_game();
}

TEST(only_the_goal_offers_a_larger_maze) {
    begin(maze_of(recipe_of(GRID_HEX, 12, 4, 1)), (LoopOptions){0});
    press(ACTION_CONFIRM);
    REQUIRE(!loop.game.last_maze);
    tour_to_the_goal();
    REQUIRE(game_shows_result(&loop.game));
    press(ACTION_CAMERA);
    REQUIRE(!game_shows_result(&loop.game));
    press(ACTION_CONFIRM);
    play(NO_KEYS, 1);
    require_words(open_maze_id(&loop.game.maze->open), "backtracker-hex-15x6-s");
    REQUIRE(!loop.game.run.touring && !loop.game.run.record.helped);
    end_game();
}

static void walk(float degrees, int64_t x, int64_t y) {
    loop.game.run.walker.pose.facing = glm_rad(degrees);
    for (int32_t i = 0; !cell_equal(run_cell(&loop.game.run), (Cell){x, y}) || i % 60 != 0; i++) {
        REQUIRE(i < 2000);
        advance(WALKING, 1.0 / 60);
    }
}

TEST(a_run_is_judged_by_its_cost_where_there_is_mud) {
    OpenMaze maze;
    REQUIRE(
        open_id(&maze, "kruskal-square-5x5-s45-b1000-t350", (MovedEnds){0}, NO_PROGRESS, &fault));
    begin(maze, (LoopOptions){0});
    walk(180, 0, 4);
    walk(90, 4, 4);
    REQUIRE(loop.game.run.record.finished && loop.game.run.record.walked.moves == 8);
    assert_string_equal(scoring_judge_route(&loop.game.run).text,
                        "Mud counts as 5 moves: yours cost 32, the best 16.");
    command((GameCommand){.kind = GAME_RESTART});
    tour_to_the_goal();
    assert_string_equal(scoring_judge_route(&loop.game.run).text,
                        "That is the best route there is.");
    end_game();

    REQUIRE(open_text(&maze, "######\n# S E#\n######\n"));
    begin(maze, (LoopOptions){0});
    walk(270, 1, 1);
    walk(90, 4, 1);
    assert_string_equal(scoring_judge_route(&loop.game.run).text,
                        "The best route is 2 moves shorter.");
    end_game();
}

TEST(a_tour_ends_with_its_run) {
    const GameCommandKind ways_out[] = {GAME_NEW_MAZE, GAME_LARGER_MAZE, GAME_RESTART};
    for (size_t i = 0; i < COUNT_OF(ways_out); i++) {
        begin_game(maze_of(recipe_of(GRID_SQUARE, 12, 12, 1)), (LoopOptions){.game.tour = true});
        play(NO_KEYS, 60);
        command((GameCommand){.kind = ways_out[i]});
        play(NO_KEYS, 60);
        REQUIRE(!loop.game.run.touring && loop.game.run.record.seconds == 0 &&
                !loop.game.run.record.helped);
        press(ACTION_LAST_MAZE);
        REQUIRE(!loop.game.run.touring && loop.game.run.record.helped);
        end_game();
    }
}

TEST(a_restart_keeps_the_table_of_solvers) {
    begin_in_bend((LoopOptions){.game.solver = solver_at(1)});
    play(NO_KEYS, 60);
    command((GameCommand){.kind = GAME_RESTART});
    REQUIRE(loop.game.maze->scores[1].known && loop.game.maze->scores[1].moves == 10);
    end_game();
}

TEST(the_goal_cannot_be_put_under_the_player) {
    begin_in_bend((LoopOptions){.game.has_at = true, .game.at = {3, 1}});
    command((GameCommand){GAME_MOVE_GOAL, .cell = {3, 1}});
    require_words(notice(), "You are standing there");
    REQUIRE(!loop.game.run.record.finished && !loop.game.last_maze);

    // Nor by walking there while the maze is on its way.
    dispatch_to_game(&loop, (GameCommand){GAME_MOVE_GOAL, .cell = {4, 1}});
    command((GameCommand){GAME_JUMP, .cell = {4, 1}});
    REQUIRE(!loop.game.run.record.finished && loop.game.last_maze);
    end_game();
}

TEST(a_jump_into_a_sealed_room_finds_that_there_is_no_route) {
    begin(maze_from_text("#######\n#S E# #\n#######\n"), (LoopOptions){0});
    play(NO_KEYS, 1);
    REQUIRE(loop.game.run.route == ROUTE_FOUND);
    command((GameCommand){GAME_JUMP, .cell = {5, 1}});
    REQUIRE(loop.game.run.route == ROUTE_NONE);
    end_game();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_trail_is_every_cell_walked_and_a_restart_clears_it),
        cmocka_unit_test(a_very_long_trail_forgets_its_older_half),
        cmocka_unit_test(what_is_explored_is_what_was_in_sight_and_the_walls_round_it),
        cmocka_unit_test(a_files_ends_can_be_moved_but_not_into_a_wall),
        cmocka_unit_test(carving_from_a_cell_replays_from_there),
        cmocka_unit_test(a_leap_to_the_goal_of_the_largest_maze_is_a_shortcut_and_takes_no_time),
        cmocka_unit_test(only_the_goal_offers_a_larger_maze),
        cmocka_unit_test(a_run_is_judged_by_its_cost_where_there_is_mud),
        cmocka_unit_test(a_tour_ends_with_its_run),
        cmocka_unit_test(a_restart_keeps_the_table_of_solvers),
        cmocka_unit_test(the_goal_cannot_be_put_under_the_player),
        cmocka_unit_test(a_jump_into_a_sealed_room_finds_that_there_is_no_route),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
