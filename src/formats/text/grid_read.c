#include "formats/text/grid_read.h"

#include "formats/picture_reading/doors.h"
#include "formats/text/legend.h"
#include "formats/text/written_ends.h"
#include "maze/stats.h"

#include <inttypes.h>

static Line row_at(const SymbolGrid *grid, int64_t y) {
    return grid->rows.ascii->lines[symbol_grid_line(grid, y)];
}

static int64_t row_width(const SymbolGrid *grid, int64_t y) {
    return clamp_i64(divide_up(max_i64(0, row_at(grid, y).length - grid->left), grid->column_pitch),
                     0, grid->area.width);
}

// Only where blanks are floor can a row be short because an editor dropped them.
static bool check_widths(const SymbolGrid *grid, Error *error) {
    int64_t uneven = 0;
    for (int64_t y = 0; y < grid->area.height; y++) {
        for (int64_t x = 0; x < row_width(grid, y); x++) {
            if (symbol_grid_at(grid, x, y) == ' ') {
                return true;
            }
        }
        uneven = uneven || row_width(grid, y) == row_width(grid, 0) ? uneven : y;
    }
    return !uneven ||
           FAIL(error,
                "%s:%" PRId32 ": this row has %" PRId64 " symbols, and the first has %" PRId64,
                grid->rows.ascii->name, row_at(grid, uneven).number, row_width(grid, uneven),
                row_width(grid, 0));
}

// Short rows are padded with floor. This warns of that if all the full rows end in a wall.
static void note_padding(const SymbolGrid *grid, const Legend *legend, Notes *notes) {
    int64_t short_rows = 0;
    int32_t first_short = 0;
    for (int64_t y = grid->area.height - 1; y >= 0; y--) {
        if (row_width(grid, y) < grid->area.width) {
            short_rows++;
            first_short = row_at(grid, y).number;
        } else if (legend->of[symbol_grid_at(grid, grid->area.width - 1, y)] == ROLE_FLOOR) {
            return;
        }
    }
    if (short_rows > 0 && short_rows < grid->area.height) {
        notes_add(notes,
                  "line %" PRId32 " is shorter than the longest row, and was padded with floor, "
                  "which opens the right-hand wall (short rows: %" PRId64 ")",
                  first_short, short_rows);
    }
}

static void note_spacing(const SymbolGrid *grid, Notes *notes) {
    if (grid->rows.line_pitch > 1) {
        notes_add(notes, "every second line is blank, which was taken for double spacing; "
                         "put a . on one to make them rows");
    }
    if (grid->column_pitch > 1) {
        notes_add(notes, "its characters have blanks between them, which were taken for "
                         "spacing; put a . on one to make them floor");
    }
}

static bool take_ends_from_doors(MazeFile *file, Error *error) {
    Ends *ends = &file->ends;
    Gaps doors;
    if (ends->has_start || ends->goal_count > 0 || !doors_find_pair(&file->maze, &doors)) {
        return true;
    }
    ends_set_start(ends, doors.first);
    return ends_add_goal(ends, doors.last, error);
}

static bool is_on_border(Rect area, Cell cell) {
    return !rect_contains(rect_grown(area, -1), cell);
}

// The doors to leave by: the floor in the outer wall, apart from the door that `start` stands in.
static bool add_exits(const Maze *maze, Cell start, Ends *ends, Error *error) {
    const Rect area = maze->area;
    for (int64_t y = 0; y < area.height; y++) {
        const int64_t step = y == 0 || y == area.height - 1 ? 1 : max_i64(1, area.width - 1);
        for (Cell cell = {0, y}; cell.x < area.width; cell.x += step) {
            const bool is_own_door = is_on_border(area, start) &&
                                     rect_contains(rect_grown(rect_of_cell(start), 1), cell);
            if (!is_own_door && !maze_is_solid(maze, maze_index(maze, cell)) &&
                !ends_add_goal(ends, cell, error)) {
                return false;
            }
        }
    }
    return true;
}

// With one end marked, the other is the only other door. From a start, or from a mark that is in a
// door itself, any of a few doors will do.
static bool take_other_end_from_door(MazeFile *file, Error *error) {
    enum { MOST_DOORS = 5 };
    Ends *ends = &file->ends;
    if (ends->has_start == (ends->goal_count > 0)) {
        return true;
    }
    const Cell marked = ends->has_start ? ends->start : ends->goals[0];
    const Doors doors = doors_of_rectangle(&file->maze);
    const bool marks_a_door = is_on_border(file->maze.area, marked);
    const int64_t others = doors.gaps.count - marks_a_door;
    const Cell door = cell_equal(doors.gaps.first, marked) ? doors.gaps.last : doors.gaps.first;
    if (doors.breached || others < 1 || doors.gaps.count > MOST_DOORS ||
        !is_on_border(file->maze.area, door)) {
        return true;
    }
    if (others == 1 && !ends->has_start) {
        notes_add(&file->notes, "it marks no start, so that is its door");
        ends_set_start(ends, door);
        return true;
    }
    if (!ends->has_start && (!marks_a_door || ends->goal_count > 1)) {
        return true;
    }
    notes_add(&file->notes, "it marks only one end, so the way leads from there to a door");
    ends->goal_count = 0;
    ends_set_start(ends, marked);
    return add_exits(&file->maze, marked, ends, error);
}

// An unknown symbol that occurs once gives way to two doors. Otherwise it is the goal, and the
// maze starts where an unmarked one would.
static bool settle_guessed_goal(MazeFile *file, Error *error) {
    Gaps doors;
    if (doors_find_pair(&file->maze, &doors) && !ends_is_goal(&file->ends, doors.first) &&
        !ends_is_goal(&file->ends, doors.last)) {
        file->ends.goal_count = 0;
        return true;
    }
    MazeStats stats;
    if (!take_other_end_from_door(file, error) ||
        !maze_count_stats(&file->maze, NO_PROGRESS, &stats, error)) {
        return false;
    }
    if (!file->ends.has_start) {
        const bool is_taken = ends_is_goal(&file->ends, stats.largest_first);
        ends_set_start(&file->ends, is_taken ? stats.largest_last : stats.largest_first);
        notes_add(&file->notes,
                  "it marks no start, so that is %" PRId64 ",%" PRId64
                  "; choose another with --from",
                  file->ends.start.x, file->ends.start.y);
    }
    return true;
}

// Gives the symbols their meanings, and the grid its final extent.
static bool interpret(const AsciiText *whole, SymbolGrid *grid, bool is_plain, MazeFile *file,
                      Legend *legend, Error *error) {
    if (is_plain) {
        *legend = legend_of_plain_drawing(grid);
    } else {
        symbol_grid_crop_remarks(grid);
        if (!legend_find(grid, file->options.wall, written_ends_symbol(whole, grid), legend,
                         &file->notes, error) ||
            (!grid->rows.drawn_wall && !check_widths(grid, error))) {
            return false;
        }
    }
    if (is_plain && grid->rows.drawn_wall != '#') {
        notes_add(&file->notes, "it has no #, so %c was taken for wall", grid->rows.drawn_wall);
    }
    if (grid->rows.drawn_wall) {
        note_spacing(grid, &file->notes);
    }
    symbol_grid_keep_padding(grid, legend);
    return true;
}

// An end that the user gives needs no guess, and no note of one.
static bool find_other_ends(const Legend *legend, MazeFile *file, Error *error) {
    const MovedEnds given = file->options.ends;
    if ((file->ends.has_start && given.has_to) || (file->ends.goal_count > 0 && given.has_from)) {
        return true;
    }
    return (legend->goal_is_guess ? settle_guessed_goal(file, error)
                                  : take_other_end_from_door(file, error)) &&
           take_ends_from_doors(file, error);
}

bool grid_read(const AsciiText *whole, const GridRows *rows, MazeFile *file, Error *error) {
    const bool is_plain = rows->are_plain && !file->options.wall;
    SymbolGrid grid = symbol_grid_measure(rows, rows->are_plain);
    Legend legend;
    file->block_walls = true;
    if (!ascii_check_size(whole, grid.area, error) ||
        !interpret(whole, &grid, is_plain, file, &legend, error) ||
        !symbol_grid_build(&grid, &legend, &file->maze, &file->ends, error)) {
        return false;
    }
    const bool is_unmarked = !file->ends.has_start && file->ends.goal_count == 0;
    if (!is_plain && is_unmarked && !written_ends_take(whole, file, error)) {
        return false;
    }
    ascii_note_captions(rows->ascii, rows->range, &file->notes);
    note_padding(&grid, &legend, &file->notes);
    return find_other_ends(&legend, file, error);
}
