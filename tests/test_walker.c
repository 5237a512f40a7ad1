#include "sim/dimensions.h"
#include "sim/tour.h"
#include "support.h"

#include <stdlib.h>

static OpenMaze nth_maze(uint64_t n) {
    const Grid grid = (Grid)(n % 2);
    return n / 2 % 3 == 0 ? maze_of(recipe_of(grid, 9, 8, n))
                          : untidy_maze(grid, 30, 9, n / 2 % 3 == 1, n);
}

// To the middle line of the nearest wall of this cell or of those round it.
static float clearance_of(const Source *source, Position position) {
    const Grid grid = source_grid(source);
    const Point *corners = geometries[grid].corners;
    float least = INFINITY;
    for (int64_t n = 0; n < 9; n++) {
        const Cell cell = {position.cell.x + n % 3 - 1, position.cell.y + n / 3 - 1};
        for (Direction way = 0; rect_contains(source->bounds, cell) && way < grid_directions(grid);
             way++) {
            if (!maze_is_open(source_cells(source), maze_index(source_cells(source), cell), way)) {
                const Point from_wall =
                    point_from_segment(geometry_point(grid, cell, position), corners[way],
                                       corners[grid_turn(grid, way, 1)]);
                least = fminf(least, point_length(from_wall));
            }
        }
    }
    return least;
}

TEST(random_running_never_leaves_the_floor_or_nears_a_wall) {
    uint64_t moves = 0;
    for (uint64_t n = 0; n < 36; n++) {
        OpenMaze maze = nth_maze(n);
        Source *source = maze.source;
        int64_t *reachable = plain_distances(source_cells(source), source->ends.start, true);
        Walker walker;
        REQUIRE(walker_create(&walker, source, source->ends.start, &fault));
        Random random = random_from_seed(n);
        Point wish = {0, 0};
        for (int32_t step = 0; step < 6000; step++) {
            if (step % 60 == 0) {
                // Often dead at a corner, and sometimes far faster than anybody can run.
                const float facing = step % 120 ? random_between(&random, 0, 7)
                                                : (float)random_below(&random, 24) * GLM_PIf / 12;
                wish =
                    point_scale(facing_direction(facing), step % 600 ? RUN_SPEED : 60 * RUN_SPEED);
            }
            REQUIRE(walker_step(&walker, wish, 0, &fault));
            const Position at = walker.pose.position;
            REQUIRE(rect_contains(source->bounds, at.cell) &&
                    reachable[at.cell.y * source->bounds.width + at.cell.x] >= 0);
            REQUIRE(clearance_of(source, at) > PLAYER_RADIUS + WALL_THICKNESS / 2 - 0.005f);
        }
        moves += walker.walked.moves;
        walker_destroy(&walker);
        free(reachable);
        open_maze_close(&maze);
    }
    REQUIRE(moves > 3000);
}

static Position after_walking(const char *drawing, Point wish, int32_t steps) {
    OpenMaze maze;
    Walker walker;
    REQUIRE(open_text(&maze, drawing) &&
            walker_create(&walker, maze.source, maze.source->ends.start, &fault));
    for (int32_t step = 0; step < steps; step++) {
        REQUIRE(walker_step(&walker, wish, 0, &fault));
    }
    walker_destroy(&walker);
    open_maze_close(&maze);
    return walker.pose.position;
}

TEST(sliding_along_a_wall_loses_no_speed_at_its_posts) {
    const char *corridor = "############\n#S        E#\n############\n";
    const Position straight = after_walking(corridor, (Point){2, 0}, 400);
    const Position pressing = after_walking(corridor, (Point){2, 3}, 400);
    assert_int_equal(straight.cell.x, 8);
    assert_int_equal(pressing.cell.x, 8);
    REQUIRE(fabsf(straight.offset.x - pressing.offset.x) < 0.02f);
}

TEST(a_walker_slides_round_a_corner) {
    require_cell(
        after_walking("#####\n#S  #\n### #\n###E#\n#####\n", (Point){1.5f, 1.5f}, 600).cell, 3, 3);
}

TEST(a_walker_starts_facing_an_open_corridor) {
    for (uint64_t n = 0; n < 60; n++) {
        OpenMaze maze = maze_of(recipe_of((Grid)(n % 2), 5, 5, n));
        Walker walker;
        REQUIRE(walker_create(&walker, maze.source, (Cell){(int64_t)n % 5, (int64_t)n / 5 % 5},
                              &fault));
        for (int32_t step = 0; step < 120; step++) {
            REQUIRE(walker_step(
                &walker, point_scale(facing_direction(walker.pose.facing), WALK_SPEED), 0, &fault));
        }
        REQUIRE(walker.walked.moves > 0);
        walker_destroy(&walker);
        open_maze_close(&maze);
    }
}

TEST(the_tour_reaches_the_goal_without_a_wasted_move) {
    for (uint64_t n = 0; n < 90; n++) {
        OpenMaze maze = nth_maze(n);
        Source *source = maze.source;
        Walker walker;
        REQUIRE(source_find_routes(maze.source, NO_PROGRESS, &fault) &&
                walker_create(&walker, source, source->ends.start, &fault));
        const uint64_t best =
            source_visit_way(source, source->ends.start, UINT64_MAX, (RouteVisitor){0});
        for (uint64_t step = 0; step < 200 * (best + 1); step++) {
            REQUIRE(tour_step(&walker, walker.source, &fault));
        }
        assert_int_equal(walker.walked.moves, best);
        assert_int_equal(ends_is_goal(&source->ends, walker.pose.position.cell),
                         plain_best(source, source->ends.start, true) >= 0);
        walker_destroy(&walker);
        open_maze_close(&maze);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_running_never_leaves_the_floor_or_nears_a_wall),
        cmocka_unit_test(sliding_along_a_wall_loses_no_speed_at_its_posts),
        cmocka_unit_test(a_walker_slides_round_a_corner),
        cmocka_unit_test(a_walker_starts_facing_an_open_corridor),
        cmocka_unit_test(the_tour_reaches_the_goal_without_a_wasted_move),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
