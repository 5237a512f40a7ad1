// What the menu saves of a maze that has been drawn on.
#include "app/screenshots.h"
#include "playing.h"

#include <stdlib.h>

TEST(a_drawing_is_saved_whole_even_with_no_way_through) {
    static const char *const endings[] = {"maze", "json"};
    REQUIRE(setenv("XDG_PICTURES_DIR", scratch_path("pictures"), 1) == 0);
    const Recipe recipes[] = {recipe_of(GRID_SQUARE, 1100, 1, 1), recipe_of_shape(3, 60, 1)};
    for (size_t i = 0; i < COUNT_OF(recipes) * COUNT_OF(endings); i++) {
        begin_game(maze_of(recipes[i / 2]), (LoopOptions){0});
        press(ACTION_DRAW);
        command((GameCommand){GAME_DRAW, .pen = {PEN_TAP, {{1, i < 2 ? 0 : 1}, {0.4f, 0}}}});
        REQUIRE(loop.game.maze->open.is_edited && (i >= 2 || !loop.game.maze->is_solvable));
        SaveTask *saving = save_task_start(&loop.game, endings[i % 2], NULL, &fault);
        FilePath path;
        OpenMaze back;
        REQUIRE(saving && save_task_finish(saving, &path, &fault));
        REQUIRE(open_argument(&back, path.text, (MovedEnds){0}, NO_PROGRESS, &fault));
        REQUIRE(!open_maze_id(&back) &&
                fingerprint_equal(fingerprint_edited(back.source), loop.game.maze->fingerprint));
        open_maze_close(&back);
        end_game();
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_drawing_is_saved_whole_even_with_no_way_through),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
