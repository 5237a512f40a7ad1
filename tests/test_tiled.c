#include "generate/direction_picker.h"
#include "support.h"
#include "tiled/move_count.h"
#include "tiled/region.h"

#include <stdlib.h>

// Counts through every generator that can be tiled, on every grid. NULL after the last.
static const char *nth_algorithm(size_t n) {
    for (size_t i = 0, skip = n / GRID_COUNT; i < generator_names().count; i++) {
        if (generator_at(i)->traits & CAN_BE_TILED && skip-- == 0) {
            return generator_at(i)->name;
        }
    }
    return NULL;
}

// A breadth-first search of our own. Fails unless the passages form one tree over all the cells,
// and returns each cell's distance from `from`, for the caller to free.
static int64_t *require_tree(const Maze *maze, Cell from) {
    const int64_t width = maze->area.width;
    const int64_t count = width * maze->area.height;
    int64_t *distances = malloc((size_t)count * sizeof *distances);
    Cell *queue = malloc((size_t)count * sizeof *queue);
    REQUIRE(distances && queue);
    memset(distances, -1, (size_t)count * sizeof *distances);
    distances[from.y * width + from.x] = 0;
    queue[0] = from;
    int64_t reached = 1;
    int64_t exits = 0;
    for (int64_t i = 0; i < reached; i++) {
        for (Direction way = 0; way < grid_directions(maze->grid); way++) {
            if (!maze_is_open(maze, maze_index(maze, queue[i]), way)) {
                continue;
            }
            const Cell next = plain_neighbour(maze->grid, queue[i], way);
            REQUIRE(rect_contains(maze->area, next));
            exits++;
            if (distances[next.y * width + next.x] < 0) {
                distances[next.y * width + next.x] = distances[queue[i].y * width + queue[i].x] + 1;
                queue[reached++] = next;
            }
        }
    }
    assert_int_equal(reached, count);
    assert_int_equal(exits, 2 * (count - 1));
    free(queue);
    return distances;
}

typedef struct {
    const Maze *maze;
    const int64_t *to_goal;
    Waypoint last;
    int64_t count;
} Follower;

static void follow(void *context, Waypoint here) {
    Follower *follower = context;
    const Maze *maze = follower->maze;
    const Waypoint last = follower->last;
    if (follower->count++ == 0) {
        REQUIRE(here.back == NO_DIRECTION && here.progress == 0);
    } else {
        REQUIRE(maze_is_open(maze, maze_index(maze, last.cell), last.onward));
        REQUIRE(cell_equal(plain_neighbour(maze->grid, last.cell, last.onward), here.cell));
        REQUIRE(cell_equal(plain_neighbour(maze->grid, here.cell, here.back), last.cell));
        REQUIRE(here.progress >= last.progress && here.progress <= 1);
    }
    follower->last = here;
}

static Cell any_cell(Random *random, Rect bounds) {
    const int64_t x = (int64_t)random_below(random, (uint64_t)bounds.width);
    return (Cell){x, (int64_t)random_below(random, (uint64_t)bounds.height)};
}

// In a tree, a walk of open edges as long as the search's distance is the search's route.
static void require_perfect_and_routed(Recipe recipe) {
    Random random = random_from_seed(recipe.seed);
    const Rect bounds = recipe_bounds(&recipe);
    recipe.moved.has_to = recipe.seed % 2;
    recipe.moved.to = any_cell(&random, bounds);
    OpenMaze maze = maze_of(recipe);
    const Source *source = maze.source;
    // With this, the backtracker's regions get their field another way.
    REQUIRE(!source_is_in_memory(source) &&
            (recipe.seed % 3 == 0 || source_find_routes(maze.source, NO_PROGRESS, &fault)));
    Source *whole = loaded(source, 1);
    int64_t *to_goal = require_tree(source_cells(whole), source->ends.goals[0]);
    for (int32_t i = 0; i < 3; i++) {
        const Cell from = i == 0 ? source->ends.start : any_cell(&random, bounds);
        const int64_t moves = to_goal[from.y * bounds.width + from.x];
        Follower follower = {.maze = source_cells(whole)};
        REQUIRE(source_query_route(source, (RouteQuery){from, bounds, 0},
                                   (RouteVisitor){follow, &follower, NULL}, &fault));
        assert_int_equal(follower.count, moves + 1);
        REQUIRE(ends_is_goal(&source->ends, follower.last.cell) &&
                follower.last.onward == NO_DIRECTION);
        assert_int_equal(source_visit_way(source, from, UINT64_MAX, (RouteVisitor){0}), moves);
    }
    uint64_t counted = 0;
    REQUIRE(tiled_count_moves(&recipe, (SourcePass){source, 2, NO_PROGRESS}, &counted, &fault));
    assert_int_equal(counted, to_goal[0]);
    free(to_goal);
    source_release(whole);
    open_maze_close(&maze);
}

TEST(every_algorithm_and_grid_gives_one_perfect_maze_round_the_region_sizes) {
    static const Cell sizes[] = {{1, 1},     {1, 2},     {2, 2},     {63, 65},   {64, 64},
                                 {127, 128}, {129, 127}, {191, 192}, {193, 257}, {1, 300},
                                 {300, 1},   {2, 255},   {384, 3},   {130, 17}};
    uint64_t seed = 0;
    for (size_t n = 0; nth_algorithm(n); n++) {
        for (size_t i = 0; i < COUNT_OF(sizes); i++) {
            require_perfect_and_routed(tiled_recipe(nth_algorithm(n), (Grid)(n % 2), sizes[i].x,
                                                    sizes[i].y, seed += n + 1));
        }
    }
}

TEST(many_seeds_give_perfect_mazes) {
    for (uint64_t seed = 0; seed < 60; seed++) {
        require_perfect_and_routed(
            tiled_recipe("backtracker", (Grid)(seed / 2 % 2), 192 + (int64_t)seed, 200, seed));
    }
}

TEST(the_tiers_above_join_up_round_their_own_sizes) {
    static const Cell sizes[] = {{4095, 3},   {4096, 130}, {129, 4097}, {8191, 5},  {8192, 129},
                                 {130, 8257}, {524287, 1}, {2, 524288}, {524353, 2}};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        require_perfect_and_routed(
            tiled_recipe("backtracker", (Grid)(i % 2), sizes[i].x, sizes[i].y, i));
    }
}

// Its tier 1 has regions in both directions, with borders of their own that meander.
TEST(a_coarse_level_is_a_perfect_maze_with_the_route_through_it) {
    OpenMaze maze = maze_of(tiled_recipe("backtracker", GRID_HEX, 12807, 8640, 3));
    const Detail detail = source_detail(maze.source, 1);
    REQUIRE(detail.lod == 6 && detail.has_walls &&
            rect_equal(detail.bounds, (Rect){0, 0, 200, 135}));
    Maze coarse;
    REQUIRE(source_read(maze.source, detail.bounds, detail.lod, &coarse, &fault));
    int64_t *to_goal = require_tree(&coarse, (Cell){199, 134});
    Follower follower = {.maze = &coarse};
    REQUIRE(source_query_route(maze.source, (RouteQuery){{0, 0}, detail.bounds, detail.lod},
                               (RouteVisitor){follow, &follower, NULL}, &fault));
    assert_int_equal(follower.count, to_goal[0] + 1);
    free(to_goal);
    maze_destroy(&coarse);
    open_maze_close(&maze);
}

typedef struct {
    Rect area;
    uint64_t hash;
    int64_t count;
} Digest;

static void digest_waypoint(void *context, Waypoint here) {
    Digest *digest = context;
    if (rect_contains(digest->area, here.cell)) {
        digest->count++;
        digest->hash = random_at((Random){digest->hash + here.back * UINT64_C(8) + here.onward +
                                          (uint64_t)(here.progress * 0x1p52)},
                                 (uint64_t)here.cell.x, (uint64_t)here.cell.y);
    }
}

// Of the cells and the route in `area`, as they are found through a `window` that holds it.
static Digest digest_of(const Recipe *recipe, Rect window, Rect area) {
    OpenMaze maze = maze_of(*recipe);
    Digest digest = {area, 0, 0};
    Maze cells;
    REQUIRE(source_read(maze.source, window, 0, &cells, &fault));
    for (int64_t i = 0; i < area.width * area.height; i++) {
        const Cell cell = {area.x + i % area.width, area.y + i / area.width};
        digest.hash = random_mix(digest.hash + maze_exits(&cells, maze_index(&cells, cell)) + 1);
    }
    REQUIRE(source_visit_route(maze.source, window, (RouteVisitor){digest_waypoint, &digest, NULL},
                               &fault));
    maze_destroy(&cells);
    open_maze_close(&maze);
    return digest;
}

TEST(overlapping_windows_agree_at_the_far_corner_and_where_every_tier_has_a_border) {
    Random random = random_from_seed(1);
    for (uint64_t seed = 0; nth_algorithm(seed / 2); seed++) {
        Recipe recipe = tiled_recipe(nth_algorithm(seed / 2), (Grid)(seed / 2 % 2),
                                     MAX_SIDE - (int64_t)seed % 3, MAX_SIDE, seed);
        const Cell goal = seed % 2 ? (Cell){recipe.width - 1, MAX_SIDE - 1}
                                   : (Cell){MAX_SIDE / 2 + 20, MAX_SIDE / 2 + 20};
        recipe.moved = (MovedEnds){.has_to = true, .to = goal};
        const Rect area = {goal.x - 69, goal.y - 69, 70, 70};
        const Cell more = any_cell(&random, (Rect){0, 0, 150, 150});
        const Digest exact = digest_of(&recipe, area, area);
        const Digest wide =
            digest_of(&recipe, (Rect){area.x - more.x, area.y - more.y, 230, 230}, area);
        REQUIRE(exact.count > 0 && exact.count == wide.count && exact.hash == wide.hash);
    }
}

TEST(from_anywhere_in_the_largest_maze_the_way_goes_through_open_edges_and_never_back) {
    Random random = random_from_seed(2);
    for (uint64_t seed = 0; seed < 8; seed++) {
        OpenMaze maze =
            maze_of(tiled_recipe("backtracker", (Grid)(seed % 2), MAX_SIDE, MAX_SIDE, seed));
        const Source *source = maze.source;
        Cell cell = any_cell(&random, source->bounds);
        Direction moves[2500] = {0};
        assert_int_equal(source_next_moves(source, cell, moves, COUNT_OF(moves)), COUNT_OF(moves));
        for (size_t i = 0; i + 1 < COUNT_OF(moves); i++) {
            Maze window;
            Direction afresh = NO_DIRECTION;
            REQUIRE(source_read(source, rect_of_cell(cell), 0, &window, &fault));
            REQUIRE(maze_is_open(&window, maze_index(&window, cell), moves[i]));
            REQUIRE(source_next_moves(source, cell, &afresh, 1) == 1 && afresh == moves[i]);
            REQUIRE(moves[i + 1] != grid_opposite(source_grid(source), moves[i]));
            cell = plain_neighbour(source_grid(source), cell, moves[i]);
            maze_destroy(&window);
        }
        open_maze_close(&maze);
    }
}

static int compare_counts(const void *a, const void *b) {
    return *(const int32_t *)a - *(const int32_t *)b;
}

TEST(no_wall_line_is_much_more_closed_than_the_rest) {
    enum { SIDE = 900 };
    for (size_t n = 0; nth_algorithm(n); n++) {
        OpenMaze maze = maze_of(tiled_recipe(nth_algorithm(n), (Grid)(n % 2), SIDE, SIDE, n));
        Source *whole = loaded(maze.source, 1);
        int32_t openings[2][SIDE] = {0};
        for (int64_t i = 0; i < (int64_t)SIDE * SIDE; i++) {
            const DirectionSet exits = maze_exits(
                source_cells(whole), maze_index(source_cells(whole), (Cell){i % SIDE, i / SIDE}));
            openings[0][i % SIDE] += directions_have(exits, EAST);
            openings[1][i / SIDE] += directions_have(exits, 1) +
                                     (source_grid(whole) == GRID_HEX && directions_have(exits, 2));
        }
        for (size_t axis = 0; axis < 2; axis++) {
            qsort(openings[axis], SIDE - 1, sizeof(int32_t), compare_counts);
            REQUIRE(10 * openings[axis][0] >= 7 * openings[axis][SIDE / 2]);
        }
        source_release(whole);
        open_maze_close(&maze);
    }
}

TEST(a_batch_of_any_size_gives_the_plain_forms_regions) {
    for (size_t n = 0; n < (size_t)CARVER_BATCH * GRID_COUNT; n++) {
        const Recipe recipe =
            tiled_recipe("backtracker", (Grid)(n % 2), 384, n < 4 ? 1 + (int64_t)n : 128, n);
        const Tiling tiling = tiling_of(&recipe);
        const size_t count = n / 2 + 1;
        RegionId ids[CARVER_BATCH];
        Region *regions[CARVER_BATCH];
        for (size_t i = 0; i < count; i++) {
            ids[i] = (RegionId){0, {(int64_t)i, 0}};
        }
        REQUIRE(regions_carve(&tiling, ids, count, false, regions, &fault));
        for (size_t i = 0; i < count; i++) {
            Carver plain;
            REQUIRE(tiling_prepare(&tiling, ids[i], &plain, &fault) &&
                    recipe.generator->carve(&plain));
            assert_memory_equal(plain.maze.passages, regions[i]->maze.passages,
                                bits_word_count(plain.maze.index_count) *
                                    grid_owned_directions(recipe_grid(&recipe)) * sizeof(uint64_t));
            maze_destroy(&plain.maze);
            region_release(regions[i]);
        }
    }
}

TEST(rolls_made_in_bulk_are_those_made_singly) {
    uint8_t faces[100003];
    Random random = random_from_seed(1);
    const Random after = picker_roll_many(faces, COUNT_OF(faces), random);
    for (size_t i = 0; i < COUNT_OF(faces); i++) {
        assert_int_equal(faces[i], random_below(&random, PICKER_ROLLS));
    }
    assert_int_equal(after.counter, random.counter);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_algorithm_and_grid_gives_one_perfect_maze_round_the_region_sizes),
        cmocka_unit_test(many_seeds_give_perfect_mazes),
        cmocka_unit_test(the_tiers_above_join_up_round_their_own_sizes),
        cmocka_unit_test(a_coarse_level_is_a_perfect_maze_with_the_route_through_it),
        cmocka_unit_test(
            overlapping_windows_agree_at_the_far_corner_and_where_every_tier_has_a_border),
        cmocka_unit_test(
            from_anywhere_in_the_largest_maze_the_way_goes_through_open_edges_and_never_back),
        cmocka_unit_test(no_wall_line_is_much_more_closed_than_the_rest),
        cmocka_unit_test(rolls_made_in_bulk_are_those_made_singly),
        cmocka_unit_test(a_batch_of_any_size_gives_the_plain_forms_regions),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
