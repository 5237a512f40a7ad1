#include "base/thread.h"
#include "support.h"
#include "tiled/move_count.h"

TEST(a_tiled_maze_is_the_same_on_any_number_of_threads) {
    const Recipe recipe = tiled_recipe("backtracker", GRID_HEX, 21000, 200, 5);
    OpenMaze alone = maze_of(recipe);
    OpenMaze shared = maze_of(recipe);
    Source *first = loaded(alone.source, 1);
    Source *second = loaded(shared.source, 4);
    REQUIRE(rect_cell_count(first->bounds) > 2048 * 2048 - 1);
    assert_memory_equal(source_cells(first)->passages, source_cells(second)->passages,
                        bits_word_count(source_cells(first)->index_count) * 3 * sizeof(uint64_t));
    source_release(first);
    source_release(second);
    open_maze_close(&alone);
    open_maze_close(&shared);
}

typedef struct {
    const Source *source;
    uint64_t moves;
} Walk;

static void *walk_to_goal(void *argument) {
    Walk *walk = argument;
    walk->moves =
        source_visit_way(walk->source, walk->source->ends.start, UINT64_MAX, (RouteVisitor){0});
    return NULL;
}

TEST(threads_that_want_the_same_regions_at_once_find_the_same_way) {
    OpenMaze maze = maze_of(tiled_recipe("backtracker", GRID_SQUARE, 700, 700, 5));
    Walk walks[4];
    Thread threads[COUNT_OF(walks)];
    for (size_t i = 0; i < COUNT_OF(walks); i++) {
        walks[i].source = maze.source;
        REQUIRE(thread_start(&threads[i], walk_to_goal, &walks[i]));
    }
    uint64_t moves = 0;
    REQUIRE(
        tiled_count_moves(&maze.recipe, (SourcePass){maze.source, 1, NO_PROGRESS}, &moves, &fault));
    for (size_t i = 0; i < COUNT_OF(walks); i++) {
        thread_join(&threads[i]);
        assert_int_equal(walks[i].moves, moves);
    }
    open_maze_close(&maze);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tiled_maze_is_the_same_on_any_number_of_threads),
        cmocka_unit_test(threads_that_want_the_same_regions_at_once_find_the_same_way),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
