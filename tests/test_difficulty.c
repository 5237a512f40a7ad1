#include "solve/difficulty.h"
#include "support.h"

#include <math.h>
#include <stdlib.h>

static Difficulty measure(const OpenMaze *maze) {
    Difficulty difficulty;
    REQUIRE(difficulty_measure(source_cells(maze->source), &maze->source->ends, NO_PROGRESS,
                               &difficulty, &fault));
    return difficulty;
}

typedef struct {
    const Source *source;
    bool *seen;
    Random random;
    uint64_t moves;
} PlainWalker;

// Shuffles the cell's sides, and tries them in turn. True once it stands on a goal.
static bool wander(PlainWalker *walker, CellIndex here) { // NOLINT(misc-no-recursion)
    const Maze *maze = source_cells(walker->source);
    if (ends_is_goal(&walker->source->ends, maze_cell(maze, here))) {
        return true;
    }
    walker->seen[here] = true;
    Direction sides[MAX_DIRECTIONS] = {0};
    for (Direction side = 0; side < maze_sides(maze); side++) {
        const uint64_t place = random_below(&walker->random, side + 1U);
        sides[side] = sides[place];
        sides[place] = side;
    }
    for (Direction i = 0; i < maze_sides(maze); i++) {
        if (maze_is_open(maze, here, sides[i]) && !walker->seen[maze_next(maze, here, sides[i])]) {
            walker->moves++;
            if (wander(walker, maze_next(maze, here, sides[i]))) {
                return true;
            }
            walker->moves++;
        }
    }
    return false;
}

static void require_like_plain_walker(const OpenMaze *maze) {
    enum { WALKS = 1500 };
    const Source *source = maze->source;
    const Maze *cells = source_cells(source);
    const Difficulty difficulty = measure(maze);
    PlainWalker walker = {source, malloc((size_t)cells->index_count), random_from_seed(99), 0};
    REQUIRE(walker.seen);
    double mean = 0;
    double mean_square = 0;
    for (int32_t walk = 0; walk < (difficulty.has_route ? WALKS : 1); walk++) {
        memset(walker.seen, 0, (size_t)cells->index_count);
        walker.moves = 0;
        REQUIRE(wander(&walker, maze_index(cells, source->ends.start)) == difficulty.has_route);
        mean += (double)walker.moves / WALKS;
        mean_square += (double)(walker.moves * walker.moves) / WALKS;
    }
    free(walker.seen);
    if (difficulty.has_route) {
        const double standard_error = sqrt(fabs(mean_square - mean * mean) / WALKS);
        REQUIRE(fabs((double)difficulty.expected_moves - mean) <= 0.501 + 4.5 * standard_error);
    }
}

TEST(every_shape_agrees_with_a_plain_walker) {
    for (uint64_t seed = 0; seed < 3; seed++) {
        Recipe recipe;
        for (size_t n = 0; shaped_recipe(n, (Cell){6, 5}, seed, &recipe); n++) {
            recipe.braid = seed == 0 ? THOUSANDTHS : 0;
            OpenMaze maze = maze_of(recipe);
            REQUIRE(measure(&maze).is_estimate == (seed == 0));
            require_like_plain_walker(&maze);
            open_maze_close(&maze);
        }
    }
}

TEST(so_do_halls_blocks_and_parts_cut_off) {
    for (uint64_t n = 0; n < 40; n++) {
        OpenMaze maze = untidy_maze((Grid)(n % 2), 7, 6, n / 2 % 2, n);
        require_like_plain_walker(&maze);
        open_maze_close(&maze);
    }
}

TEST(a_perfect_maze_is_exact_with_any_number_of_goals) {
    for (uint64_t n = 0; n < 40; n++) {
        OpenMaze maze = maze_of(recipe_of((Grid)(n % 2), 9, 7, n));
        Random random = random_from_seed(n);
        for (uint64_t i = 0; i < n % 5; i++) {
            const Cell goal = {(int64_t)random_below(&random, 9), 3 + (int64_t)i};
            REQUIRE(ends_add_goal(&maze.source->ends, goal, &fault));
        }
        REQUIRE(!measure(&maze).is_estimate);
        require_like_plain_walker(&maze);
        open_maze_close(&maze);
    }
}

static void require_figures(const char *drawing, Difficulty expected) {
    OpenMaze maze;
    REQUIRE(open_text(&maze, drawing));
    const Difficulty difficulty = measure(&maze);
    assert_int_equal(difficulty.has_route, expected.has_route);
    assert_int_equal(difficulty.route_moves, expected.route_moves);
    assert_int_equal(difficulty.decisions, expected.decisions);
    assert_int_equal(difficulty.expected_moves, expected.expected_moves);
    assert_int_equal(difficulty.is_estimate, expected.is_estimate);
    open_maze_close(&maze);
}

TEST(small_mazes_give_what_can_be_worked_out_on_paper) {
    // What lies behind the goal counts for nothing.
    require_figures("#########\n#S  E   #\n#########\n", (Difficulty){true, 3, 0, 3, false});
    // Half of the walks try the three cells on the left, at six moves.
    require_figures("########\n#   S E#\n########\n", (Difficulty){true, 2, 1, 5, false});
    // The average of 2 and 6, though the route is the shorter way.
    require_figures("#####\n#S E#\n# # #\n#   #\n#####\n", (Difficulty){true, 2, 1, 4, false});
    // Half of the walks explore the ring of eight cells first, at 16 moves.
    require_figures("########\n#   S E#\n# # ####\n#   ####\n########\n",
                    (Difficulty){true, 2, 1, 10, true});
    require_figures("#####\n#S#E#\n#####\n", (Difficulty){0});
}

// Levels are chosen by these.
TEST(estimates_are_the_same_on_every_build) {
    static const struct {
        const char *id;
        uint64_t expected_moves;
    } pinned[] = {{"backtracker-square-20x20-s1-b500", 394}, {"prim-round-8-s1-b1000", 95}};
    for (size_t i = 0; i < COUNT_OF(pinned); i++) {
        OpenMaze maze;
        REQUIRE(open_id(&maze, pinned[i].id, (MovedEnds){0}, NO_PROGRESS, &fault));
        assert_int_equal(measure(&maze).expected_moves, pinned[i].expected_moves);
        open_maze_close(&maze);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_shape_agrees_with_a_plain_walker),
        cmocka_unit_test(so_do_halls_blocks_and_parts_cut_off),
        cmocka_unit_test(a_perfect_maze_is_exact_with_any_number_of_goals),
        cmocka_unit_test(small_mazes_give_what_can_be_worked_out_on_paper),
        cmocka_unit_test(estimates_are_the_same_on_every_build),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
