// Restarting, leaping, moving the ends and going on; and the trail that all this leaves.
#include "support.h"
#include "world/scene.h"
#include "world/travel.h"

#include <string.h>

static const char bend[] = "#######\n#S    #\n##### #\n#E    #\n#######\n";
static Game game;

static void begin(OpenMaze maze, GameOptions options) {
    options.speed = 20;
    options.lockstep = true;
    REQUIRE(game_create(&game, &maze, options, &fault));
}

static void begin_in_bend(GameOptions options) {
    OpenMaze maze;
    REQUIRE(open_text(&maze, bend));
    begin(maze, options);
}

static void frame(void) {
    REQUIRE(game_advance(&game, &(Controls){0}, 1.0 / 60, &fault));
}

static void tour_to_the_goal(void) {
    game.touring = true;
    for (int32_t i = 0; !game.visit->finished; i++) {
        REQUIRE(i < 10000);
        frame();
    }
}

TEST(the_trail_is_every_cell_walked_and_a_restart_clears_it) {
    begin_in_bend((GameOptions){.solution = true});
    tour_to_the_goal();
    const Footpath *path = &game.visit->path;
    assert_int_equal(path->count, 11);
    require_cell(path->cells[5], 5, 2);
    REQUIRE(game.visit->helped && !visit_sets_best_time(game.visit));
    travel_restart(&game);
    frame();
    require_cell(visit_cell(game.visit), 1, 1);
    REQUIRE(game.visit->path.count == 1 && !game.visit->helped && game.last_visit->finished);
    game_destroy(&game);
}

TEST(a_very_long_trail_forgets_its_older_half) {
    Footpath path = {0};
    for (int64_t x = 0; x <= FOOTPATH_MOST_CELLS; x++) {
        REQUIRE(footpath_add(&path, (Cell){x, 0}, &fault));
    }
    assert_int_equal(path.count, FOOTPATH_MOST_CELLS / 2 + 1);
    require_cell(path.cells[0], FOOTPATH_MOST_CELLS / 2, 0);
    require_cell(path.cells[path.count - 1], FOOTPATH_MOST_CELLS, 0);
    footpath_destroy(&path);
}

static Footprint print_at(const Sheet *sheet, int64_t x, int64_t y) {
    return sheet->footprints[sheet_texel(sheet, (Cell){x, y})];
}

TEST(what_is_explored_is_what_was_in_sight_and_the_walls_round_it) {
    begin_in_bend((GameOptions){0});
    game.settings.explored_only = true;
    Sheet sheet = {0};
    const SheetPlan plan = {{-2, -2, 12, 10}, .detail = source_detail(visit_source(game.visit), 0)};
    REQUIRE(sheet_update(&sheet, &game, plan, &fault) && sheet.hides_unexplored);
    REQUIRE(print_at(&sheet, 5, 1).explored && print_at(&sheet, 6, 0).explored);
    REQUIRE(!print_at(&sheet, 5, 2).explored && !print_at(&sheet, 1, 3).explored);
    game.trail_shown = true;
    tour_to_the_goal();
    REQUIRE(sheet_update(&sheet, &game, plan, &fault) && !sheet.hides_unexplored);
    assert_int_equal(print_at(&sheet, 5, 1).crossed, 1 << SQUARE_WEST | 1 << SQUARE_SOUTH);
    assert_int_equal(print_at(&sheet, 1, 3).crossed, 1 << EAST);
    sheet_destroy(&sheet);
    game_destroy(&game);
}

TEST(a_files_ends_can_be_moved_but_not_into_a_wall) {
    begin_in_bend((GameOptions){.has_at = true, .at = {2, 1}});
    travel_move_ends(&game, (MovedEnds){.has_to = true, .to = {2, 2}});
    travel_leap(&game, (Cell){0, 0});
    frame();
    require_words(game.notice, "that cell");
    REQUIRE(!game.last_visit && !game.visit->took_shortcut);
    travel_move_ends(&game, (MovedEnds){.has_to = true, .to = {5, 2}});
    frame();
    require_cell(visit_cell(game.visit), 2, 1);
    assert_int_equal(game.visit->best.moves, 4);
    travel_move_ends(&game, (MovedEnds){.has_from = true, .from = {3, 3}});
    frame();
    require_cell(visit_cell(game.visit), 3, 3);
    assert_int_equal(game.visit->best.moves, 3);
    require_cell(visit_source(game.last_visit)->ends.start, 1, 1);
    game_destroy(&game);
}

TEST(carving_from_a_cell_replays_from_there) {
    begin(maze_of(recipe_of(GRID_HEX, 9, 9, 1)), (GameOptions){0});
    travel_carve_from(&game, (Cell){4, 5});
    frame();
    assert_string_equal(open_maze_id(&game.visit->maze), "backtracker-hex-9x9-s1-o4.5");
    REQUIRE(game.animation.replay);
    game_destroy(&game);
}

TEST(a_leap_to_the_goal_of_the_largest_maze_is_a_shortcut_and_takes_no_time) {
    begin(maze_of(tiled_recipe("backtracker", GRID_SQUARE, MAX_SIDE, MAX_SIDE, 1)),
          (GameOptions){0});
    travel_leap(&game, (Cell){MAX_SIDE - 1, MAX_SIDE - 1});
    frame();
    REQUIRE(game_shows_solved_screen(&game) && game.visit->took_shortcut);
    Scene scene;
    REQUIRE(scene_create(&scene, 1, &fault) && scene_stream(&scene, &game, &fault) &&
            scene_compose(&scene, &game, screen_create(1280, 720, 1), &fault));
    REQUIRE(scene.review.detail.level > 32 && scene.map_sheet.guided);
    scene_destroy(&scene);
    REQUIRE(travel_larger_recipe(&game).width == MAX_SIDE);
    game_destroy(&game);
}

TEST(only_the_goal_offers_a_larger_maze) {
    begin(maze_of(recipe_of(GRID_HEX, 12, 4, 1)), (GameOptions){0});
    game_act(&game, ACTION_CONFIRM);
    REQUIRE(!game.maker);
    tour_to_the_goal();
    REQUIRE(game_shows_solved_screen(&game));
    game_act(&game, ACTION_CAMERA);
    REQUIRE(!game_shows_solved_screen(&game));
    game_act(&game, ACTION_CONFIRM);
    frame();
    require_words(open_maze_id(&game.visit->maze), "backtracker-hex-15x6-s");
    REQUIRE(!game.touring && !game.visit->helped);
    game_destroy(&game);
}

static void walk(float degrees, int64_t x, int64_t y) {
    game.visit->walker.pose.facing = glm_rad(degrees);
    for (int32_t i = 0; !cell_equal(visit_cell(game.visit), (Cell){x, y}) || i % 60 != 0; i++) {
        REQUIRE(i < 2000);
        REQUIRE(game_advance(&game, &(Controls){.held[ACTION_FORWARD] = true}, 1.0 / 60, &fault));
    }
}

TEST(a_run_is_judged_by_its_cost_where_there_is_mud) {
    OpenMaze maze;
    REQUIRE(
        open_id(&maze, "kruskal-square-5x5-s45-b1000-t350", (MovedEnds){0}, NO_PROGRESS, &fault));
    begin(maze, (GameOptions){0});
    walk(180, 0, 4);
    walk(90, 4, 4);
    REQUIRE(game.visit->finished && game.visit->walked.moves == 8);
    assert_string_equal(visit_judge_route(game.visit).text,
                        "With mud at 5, yours cost 32 and the best 16.");
    travel_restart(&game);
    tour_to_the_goal();
    assert_string_equal(visit_judge_route(game.visit).text, "That is the best route there is.");
    game_destroy(&game);

    REQUIRE(open_text(&maze, "######\n# S E#\n######\n"));
    begin(maze, (GameOptions){0});
    walk(270, 1, 1);
    walk(90, 4, 1);
    assert_string_equal(visit_judge_route(game.visit).text, "The best route is 2 moves shorter.");
    game_destroy(&game);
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
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
