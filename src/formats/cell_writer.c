#include "formats/cell_writer.h"

#include "maze/partition.h"

#include <assert.h>
#include <math.h>

enum { WINDOW_CELLS = 1 << 22, WIDEST_WINDOW = 1 << 18, WIDEST_READ = 1 << 14 };

void cell_writer_begin(CellWriter *out, const Export *export, Output *output, double steps,
                       Error *error) {
    *out = (CellWriter){export, output, error, export_area(export),
                        .step_total = (uint64_t)fmin(steps, 0x1p63)};
}

// A wide window of a tiled maze is slow to carve, however few its rows, so it is read in parts with
// progress between them. Each part is grown by a cell to include the walls round the window.
static bool fill_window(CellWriter *out) {
    const Export *export = out->export;
    const Partition parts = partition_of(out->window.area, WIDEST_READ, out->window.area.height);
    for (uint64_t i = 0; i < partition_count(parts); i++) {
        Maze part;
        if (!progress_report(export->progress, out->steps, out->step_total)) {
            return FAIL_STOPPED(out->error);
        }
        if (!source_read(export->source, rect_grown(partition_piece(parts, i), 1), 0, &part,
                         out->error)) {
            return false;
        }
        maze_copy_window(&part, &out->window);
        maze_destroy(&part);
    }
    return true;
}

// Loads a window that begins at `cell`: as many whole rows as fit, or else a part of one row.
static bool read_window(CellWriter *out, Cell cell) {
    assert(rect_contains(out->area, cell));
    const Rect area = out->area;
    const Rect wanted = area.width <= WIDEST_WINDOW
                            ? (Rect){area.x, cell.y, area.width, WINDOW_CELLS / area.width}
                            : (Rect){cell.x, cell.y, WIDEST_WINDOW, 1};
    maze_destroy(&out->window);
    const Source *source = out->export->source;
    return maze_create(&out->window, source_grid(source), rect_common(wanted, area), source->planes,
                       out->error) &&
           fill_window(out);
}

bool cell_writer_seek(CellWriter *out, Cell cell, CellIndex *index) {
    out->stopped =
        out->stopped || (!rect_contains(out->window.area, cell) && !read_window(out, cell));
    if (!out->stopped &&
        !progress_tick(out->export->progress, out->steps, out->steps, out->step_total)) {
        out->stopped = !FAIL_STOPPED(out->error);
    }
    out->steps++;
    *index = out->stopped ? 0 : maze_index(&out->window, cell);
    return !out->stopped;
}

// A failed write sets no error here, because output_close() reports its cause.
static void flush(CellWriter *out) {
    output_write(out->output, out->text, out->text_length);
    out->text_length = 0;
    out->stopped |= output_failed(out->output);
}

void cell_writer_put(CellWriter *out, const char *text) {
    for (; *text; text++) {
        if (out->text_length == sizeof out->text) {
            flush(out);
        }
        out->text[out->text_length++] = *text;
    }
}

// Several times faster than printf, and most of the output is numbers.
void cell_writer_put_number(CellWriter *out, int64_t number) {
    char digits[24] = "";
    char *first = &digits[sizeof digits - 1];
    uint64_t rest = number < 0 ? -(uint64_t)number : (uint64_t)number;
    do {
        *--first = (char)('0' + rest % 10);
        rest /= 10;
    } while (rest > 0);
    if (number < 0) {
        *--first = '-';
    }
    cell_writer_put(out, first);
}

bool cell_writer_end(CellWriter *out) {
    flush(out);
    maze_destroy(&out->window);
    return !out->stopped;
}
