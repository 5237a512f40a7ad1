#include "formats/scan.h"

#include <math.h>

enum { WINDOW_CELLS = 1 << 22, WIDEST_WINDOW = 1 << 18 };

void scan_begin(Scan *scan, const Export *export, Output *output, double steps, Error *error) {
    *scan = (Scan){export, output, error, export_area(export),
                   .step_total = (uint64_t)fmin(steps, 0x1p63)};
}

// A window takes whole rows if it can, and then as many as it has room for.
static bool read_window(Scan *scan, Cell cell) {
    const Rect area = scan->area;
    const Rect wanted = area.width <= WIDEST_WINDOW
                            ? (Rect){area.x, cell.y, area.width, WINDOW_CELLS / area.width}
                            : (Rect){cell.x, cell.y, WIDEST_WINDOW, 1};
    maze_destroy(&scan->window);
    return source_read(scan->export->source, rect_common(wanted, area), 0, &scan->window,
                       scan->error);
}

bool scan_to(Scan *scan, Cell cell, Spot *spot) {
    scan->stopped =
        scan->stopped || (!rect_contains(scan->window.area, cell) && !read_window(scan, cell));
    if (!scan->stopped &&
        !progress_tick(scan->export->progress, scan->steps, scan->steps, scan->step_total)) {
        scan->stopped = !FAIL_STOPPED(scan->error);
    }
    scan->steps++;
    *spot = scan->stopped ? 0 : maze_spot(&scan->window, cell);
    return !scan->stopped;
}

// Closing the output names the cause of a failed write.
static void flush(Scan *scan) {
    output_write(scan->output, scan->text, scan->text_length);
    scan->text_length = 0;
    scan->stopped |= output_failed(scan->output);
}

void scan_put(Scan *scan, const char *text) {
    for (; *text; text++) {
        if (scan->text_length == sizeof scan->text) {
            flush(scan);
        }
        scan->text[scan->text_length++] = *text;
    }
}

// Several times faster than printf, and most of the output is numbers.
void scan_put_number(Scan *scan, int64_t number) {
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
    scan_put(scan, first);
}

bool scan_end(Scan *scan) {
    flush(scan);
    maze_destroy(&scan->window);
    return !scan->stopped;
}
