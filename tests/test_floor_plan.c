#include "formats/vector/plan.h"
#include "support.h"

typedef struct {
    FloorPlan plan;
    int64_t rows_seen;
    int32_t bands_seen;
    int64_t band_top;
} Sweep;

static void check_row(void *context, int64_t y) {
    Sweep *sweep = context;
    const FloorPlan *plan = &sweep->plan;
    const Maze *maze = source_cells(plan->export->source);
    assert_int_equal(y, sweep->rows_seen++ - 1);
    sweep->bands_seen += plan->band.y != sweep->band_top;
    sweep->band_top = plan->band.y;
    for (Cell cell = {.y = y - 1}; cell.y <= y + 1; cell.y++) {
        for (cell.x = -2; cell.x < maze->area.width + 2; cell.x += 61) {
            REQUIRE(rect_contains(plan->band, cell));
            const DirectionSet closed =
                rect_contains(maze->area, cell)
                    ? grid_all_directions(maze->grid) & ~maze_exits(maze, maze_index(maze, cell))
                    : 0;
            assert_int_equal(plan_cell(plan, cell)->walls, closed);
        }
    }
}

TEST(a_sweep_always_has_the_rows_on_either_side) {
    static const PlanRules rules = {"a test", .most_cells = 1 << 24, .longest_side = 1 << 20};
    OpenMaze maze = maze_of(recipe_of(GRID_HEX, 120000, 13, 1));
    const Export export = {.source = maze.source};
    Output *output = output_open(scratch_path("out"), &fault);
    Sweep sweep = {.band_top = INT64_MIN};
    REQUIRE(output && plan_create(&sweep.plan, &export, &rules, output, &fault));
    REQUIRE(plan_sweep(&sweep.plan, check_row, &sweep, &fault));
    REQUIRE(sweep.rows_seen == 15 && sweep.bands_seen > 2);
    plan_destroy(&sweep.plan);
    output_close(output, false, &fault);
    open_maze_close(&maze);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sweep_always_has_the_rows_on_either_side),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
