#include "support.h"
#include "world/game.h"

#include <string.h>

static const char corridor[] = "#######\n#S   E#\n#######\n";

static void advance(Game *game, Controls controls) {
    REQUIRE(game_advance(game, &controls, 1.0 / 60, &fault));
}

static void start(Game *game, bool lockstep) {
    OpenMaze maze = maze_of(recipe_of(GRID_HEX, 9, 9, 1));
    const GameOptions options = {.has_at = true, .at = {3, 4}, .speed = 1, .lockstep = lockstep};
    REQUIRE(game_create(game, &maze, options, &fault));
}

static void drop(Game *game, const char *name, const char *content) {
    advance(game, (Controls){.dropped = scratch_file(name, content)});
}

static bool shows_notice(const Game *game) {
    return game->seconds < game->notice_until;
}

TEST(a_dropped_file_is_entered_and_backspace_returns) {
    Game game;
    start(&game, true);
    drop(&game, "corridor.txt", corridor);
    require_words(game.visit->maze.name, "corridor.txt");
    require_cell(visit_cell(game.visit), 1, 1);
    assert_int_equal(game.visit->best.moves, 4);
    REQUIRE(!shows_notice(&game));
    advance(&game, (Controls){.pressed = {ACTION_LAST_MAZE}, .pressed_count = 1});
    REQUIRE(visit_source(game.visit)->grid == GRID_HEX);
    require_cell(visit_cell(game.visit), 3, 4);
    game_destroy(&game);
}

TEST(a_bad_file_is_a_notice_and_both_mazes_stay) {
    Game game;
    start(&game, true);
    drop(&game, "corridor.txt", corridor);
    const Visit *before = game.visit;
    drop(&game, "two-starts.txt", "#######\n#S S E#\n#######\n");
    REQUIRE(shows_notice(&game) && game.visit == before && !game.maker);
    REQUIRE(strstr(game.notice, "two-starts.txt:2") == game.notice);
    advance(&game, (Controls){.dropped = scratch_path("missing.txt")});
    REQUIRE(strstr(game.notice, "missing.txt: ") == game.notice);
    REQUIRE(game.visit == before && visit_source(game.last_visit)->grid == GRID_HEX);
    game_destroy(&game);
}

TEST(a_files_note_is_shown) {
    Game game;
    start(&game, true);
    drop(&game, "bare.txt", "#######\n#     #\n#######\n");
    REQUIRE(shows_notice(&game));
    require_words(game.notice, "marks no ends");
    game_destroy(&game);
}

TEST(a_drop_replaces_a_maze_that_is_on_its_way) {
    Game game;
    start(&game, false);
    advance(&game, (Controls){.pressed = {ACTION_NEW_MAZE},
                              .pressed_count = 1,
                              .dropped = scratch_file("corridor.txt", corridor)});
    scratch_path("other.txt"); // writes over the dropped path, as a window's next drop would
    while (game.maker) {
        advance(&game, (Controls){0});
    }
    require_words(game.visit->maze.name, "corridor.txt");
    assert_int_equal(game.last_visit->maze.recipe.seed, 1);
    game_destroy(&game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_dropped_file_is_entered_and_backspace_returns),
        cmocka_unit_test(a_bad_file_is_a_notice_and_both_mazes_stay),
        cmocka_unit_test(a_files_note_is_shown),
        cmocka_unit_test(a_drop_replaces_a_maze_that_is_on_its_way),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
