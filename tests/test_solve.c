#include "support.h"

#include <stdlib.h>
#include <string.h>

static OpenMaze nth_maze(uint64_t n) {
    const Grid grid = (Grid)(n / 6 % 2);
    const int64_t width = 1 + (int64_t)(n * 7 % 23);
    const int64_t height = 1 + (int64_t)(n * 5 % 17);
    return n / 12 % 3 == 0 ? maze_of(recipe_of(grid, width, height, n))
                           : untidy_maze(grid, width, height, n / 12 % 3 == 1, n);
}

static Solution solve(const Source *source, const Solver *solver, Observer observer) {
    Solution solution;
    REQUIRE(
        solution_find((Problem){source_cells(source), &source->ends, solver, observer, NO_PROGRESS},
                      &solution, &fault));
    return solution;
}

static void require_right_answer(const OpenMaze *maze, const Solver *solver) {
    const Source *source = maze->source;
    const int64_t best =
        plain_best(source, source->ends.start, solver->promise == PROMISE_FEWEST_MOVES);
    Solution solution = solve(source, solver, NO_OBSERVER);
    if (solution.verdict == VERDICT_GAVE_UP) {
        REQUIRE(strcmp(solver->name, "wall-follower") == 0 && !maze->has_recipe);
        return;
    }
    assert_int_equal(solution.verdict, best < 0 ? VERDICT_NO_ROUTE : VERDICT_SOLVED);
    if (solution.verdict == VERDICT_SOLVED) {
        assert_int_equal(solution.cost, require_legal_route(source, &solution.route));
        REQUIRE(solver->promise != PROMISE_LEAST_COST || solution.cost == (uint64_t)best);
        REQUIRE(solver->promise != PROMISE_FEWEST_MOVES || solution.route.moves == best);
    }
    solution_destroy(&solution);
}

TEST(routes_are_legal_and_as_good_as_promised) {
    for (uint64_t n = 0; n < 1200; n++) {
        OpenMaze maze = nth_maze(n);
        for (size_t i = 0; i < solver_names().count; i++) {
            require_right_answer(&maze, solver_at(i));
        }
        open_maze_close(&maze);
    }
}

typedef struct {
    const Solver *solver;
    const Maze *maze;
    int64_t *distances;
    bool *visited;
    uint64_t distinct;
    int64_t steps, stop_at;
} Watcher;

static bool watch(void *context, Step step) {
    Watcher *watcher = context;
    const Cell cell = maze_cell(watcher->maze, step.index);
    REQUIRE(watcher->steps != watcher->stop_at && rect_contains(watcher->maze->area, cell));
    REQUIRE(watcher->solver->info.legend[step.mark]);
    const int64_t index = cell.y * watcher->maze->area.width + cell.x;
    if (step.mark != MARK_FRONTIER) {
        watcher->distinct += !watcher->visited[index];
        watcher->visited[index] = true;
    }
    // A greedy search finds no true distances, and one from both ends has two kinds.
    if (watcher->solver->info.values == VALUE_DISTANCE && step.mark == MARK_VISITED &&
        watcher->solver->promise != PROMISE_NONE &&
        strcmp(watcher->solver->name, "bidirectional") != 0) {
        assert_int_equal(step.value, watcher->distances[index]);
    }
    return ++watcher->steps != watcher->stop_at;
}

static Watcher watcher_create(const Source *source, const Solver *solver, int64_t stop_at) {
    return (Watcher){solver, source_cells(source),
                     plain_distances(source_cells(source), source->ends.start,
                                     solver->promise != PROMISE_LEAST_COST),
                     calloc((size_t)source_cells(source)->index_count, sizeof(bool)),
                     .stop_at = stop_at};
}

static void watcher_destroy(const Watcher *watcher) {
    free(watcher->distances);
    free(watcher->visited);
}

TEST(watching_changes_nothing_and_sees_every_visit) {
    for (uint64_t n = 0; n < 300; n++) {
        OpenMaze maze = nth_maze(n);
        for (size_t i = 0; i < solver_names().count; i++) {
            Watcher watcher = watcher_create(maze.source, solver_at(i), -1);
            Solution watched = solve(maze.source, solver_at(i), (Observer){watch, &watcher});
            Solution unwatched = solve(maze.source, solver_at(i), NO_OBSERVER);
            assert_int_equal(watched.verdict, unwatched.verdict);
            assert_int_equal(watched.cost, unwatched.cost);
            assert_int_equal(watched.route.moves, unwatched.route.moves);
            assert_int_equal(watched.visited, unwatched.visited);
            assert_int_equal(watcher.distinct, unwatched.visited);
            solution_destroy(&watched);
            solution_destroy(&unwatched);
            watcher_destroy(&watcher);
        }
        open_maze_close(&maze);
    }
}

TEST(a_search_can_be_stopped_at_any_step) {
    OpenMaze maze = maze_of(recipe_of(GRID_HEX, 7, 6, 2));
    for (size_t i = 0; i < solver_names().count; i++) {
        bool finished = false;
        for (int64_t stop_at = 1; !finished; stop_at++) {
            Watcher watcher = watcher_create(maze.source, solver_at(i), stop_at);
            const Problem problem = {source_cells(maze.source),
                                     &maze.source->ends,
                                     solver_at(i),
                                     {watch, &watcher},
                                     NO_PROGRESS};
            Solution solution;
            finished = solution_find(problem, &solution, &fault);
            REQUIRE(finished ? watcher.steps < stop_at : fault.kind == ERROR_STOPPED);
            solution_destroy(&solution);
            watcher_destroy(&watcher);
        }
    }
    open_maze_close(&maze);
}

static Solution solve_by_name(const Source *source, const char *name) {
    size_t index = 0;
    REQUIRE(names_find(solver_names(), "solver", name, &index, &fault));
    return solve(source, solver_at(index), NO_OBSERVER);
}

static void require_follower(const char *drawing, Verdict verdict, uint64_t visited) {
    OpenMaze maze;
    REQUIRE(open_text(&maze, drawing));
    Solution solution = solve_by_name(maze.source, "wall-follower");
    assert_int_equal(solution.verdict, verdict);
    assert_int_equal(solution.visited, visited);
    solution_destroy(&solution);
    open_maze_close(&maze);
}

TEST(the_wall_follower_uses_its_left_hand_and_knows_when_to_give_up) {
    require_follower("#####\n#E  #\n## ##\n##S##\n#####\n", VERDICT_SOLVED, 4);
    require_follower("#####\n#  E#\n## ##\n##S##\n#####\n", VERDICT_SOLVED, 5);
    require_follower("#####\n#S  #\n# E #\n#   #\n#####\n", VERDICT_GAVE_UP, 8);
    require_follower("#####\n#   #\n# S #\n#E  #\n#####\n", VERDICT_SOLVED, 5);
}

TEST(with_loops_and_terrain_the_solvers_part_ways) {
    OpenMaze maze;
    REQUIRE(open_argument(&maze, "kruskal-square-40x40-s2-b800-t350", (MovedEnds){0}, NO_PROGRESS,
                          &fault));
    Solution dfs = solve_by_name(maze.source, "dfs");
    Solution bfs = solve_by_name(maze.source, "bfs");
    Solution dijkstra = solve_by_name(maze.source, "dijkstra");
    Solution astar = solve_by_name(maze.source, "astar");
    REQUIRE(bfs.route.moves < dijkstra.route.moves && bfs.route.moves < dfs.route.moves);
    REQUIRE(dijkstra.cost < bfs.cost && astar.cost == dijkstra.cost &&
            astar.visited < dijkstra.visited);
    solution_destroy(&dfs);
    solution_destroy(&bfs);
    solution_destroy(&dijkstra);
    solution_destroy(&astar);
    open_maze_close(&maze);
}

static bool count_left_open(void *count, Step step) {
    *(int64_t *)count += step.mark == MARK_VISITED;
    return true;
}

TEST(filling_leaves_only_the_route_of_a_perfect_maze) {
    size_t index = 0;
    REQUIRE(names_find(solver_names(), "solver", "dead-end", &index, &fault));
    for (size_t n = 0; n < GRID_COUNT * generator_names().count; n++) {
        Recipe recipe = recipe_of((Grid)(n % 2), 70, 21, n);
        recipe.generator = generator_at(n / 2);
        OpenMaze maze = maze_of(recipe);
        int64_t left_open = 0;
        Solution solution =
            solve(maze.source, solver_at(index), (Observer){count_left_open, &left_open});
        assert_int_equal(left_open, solution.route.moves + 1);
        assert_int_equal(solution.visited, 1470);
        solution_destroy(&solution);
        open_maze_close(&maze);
    }
}

typedef struct {
    const Maze *maze;
    int64_t cost;
    Cell last;
} Way;

static void follow(void *context, Waypoint waypoint) {
    Way *way = context;
    const CellIndex index = maze_index(way->maze, waypoint.cell);
    REQUIRE(waypoint.onward == NO_DIRECTION || maze_is_open(way->maze, index, waypoint.onward));
    way->cost += waypoint.back == NO_DIRECTION ? 0 : maze_cost(way->maze, index);
    way->last = waypoint.cell;
}

TEST(the_way_from_any_cell_is_the_cheapest) {
    for (uint64_t n = 0; n < 200; n++) {
        OpenMaze maze = nth_maze(n);
        const Source *source = maze.source;
        REQUIRE(source_find_routes(maze.source, NO_PROGRESS, &fault));
        for (int64_t i = 0; i < source->bounds.width * source->bounds.height; i += 5) {
            const Cell from = {i % source->bounds.width, i / source->bounds.width};
            Way way = {.maze = source_cells(source)};
            source_visit_way(source, from, UINT64_MAX, (RouteVisitor){follow, &way, NULL});
            assert_int_equal(source_reaches_goal(source, from),
                             ends_is_goal(&source->ends, way.last));
            assert_int_equal(source_reaches_goal(source, from) ? way.cost : -1,
                             plain_best(source, from, false));
        }
        open_maze_close(&maze);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(routes_are_legal_and_as_good_as_promised),
        cmocka_unit_test(watching_changes_nothing_and_sees_every_visit),
        cmocka_unit_test(a_search_can_be_stopped_at_any_step),
        cmocka_unit_test(the_wall_follower_uses_its_left_hand_and_knows_when_to_give_up),
        cmocka_unit_test(with_loops_and_terrain_the_solvers_part_ways),
        cmocka_unit_test(filling_leaves_only_the_route_of_a_perfect_maze),
        cmocka_unit_test(the_way_from_any_cell_is_the_cheapest),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
