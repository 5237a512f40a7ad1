#include "support.h"

#include "solve/octile.h"

#include <math.h>

enum { WIDTH = 23, HEIGHT = 14 };

static bool is_floor(const Maze *maze, int64_t x, int64_t y) {
    return rect_contains(maze->area, (Cell){x, y}) &&
           !maze_is_solid(maze, maze_index(maze, (Cell){x, y}));
}

// From the tiles alone, by relaxing until nothing changes.
static void plain_costs(const Maze *maze, Cell start, double costs[HEIGHT][WIDTH]) {
    for (int64_t i = 0; i < (int64_t)WIDTH * HEIGHT; i++) {
        costs[i / WIDTH][i % WIDTH] = INFINITY;
    }
    costs[start.y][start.x] = 0;
    for (bool changed = true; changed;) {
        changed = false;
        for (int64_t i = 0; i < (int64_t)WIDTH * HEIGHT * 9; i++) {
            const Cell from = {i / 9 % WIDTH, i / 9 / WIDTH};
            const Cell to = {from.x + i % 3 - 1, from.y + i / 3 % 3 - 1};
            const double offer =
                costs[from.y][from.x] + hypot((double)(to.x - from.x), (double)(to.y - from.y));
            if (is_floor(maze, to.x, to.y) && is_floor(maze, to.x, from.y) &&
                is_floor(maze, from.x, to.y) && offer < costs[to.y][to.x] - 1e-9) {
                costs[to.y][to.x] = offer;
                changed = true;
            }
        }
    }
}

TEST(both_searches_find_the_least_cost_and_the_guided_one_visits_less) {
    uint64_t visited[2] = {0, 0};
    for (uint64_t seed = 0; seed < 20; seed++) {
        OpenMaze maze = untidy_maze(GRID_SQUARE, WIDTH, HEIGHT, true, seed);
        const Cell start = maze.source->ends.start;
        double costs[HEIGHT][WIDTH];
        plain_costs(source_cells(maze.source), start, costs);
        OctileMap map;
        OctileScratch scratch = {0};
        REQUIRE(octile_map_create(&map, source_cells(maze.source), &fault));
        for (int64_t i = 0; i < (int64_t)WIDTH * HEIGHT * 2; i++) {
            const OctileProblem problem = {start, {i / 2 % WIDTH, i / 2 / WIDTH}, i % 2};
            const double least = costs[problem.goal.y][problem.goal.x];
            OctileAnswer answer;
            if (is_floor(map.maze, problem.goal.x, problem.goal.y)) {
                REQUIRE(octile_solve(&map, &scratch, problem, &answer, &fault));
                REQUIRE(answer.solved ? fabs(answer.cost - least) < 1e-6 : isinf(least));
                const double diagonals = (answer.cost - (double)answer.moves) / (sqrt(2) - 1);
                REQUIRE(fabs(diagonals - round(diagonals)) < 1e-6);
                visited[problem.guided] += answer.visited;
            }
        }
        octile_scratch_destroy(&scratch);
        octile_map_destroy(&map);
        open_maze_close(&maze);
    }
    REQUIRE(visited[true] < visited[false] * 2 / 3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(both_searches_find_the_least_cost_and_the_guided_one_visits_less),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
