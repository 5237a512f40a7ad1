#include "formats/scribe.h"

#include "maze/quilt.h"

#include <math.h>

enum { WINDOW_CELLS = 1 << 22, WIDEST_WINDOW = 1 << 18, WIDEST_READ = 1 << 14 };

void scribe_begin(Scribe *scribe, const Export *export, Output *output, double steps,
                  Error *error) {
    *scribe = (Scribe){export, output, error, export_area(export),
                       .step_total = (uint64_t)fmin(steps, 0x1p63)};
}

// However few its rows, a wide window of a tiled maze is slow to carve, so it is read in parts.
// Their margins hold the walls round the window.
static bool fill_window(Scribe *scribe) {
    const Export *export = scribe->export;
    const Quilt parts = quilt_of(scribe->window.area, WIDEST_READ, scribe->window.area.height);
    for (uint64_t i = 0; i < quilt_count(parts); i++) {
        Maze part;
        if (!progress_report(export->progress, scribe->steps, scribe->step_total)) {
            return FAIL_STOPPED(scribe->error);
        }
        if (!source_read(export->source, rect_grown(quilt_piece(parts, i), 1), 0, &part,
                         scribe->error)) {
            return false;
        }
        maze_copy_window(&part, &scribe->window);
        maze_destroy(&part);
    }
    return true;
}

// A window takes whole rows if it can, and then as many as it has room for.
static bool read_window(Scribe *scribe, Cell cell) {
    const Rect area = scribe->area;
    const Rect wanted = area.width <= WIDEST_WINDOW
                            ? (Rect){area.x, cell.y, area.width, WINDOW_CELLS / area.width}
                            : (Rect){cell.x, cell.y, WIDEST_WINDOW, 1};
    maze_destroy(&scribe->window);
    const Source *source = scribe->export->source;
    return maze_create(&scribe->window, source->grid, rect_common(wanted, area), source->planes,
                       scribe->error) &&
           fill_window(scribe);
}

bool scribe_reach(Scribe *scribe, Cell cell, Spot *spot) {
    scribe->stopped = scribe->stopped ||
                      (!rect_contains(scribe->window.area, cell) && !read_window(scribe, cell));
    if (!scribe->stopped && !progress_tick(scribe->export->progress, scribe->steps, scribe->steps,
                                           scribe->step_total)) {
        scribe->stopped = !FAIL_STOPPED(scribe->error);
    }
    scribe->steps++;
    *spot = scribe->stopped ? 0 : maze_spot(&scribe->window, cell);
    return !scribe->stopped;
}

// Closing the output names the cause of a failed write.
static void flush(Scribe *scribe) {
    output_write(scribe->output, scribe->text, scribe->text_length);
    scribe->text_length = 0;
    scribe->stopped |= output_failed(scribe->output);
}

void scribe_put(Scribe *scribe, const char *text) {
    for (; *text; text++) {
        if (scribe->text_length == sizeof scribe->text) {
            flush(scribe);
        }
        scribe->text[scribe->text_length++] = *text;
    }
}

// Several times faster than printf, and most of the output is numbers.
void scribe_put_number(Scribe *scribe, int64_t number) {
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
    scribe_put(scribe, first);
}

bool scribe_end(Scribe *scribe) {
    flush(scribe);
    maze_destroy(&scribe->window);
    return !scribe->stopped;
}
