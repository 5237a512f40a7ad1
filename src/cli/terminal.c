#include "cli/terminal.h"

#include "base/clock.h"
#include "base/disk.h"
#include "base/text.h"
#include "cli/interrupt.h"

#include <assert.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#define QUIET_SECONDS 0.5 // quick work shows nothing
#define REDRAW_SECONDS 0.1

static struct {
    const char *activity; // NULL while no slow work is running
    double began;
    double next_draw;
    int width;                        // of the longest line drawn, which must be erased
    uint64_t maze_number, maze_count; // in a series; else 0
    double series_began;
} meter;

static void erase_meter(void) {
    if (meter.width > 0) {
        fprintf(stderr, "\r%*s\r", meter.width, "");
        fflush(stderr);
        meter.width = 0;
    }
}

__attribute__((format(PRINTF_DIALECT, 3, 0))) static void
write_line(FILE *stream, const char *prefix, const char *format, va_list arguments) {
    char line[4096];
    char clean[sizeof line];
    vsnprintf(line, sizeof line, format, arguments);
    text_clean(clean, sizeof clean, line, false);
    erase_meter();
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

void terminal_relay(const char *first_name, const char *second_name, const char *line) {
    char whole[8192] = "";
    char clean[3 * sizeof whole];
    const char *const names[] = {first_name, second_name};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        if (names[i]) {
            text_append(whole, sizeof whole, "%s: ", names[i]);
        }
    }
    text_append(whole, sizeof whole, "%s", line);
    // Tabs lay out a table, and can do no harm.
    size_t used = 0;
    for (char *piece = whole; piece; used += strlen(clean + used)) {
        char *tab = strchr(piece, '\t');
        if (tab) {
            *tab = '\0';
        }
        text_clean(clean + used, sizeof clean - used, piece, false);
        text_append(clean + used, sizeof clean - used, "%c", tab ? '\t' : '\n');
        piece = tab ? tab + 1 : NULL;
    }
    fputs(clean, stderr);
    fflush(stderr);
}

static ShortText duration(double seconds) {
    ShortText words = {""};
    if (seconds < 100) {
        text_append(words.text, sizeof words.text, "%.0f s", ceil(seconds));
    } else if (seconds < 6000) {
        text_append(words.text, sizeof words.text, "%.0f min", seconds / 60);
    } else {
        text_append(words.text, sizeof words.text, "%.3g hours", seconds / 3600);
    }
    return words;
}

static void append_time_left(char *line, size_t size, double seconds, double share_done) {
    if (share_done > 0) {
        text_append(line, size, ", about %s left",
                    duration(seconds * (1 - share_done) / share_done).text);
    } else {
        text_append(line, size, ", %s so far", duration(seconds).text);
    }
}

static bool draw_meter(void *context, double share_done) {
    (void)context;
    const double now = clock_seconds();
    if (now < meter.next_draw) {
        return !interrupt_is_waiting();
    }
    char line[160] = "";
    if (meter.maze_count > 0) {
        text_append(line, sizeof line, "maze %s of %s", text_grouped(meter.maze_number).text,
                    text_grouped(meter.maze_count).text);
        append_time_left(line, sizeof line, now - meter.series_began,
                         (double)(meter.maze_number - 1) / (double)meter.maze_count);
    }
    if (meter.activity && now >= meter.began + QUIET_SECONDS) {
        text_append(line, sizeof line, "%s%s %3.0f%%", line[0] ? "; " : "", meter.activity,
                    share_done * 100);
        append_time_left(line, sizeof line, now - meter.began, share_done);
    }
    meter.width = (int)max_i64(meter.width, (int64_t)strlen(line));
    if (meter.width > 0) {
        fprintf(stderr, "\r%-*s", meter.width, line);
        fflush(stderr);
    }
    meter.next_draw = now + REDRAW_SECONDS;
    return !interrupt_is_waiting();
}

Progress terminal_progress(const char *activity) {
    meter.activity = activity;
    meter.began = clock_seconds();
    return disk_is_terminal(stderr) ? (Progress){draw_meter, NULL} : interrupt_progress();
}

void terminal_progress_end(void) {
    meter.activity = NULL;
    if (meter.maze_count == 0) {
        erase_meter();
    }
}

void terminal_series_at(uint64_t number, uint64_t count) {
    assert(number >= 1 && number <= count);
    if (number == 1) {
        meter.series_began = clock_seconds();
        meter.next_draw = meter.series_began + QUIET_SECONDS;
    }
    meter.maze_number = number;
    meter.maze_count = count > 1 ? count : 0;
    if (disk_is_terminal(stderr)) {
        draw_meter(NULL, 0);
    }
}

void terminal_series_end(void) {
    meter.maze_count = 0;
    terminal_progress_end();
}
