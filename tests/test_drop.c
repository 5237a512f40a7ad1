#include "playing.h"

#include <string.h>

static const char corridor[] = "#######\n#S   E#\n#######\n";

static const LoopOptions in_the_middle = {.game = {.has_at = true, .at = {3, 4}}};

static OpenMaze first_maze(void) {
    return maze_of(recipe_of(GRID_HEX, 9, 9, 1));
}

static void drop_path(const char *path) {
    devices.dropped = path;
    play(NO_KEYS, 1);
}

static void drop(const char *name, const char *content) {
    drop_path(scratch_file(name, content));
}

TEST(a_dropped_file_is_entered_and_backspace_returns) {
    begin_game(first_maze(), in_the_middle);
    drop("corridor.txt", corridor);
    require_words(loop.game.maze->open.name, "corridor.txt");
    require_cell(run_cell(&loop.game.run), 1, 1);
    REQUIRE(loop.game.run.route == ROUTE_FOUND);
    REQUIRE(!*notice());
    press(ACTION_LAST_MAZE);
    REQUIRE(source_grid(game_source(&loop.game)) == GRID_HEX);
    require_cell(run_cell(&loop.game.run), 3, 4);
    end_game();
}

TEST(a_bad_file_is_a_notice_and_both_mazes_stay) {
    begin_game(first_maze(), in_the_middle);
    drop("corridor.txt", corridor);
    const GameMaze *before = loop.game.maze;
    drop("two-starts.txt", "#######\n#S S E#\n#######\n");
    REQUIRE(*notice() && loop.game.maze == before && !loop.game.loader);
    REQUIRE(strstr(notice(), "two-starts.txt:2") == notice());
    drop_path(scratch_path("missing.txt"));
    REQUIRE(strstr(notice(), "missing.txt: ") == notice());
    REQUIRE(loop.game.maze == before && source_grid(loop.game.last_maze->open.source) == GRID_HEX);
    end_game();
}

TEST(a_files_note_is_shown) {
    begin_game(first_maze(), in_the_middle);
    drop("bare.txt", "#######\n#     #\n#######\n");
    REQUIRE(*notice());
    require_words(notice(), "marks no ends");
    end_game();
}

TEST(a_picture_without_ends_points_to_the_map) {
    begin_game(first_maze(), in_the_middle);
    drop("closed.pbm", "P1 7 5 1111111 1000001 1011101 1010001 1111111\n");
    require_words(notice(), "to choose the ends, open the map and tap on it");
    end_game();
}

TEST(a_drop_replaces_a_maze_that_is_on_its_way) {
    begin_unhurried_game(first_maze(), in_the_middle);
    dispatch_to_game(&loop, (GameCommand){.kind = GAME_NEW_MAZE});
    drop("corridor.txt", corridor);
    scratch_path("other.txt"); // writes over the dropped path, as a window's next drop would
    while (loop.game.loader) {
        play(NO_KEYS, 1);
    }
    require_words(loop.game.maze->open.name, "corridor.txt");
    assert_int_equal(loop.game.last_maze->open.recipe.seed, 1);
    end_game();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_dropped_file_is_entered_and_backspace_returns),
        cmocka_unit_test(a_bad_file_is_a_notice_and_both_mazes_stay),
        cmocka_unit_test(a_files_note_is_shown),
        cmocka_unit_test(a_picture_without_ends_points_to_the_map),
        cmocka_unit_test(a_drop_replaces_a_maze_that_is_on_its_way),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
