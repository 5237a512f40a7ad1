#include "maze/geometry.h"
#include "maze/stats.h"
#include "support.h"

#include <stdlib.h>

TEST(indices_name_cells_and_steps_reach_neighbours) {
    const Rect areas[] = {{0, 0, 1, 1},
                          {0, 0, 7, 9},
                          {-5, -3, 4, 6},
                          {MAX_SIDE - 3, MAX_SIDE - 2, 5, 5},
                          {0, 1, 2100, 4}};
    for (size_t i = 0; i < GRID_COUNT * COUNT_OF(areas); i++) {
        const Grid grid = (Grid)(i % GRID_COUNT);
        const Rect area = areas[i / GRID_COUNT];
        Maze maze;
        REQUIRE(maze_create(&maze, grid, area, PLANES_PLAIN, &fault));
        for (int64_t n = 0; n < area.width * area.height; n++) {
            const Cell cell = {area.x + n % area.width, area.y + n / area.width};
            for (Direction way = 0; way < grid_directions(grid); way++) {
                const Cell next = plain_neighbour(grid, cell, way);
                const CellIndex index = maze_index(&maze, cell) + maze.step[way];
                assert_in_range(index, 0, maze.index_count - 1);
                require_cell(maze_cell(&maze, index), next.x, next.y);
                require_cell(grid_neighbour(grid, cell, way), next.x, next.y);
            }
        }
        maze_destroy(&maze);
    }
}

static void require_window_agrees(const Source *source, Rect area) {
    const Maze *whole = source_cells(source);
    Maze window;
    REQUIRE(source_read(source, area, 0, &window, &fault));
    for (int64_t n = 0; n < area.width * area.height; n++) {
        const Cell cell = {area.x + n % area.width, area.y + n / area.width};
        const bool inside = rect_contains(source->bounds, cell);
        const CellIndex index = maze_index(&window, cell);
        assert_int_equal(maze_exits(&window, index),
                         inside ? maze_exits(whole, maze_index(whole, cell)) : 0);
        assert_int_equal(maze_is_solid(&window, index),
                         inside && maze_is_solid(whole, maze_index(whole, cell)));
        assert_int_equal(maze_is_rough(&window, index),
                         inside && maze_is_rough(whole, maze_index(whole, cell)));
    }
    maze_destroy(&window);
}

TEST(any_window_shows_the_true_cells) {
    for (uint64_t seed = 0; seed < 40; seed++) {
        OpenMaze maze = untidy_maze((Grid)(seed / 2 % 2), 150, 20, seed / 4 % 2, seed);
        Random random = random_from_seed(seed);
        for (int32_t i = 0; i < 20; i++) {
            require_window_agrees(maze.source, (Rect){(int64_t)random_below(&random, 170) - 15,
                                                      (int64_t)random_below(&random, 35) - 10,
                                                      1 + (int64_t)random_below(&random, 140),
                                                      1 + (int64_t)random_below(&random, 15)});
        }
        open_maze_close(&maze);
    }
}

TEST(a_point_lies_in_the_cell_it_is_located_in_even_at_the_far_corner) {
    Random random = random_from_seed(1);
    for (int32_t i = 0; i < 4000; i++) {
        const Grid grid = (Grid)(i % 2);
        const Position given = {{MAX_SIDE - 1, MAX_SIDE - 1 - i / 2 % 2},
                                {random_between(&random, -9, 9), random_between(&random, -9, 9)}};
        const Position found = geometry_locate(grid, given);
        REQUIRE(point_length(point_sub(geometry_point(grid, given.cell, found), given.offset)) <
                1e-5f);
        for (Direction way = 0; way < grid_directions(grid); way++) {
            REQUIRE(point_dot(found.offset, geometries[grid].normals[way]) <
                    geometries[grid].apothem + 1e-5f);
        }
    }
}

TEST(the_stats_count_a_known_drawing) {
    OpenMaze maze;
    REQUIRE(open_text(&maze, "########\n"
                             "#S  # ##\n"
                             "# # ## #\n"
                             "#   E# #\n"
                             "########\n"));
    MazeStats stats;
    REQUIRE(maze_count_stats(source_cells(maze.source), NO_PROGRESS, &stats, &fault));
    assert_int_equal(stats.cells, 12);
    assert_int_equal(stats.passages, 10);
    assert_int_equal(stats.components, 3);
    assert_int_equal(stats.loops, 1);
    assert_int_equal(stats.dead_ends, 3);
    require_cell(stats.largest_first, 1, 1);
    require_cell(stats.largest_last, 4, 3);
    open_maze_close(&maze);
}

typedef struct {
    Rect area;
    int64_t count;
    double progress;
} Tally;

static void tally(void *context, Waypoint waypoint) {
    Tally *seen = context;
    REQUIRE(rect_contains(seen->area, waypoint.cell) && waypoint.progress > seen->progress);
    seen->progress = waypoint.progress;
    seen->count++;
}

TEST(windows_share_out_the_route_exactly) {
    OpenMaze maze = maze_of(recipe_of(GRID_HEX, 96, 96, 3));
    REQUIRE(source_find_routes(maze.source, NO_PROGRESS, &fault));
    int64_t total = 0;
    for (int64_t i = 0; i < 36; i++) {
        Tally seen = {{i % 6 * 16, i / 6 * 16, 16, 16}, 0, -1};
        REQUIRE(
            source_visit_route(maze.source, seen.area, (RouteVisitor){tally, &seen, NULL}, &fault));
        total += seen.count;
    }
    assert_int_equal(total, plain_best(maze.source, maze.source->ends.start, true) + 1);
    open_maze_close(&maze);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(indices_name_cells_and_steps_reach_neighbours),
        cmocka_unit_test(any_window_shows_the_true_cells),
        cmocka_unit_test(a_point_lies_in_the_cell_it_is_located_in_even_at_the_far_corner),
        cmocka_unit_test(the_stats_count_a_known_drawing),
        cmocka_unit_test(windows_share_out_the_route_exactly),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
