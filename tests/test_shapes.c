// What every kind of maze on a stored plan must be, with every generator and every solver.
#include "maze/stats.h"
#include "replaying.h"

#include <stdlib.h>

static const Cell sizes[] = {{1, 1}, {2, 1},  {1, 6}, {2, 9},   {3, 3},
                             {5, 3}, {3, 18}, {9, 8}, {14, 13}, {27, 17}};

// Calls `check` with every pair of a kind and a generator that can work.
static void for_each_pair(Cell size, uint64_t seed, void (*check)(Recipe recipe)) {
    Recipe recipe;
    for (size_t n = 0; shaped_recipe(n, size, seed, &recipe); n++) {
        for (size_t i = 0; i < generator_names().count; i++) {
            recipe.generator = generator_at(i);
            if (recipe.generator->traits & NEEDS_ROWS &&
                !(recipe.tessellation->traits & HAS_LINKED_ROWS)) {
                REQUIRE_FAULT(recipe_check(&recipe, &fault),
                              "can carve it: backtracker prim kruskal division");
            } else {
                check(recipe);
            }
        }
    }
}

static MazeStats stats_of(const OpenMaze *maze) {
    MazeStats stats;
    REQUIRE(maze_count_stats(source_cells(maze->source), NO_PROGRESS, &stats, &fault));
    return stats;
}

static Cell nth_name(Rect bounds, int64_t n) {
    return (Cell){n % bounds.width, n / bounds.width};
}

static Cell random_cell(const Source *source, Random *random) {
    for (;;) {
        const Cell cell =
            nth_name(source->bounds,
                     (int64_t)random_below(random, (uint64_t)rect_cell_count(source->bounds)));
        if (room_kind_is_cell(plan_room_kind(source->plan, cell))) {
            return cell;
        }
    }
}

static void check_spanning_tree(Recipe recipe) {
    OpenMaze maze = maze_of(recipe);
    const Maze *cells = source_cells(maze.source);
    int64_t *distances = plain_distances(cells, maze.source->ends.start, true);
    uint64_t exit_count = 0;
    for (int64_t i = 0; i < cells->area.width * cells->area.height; i++) {
        const Cell cell = nth_name(cells->area, i);
        const DirectionSet exits = maze_exits(cells, maze_index(cells, cell));
        const RoomKind kind = plan_room_kind(cells->plan, cell);
        REQUIRE((distances[i] >= 0) == room_kind_is_cell(kind));
        REQUIRE(kind <= ROOM_PLAIN || bits_count(exits) == 2); // open at both ends
        exit_count += (uint64_t)bits_count(exits);
    }
    assert_int_equal(exit_count, 2 * (cells->plan->cell_count - 1));
    const MazeStats stats = stats_of(&maze);
    REQUIRE(stats.cells == cells->plan->cell_count && stats.components == 1 && stats.loops == 0);
    free(distances);
    open_maze_close(&maze);
}

TEST(every_maze_is_a_spanning_tree_whose_bridges_and_stairs_lead_through) {
    for (uint64_t seed = 0; seed < 3 * COUNT_OF(sizes); seed++) {
        for_each_pair(sizes[seed % COUNT_OF(sizes)], seed, check_spanning_tree);
    }
    for_each_pair((Cell){2, 135}, 1, check_spanning_tree); // Wilson fences off its walks in these
    for_each_pair((Cell){135, 2}, 1, check_spanning_tree);
}

static void check_steps(Recipe recipe) {
    recipe.braid = (uint32_t)(recipe.seed % 2 * 500);
    const int64_t steps = replay_carving(&recipe, -1);
    REQUIRE(steps > 0);
    for (int64_t stop_at = steps; stop_at > 0; stop_at = stop_at * 2 / 3) {
        assert_int_equal(replay_carving(&recipe, stop_at), 0);
    }
}

TEST(the_steps_rebuild_the_unwatched_maze_and_can_be_stopped) {
    for_each_pair((Cell){12, 11}, 1, check_steps);
    for_each_pair((Cell){7, 9}, 2, check_steps);
}

static bool cancel(void *last_share, double share_done) {
    *(double *)last_share = share_done;
    return false;
}

TEST(laying_out_a_large_plan_can_be_cancelled) {
    Recipe recipe;
    for (size_t n = 0; shaped_recipe(n, (Cell){600, 500}, 1, &recipe); n++) {
        double last_share = 0;
        Carving carving;
        REQUIRE_FAULT(
            recipe_carve(&recipe, NO_OBSERVER, (Progress){cancel, &last_share}, &carving, &fault),
            "stopped");
        REQUIRE(last_share < 0.4);
    }
}

static bool count_step(void *steps, Step step) {
    (void)step;
    return ++*(uint64_t *)steps > 0;
}

static void check_solver(const OpenMaze *maze, const Solver *solver) {
    const Source *source = maze->source;
    const int64_t best =
        plain_best(source, source->ends.start, solver->promise == PROMISE_FEWEST_MOVES);
    uint64_t steps = 0;
    Problem problem = {source_cells(source), &source->ends, solver, NO_OBSERVER, NO_PROGRESS};
    Solution solution;
    Solution watched;
    REQUIRE(solution_find(problem, &solution, &fault));
    problem.observer = (Observer){count_step, &steps};
    REQUIRE(solution_find(problem, &watched, &fault));
    REQUIRE(watched.cost == solution.cost && watched.visited == solution.visited &&
            steps >= solution.visited);
    if (solution.verdict == VERDICT_GAVE_UP) {
        REQUIRE(strcmp(solver->name, "wall-follower") == 0 && maze->recipe.braid > 0);
    } else {
        assert_int_equal(solution.verdict, VERDICT_SOLVED);
        assert_int_equal(solution.cost, require_legal_route(source, &solution.route));
        REQUIRE(solver->promise != PROMISE_LEAST_COST || solution.cost == (uint64_t)best);
        REQUIRE(solver->promise != PROMISE_FEWEST_MOVES || solution.route.moves == best);
    }
    solution_destroy(&solution);
    solution_destroy(&watched);
}

typedef struct {
    const Maze *maze;
    int64_t cost;
} CostSum;

static void add_cost(void *context, Waypoint waypoint) {
    CostSum *sum = context;
    sum->cost += waypoint.back == NO_DIRECTION
                     ? 0
                     : maze_cost(sum->maze, maze_index(sum->maze, waypoint.cell));
}

static void check_flow_field(Source *source, Cell from) {
    CostSum sum = {source_cells(source), 0};
    REQUIRE(source_find_routes(source, NO_PROGRESS, &fault));
    source_visit_way(source, from, UINT64_MAX, (RouteVisitor){add_cost, &sum, NULL});
    assert_int_equal(sum.cost, plain_best(source, from, false));
}

// The same recipe with loops, mud, and its ends anywhere.
static Recipe roughened(Recipe recipe, Random *random) {
    OpenMaze plain = maze_of(recipe);
    recipe.braid = (uint32_t)random_below(random, 3) * 500;
    recipe.terrain = (uint32_t)random_below(random, 2) * 400;
    recipe.has_origin = random_below(random, 2);
    recipe.origin = recipe.has_origin ? random_cell(plain.source, random) : recipe.origin;
    recipe.moved.has_from = random_below(random, 2);
    recipe.moved.has_to = random_below(random, 2);
    recipe.moved.from = random_cell(plain.source, random);
    recipe.moved.to = random_cell(plain.source, random);
    open_maze_close(&plain);
    return recipe;
}

TEST(routes_are_legal_and_as_good_as_promised) {
    Random random = random_from_seed(1);
    Recipe recipe;
    for (uint64_t seed = 0; seed < 8 * COUNT_OF(sizes); seed++) {
        for (size_t n = 0; shaped_recipe(n, sizes[seed % COUNT_OF(sizes)], seed, &recipe); n++) {
            recipe.generator = generator_at(seed % 3);
            OpenMaze maze = maze_of(roughened(recipe, &random));
            for (size_t i = 0; i < solver_names().count; i++) {
                check_solver(&maze, solver_at(i));
            }
            check_flow_field(maze.source, random_cell(maze.source, &random));
            open_maze_close(&maze);
        }
    }
}

TEST(an_id_gives_back_its_maze) {
    Random random = random_from_seed(2);
    Recipe recipe;
    for (uint64_t seed = 0; seed < 4 * COUNT_OF(sizes); seed++) {
        for (size_t n = 0; shaped_recipe(n, sizes[seed % COUNT_OF(sizes)], seed, &recipe); n++) {
            OpenMaze maze = maze_of(roughened(recipe, &random));
            OpenMaze again;
            REQUIRE(open_argument(&again, maze.source->id, (MovedEnds){0}, NO_PROGRESS, &fault));
            assert_string_equal(again.source->id, maze.source->id);
            require_same_cells(maze.source, again.source, maze.source->bounds, (Cell){0, 0});
            REQUIRE(cell_equal(maze.source->ends.start, again.source->ends.start) &&
                    cell_equal(maze.source->ends.goals[0], again.source->ends.goals[0]));
            open_maze_close(&maze);
            open_maze_close(&again);
        }
    }
}

TEST(loops_and_mud_come_in_the_shares_asked_for) {
    Recipe recipe;
    for (size_t n = 0; shaped_recipe(n, (Cell){40, 36}, 3, &recipe); n++) {
        recipe.generator = generator_at(1);
        OpenMaze plain = maze_of(recipe);
        recipe.braid = 500;
        recipe.terrain = 250;
        OpenMaze rough = maze_of(recipe);
        const MazeStats before = stats_of(&plain);
        assert_in_range(stats_of(&rough).dead_ends, before.dead_ends / 2 - 2,
                        before.dead_ends / 2 + 2);
        const Maze *cells = source_cells(rough.source);
        uint64_t mud = 0;
        for (CellIndex index = 0; index < cells->index_count; index++) {
            mud += maze_is_rough(cells, index) && !maze_is_solid(cells, index);
        }
        assert_int_equal(mud, (before.cells + 2) / 4);
        open_maze_close(&plain);
        open_maze_close(&rough);
    }
}

// The mask is an L, which leaves out the top right quarter.
static void check_mask(Recipe recipe) {
    uint64_t bits[2] = {0xD};
    const Mask mask = {"l.png", 2, 2, .inside = bits};
    recipe.mask = &mask;
    recipe.both_sides_given = true;
    if (recipe.weave || recipe.storeys || recipe.tessellation->traits & HAS_RINGS) {
        REQUIRE_FAULT(recipe_check(&recipe, &fault), "square, hex, triangle or organic");
        return;
    }
    if (!(recipe.generator->traits & FOLLOWS_MASKS)) {
        REQUIRE_FAULT(recipe_check(&recipe, &fault), "cannot follow a mask");
        return;
    }
    OpenMaze maze = maze_of(recipe);
    const Maze *cells = source_cells(maze.source);
    const MazeStats stats = stats_of(&maze);
    REQUIRE(stats.components == 1 && stats.loops == 0);
    const Vec2d size = cells->plan->patch.extent.most;
    for (int64_t i = 0; i < cells->area.width * cells->area.height; i++) {
        const Cell cell = nth_name(cells->area, i);
        if (plan_room_kind(cells->plan, cell) == ROOM_PLAIN) {
            const Vec2d centre = plan_footprint(cells->plan, cell).centre;
            const double depth = fmin(centre.x - size.x / 2, size.y / 2 - centre.y);
            REQUIRE(fabs(depth) < 1.5 ||
                    maze_is_solid(cells, maze_index(cells, cell)) == (depth > 0));
        }
    }
    Mask rebuilt = {.path = "rebuilt"};
    REQUIRE(mask_from_maze(&rebuilt, cells, &fault));
    recipe.mask = &rebuilt;
    OpenMaze again = maze_of(recipe);
    require_same_cells(maze.source, again.source, cells->area, (Cell){0, 0});
    mask_destroy(&rebuilt);
    open_maze_close(&again);
    open_maze_close(&maze);
}

TEST(a_mask_cuts_flat_shapes_and_is_refused_by_the_others) {
    for_each_pair((Cell){30, 22}, 5, check_mask);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_maze_is_a_spanning_tree_whose_bridges_and_stairs_lead_through),
        cmocka_unit_test(the_steps_rebuild_the_unwatched_maze_and_can_be_stopped),
        cmocka_unit_test(laying_out_a_large_plan_can_be_cancelled),
        cmocka_unit_test(routes_are_legal_and_as_good_as_promised),
        cmocka_unit_test(an_id_gives_back_its_maze),
        cmocka_unit_test(loops_and_mud_come_in_the_shares_asked_for),
        cmocka_unit_test(a_mask_cuts_flat_shapes_and_is_refused_by_the_others),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
