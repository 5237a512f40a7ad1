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
    return divide_up(max_i64(0, row_at(grid, y).length - grid->left), grid->column_pitch);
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
    if (short_rows > 0) {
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

// With one end marked, the other is the door that the mark does not stand in, if there is one such.
static bool take_other_end_from_door(MazeFile *file, Error *error) {
    Ends *ends = &file->ends;
    if (ends->has_start == (ends->goal_count > 0)) {
        return true;
    }
    const Cell marked = ends->has_start ? ends->start : ends->goals[0];
    const Doors doors = doors_of_rectangle(&file->maze);
    const bool marks_first = cell_equal(doors.gaps.first, marked);
    const bool marks_a_door = marks_first || cell_equal(doors.gaps.last, marked);
    if (doors.breached || doors.gaps.count != 1 + marks_a_door) {
        return true;
    }
    const Cell door = marks_first ? doors.gaps.last : doors.gaps.first;
    const Rect area = file->maze.area;
    if (door.x > 0 && door.y > 0 && door.x < area.width - 1 && door.y < area.height - 1) {
        return true;
    }
    notes_add(&file->notes, "it marks only one end, so the other is its door");
    if (ends->has_start) {
        return ends_add_goal(ends, door, error);
    }
    ends_set_start(ends, door);
    return true;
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

bool grid_read(const AsciiText *whole, const GridRows *rows, MazeFile *file, Error *error) {
    const bool is_drawn = grid_rows_are_plain(rows);
    const bool is_plain = is_drawn && !file->options.wall;
    const SymbolGrid grid = symbol_grid_measure(rows, is_drawn);
    Legend legend = is_plain ? legend_of_plain_drawing(&grid) : (Legend){0};
    bool goal_is_guess = false;
    file->block_walls = true;
    if (!ascii_check_size(whole, grid.area, error) ||
        (!is_plain &&
         !legend_find(&grid, file->options.wall, &legend, &goal_is_guess, &file->notes, error)) ||
        (!rows->drawn_wall && !check_widths(&grid, error)) ||
        !symbol_grid_build(&grid, &legend, &file->maze, &file->ends, error)) {
        return false;
    }
    if (is_plain && rows->drawn_wall != '#') {
        notes_add(&file->notes, "it has no #, so %c was taken for wall", rows->drawn_wall);
    }
    if (rows->drawn_wall) {
        note_spacing(&grid, &file->notes);
    }
    const bool is_unmarked = !file->ends.has_start && file->ends.goal_count == 0;
    if (!is_plain && is_unmarked && !written_ends_take(whole, file, error)) {
        return false;
    }
    ascii_note_captions(rows->ascii, rows->range, &file->notes);
    note_padding(&grid, &legend, &file->notes);
    return (goal_is_guess ? settle_guessed_goal(file, error)
                          : take_other_end_from_door(file, error)) &&
           take_ends_from_doors(file, error);
}
