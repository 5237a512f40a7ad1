#include "cli/terminal.h"

#include "base/clock.h"
#include "base/disk.h"
#include "base/text.h"
#include "cli/interrupt.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>

#define QUIET_SECONDS 0.5 // quick work shows nothing
#define REDRAW_SECONDS 0.1

__attribute__((format(PRINTF_DIALECT, 3, 0))) static void
write_line(FILE *stream, const char *prefix, const char *format, va_list arguments) {
    char line[4096];
    char clean[sizeof line];
    vsnprintf(line, sizeof line, format, arguments);
    text_clean(clean, sizeof clean, line, false);
    fprintf(stream, "%s%s\n", prefix, clean);
    fflush(stream);
}

void terminal_print(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    write_line(stdout, "", format, arguments);
    va_end(arguments);
}

void terminal_say(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    write_line(stderr, "mazewalk: ", format, arguments);
    va_end(arguments);
}

static struct {
    const char *activity;
    double began, next_draw;
    int width; // the most that has been drawn
} meter;

static ShortText time_left(double seconds) {
    ShortText left = {""};
    if (seconds < 100) {
        text_append(left.text, sizeof left.text, "%.0f s", ceil(seconds));
    } else if (seconds < 6000) {
        text_append(left.text, sizeof left.text, "%.0f min", seconds / 60);
    } else {
        text_append(left.text, sizeof left.text, "%.3g hours", seconds / 3600);
    }
    return left;
}

static bool draw_meter(void *context, double share_done) {
    (void)context;
    const double now = clock_seconds();
    if (now >= meter.next_draw && share_done > 0) {
        char line[128];
        const int length = snprintf(
            line, sizeof line, "%s %3.0f%%, about %s left", meter.activity, share_done * 100,
            time_left((now - meter.began) * (1 - share_done) / share_done).text);
        meter.width = (int)max_i64(meter.width, length);
        fprintf(stderr, "\r%-*s", meter.width, line);
        fflush(stderr);
        meter.next_draw = now + REDRAW_SECONDS;
    }
    return !interrupt_is_waiting();
}

Progress terminal_progress(const char *activity) {
    meter.activity = activity;
    meter.began = clock_seconds();
    meter.next_draw = meter.began + QUIET_SECONDS;
    return disk_is_terminal(stderr) ? (Progress){draw_meter, NULL} : interrupt_progress();
}

void terminal_progress_end(void) {
    if (meter.width > 0) {
        fprintf(stderr, "\r%*s\r", meter.width, "");
        fflush(stderr);
        meter.width = 0;
    }
}
