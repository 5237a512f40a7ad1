#include "formats/vector/drawing.h"
#include "support.h"

typedef struct {
    Drawing drawing;
    int64_t rows_seen;
    int32_t bands_seen;
    int64_t band_top;
} Sweep;

static void check_row(void *context, int64_t y) {
    Sweep *sweep = context;
    const Drawing *drawing = &sweep->drawing;
    const Maze *maze = source_cells(drawing->export->source);
    assert_int_equal(y, sweep->rows_seen++ - 1);
    sweep->bands_seen += drawing->band.y != sweep->band_top;
    sweep->band_top = drawing->band.y;
    for (Cell cell = {.y = y - 1}; cell.y <= y + 1; cell.y++) {
        for (cell.x = -2; cell.x < maze->area.width + 2; cell.x += 61) {
            REQUIRE(rect_contains(drawing->band, cell));
            const DirectionSet closed =
                rect_contains(maze->area, cell)
                    ? grid_all_directions(maze->grid) & ~maze_exits(maze, maze_index(maze, cell))
                    : 0;
            assert_int_equal(drawing_cell(drawing, cell)->walls, closed);
        }
    }
}

TEST(a_sweep_always_has_the_rows_on_either_side) {
    static const DrawingRules rules = {"a test", .most_cells = 1 << 24, .longest_side = 1 << 20};
    OpenMaze maze = maze_of(recipe_of(GRID_HEX, 120000, 13, 1));
    const Export export = {.source = maze.source};
    Output *output = output_open(scratch_path("out"), &fault);
    Sweep sweep = {.band_top = INT64_MIN};
    REQUIRE(output && drawing_create(&sweep.drawing, &export, &rules, output, &fault));
    REQUIRE(drawing_sweep(&sweep.drawing, check_row, &sweep, &fault));
    REQUIRE(sweep.rows_seen == 15 && sweep.bands_seen > 2);
    drawing_destroy(&sweep.drawing);
    output_close(output, false, &fault);
    open_maze_close(&maze);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sweep_always_has_the_rows_on_either_side),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
