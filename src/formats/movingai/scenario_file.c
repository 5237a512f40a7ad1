#include "formats/movingai/scenario_file.h"

#include "base/memory.h"
#include "formats/line_stream.h"

#include <ctype.h>
#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_SCENARIOS = 1 << 24, WHOLE_NUMBERS = 6 };

// The map's path may have spaces in it, so the numbers after it are found from the line's end.
static const char *find_numbers(const char *line) {
    const char *cursor = line + strlen(line);
    for (int32_t field = 0; field <= WHOLE_NUMBERS; field++) {
        while (cursor > line && isblank((uint8_t)cursor[-1])) {
            cursor--;
        }
        while (cursor > line && !isblank((uint8_t)cursor[-1])) {
            cursor--;
        }
    }
    return cursor;
}

static bool parse_problem(const char *line, Cell *size, Scenario *scenario) {
    const char *cursor = find_numbers(line);
    int64_t numbers[WHOLE_NUMBERS];
    if (cursor == line ||
        text_take_integers(&cursor, MAX_SIDE, numbers, WHOLE_NUMBERS) != WHOLE_NUMBERS ||
        !isblank((uint8_t)*cursor)) {
        return false;
    }
    char *end = NULL;
    *size = (Cell){numbers[0], numbers[1]};
    *scenario = (Scenario){.start = {numbers[2], numbers[3]},
                           .goal = {numbers[4], numbers[5]},
                           .expected = strtod(cursor, &end)};
    return end != cursor && !*end && isfinite(scenario->expected);
}

static bool add_problem(Scenarios *scenarios, const LineStream *stream, Scenario scenario,
                        Error *error) {
    if (scenarios->count == MOST_SCENARIOS) {
        return FAIL_AT_LINE(stream, error, "there are more problems than the limit of 2^24");
    }
    if (!RESERVE(scenarios->items, scenarios->count, scenarios->capacity)) {
        return FAIL_NO_MEMORY(error);
    }
    scenario.line = stream->number;
    scenarios->items[scenarios->count++] = scenario;
    return true;
}

bool scenario_file_read(Input *input, Rect bounds, Scenarios *scenarios, Error *error) {
    *scenarios = (Scenarios){0};
    LineStream stream;
    line_stream_open(&stream, input);
    int64_t titles = 0;
    while (line_stream_next(&stream, error)) {
        Cell size;
        Scenario scenario;
        if (!parse_problem(stream.text, &size, &scenario)) {
            // The version line is skipped as if it were one more title.
            if (line_stream_is_comment(&stream, scenarios->count > 0) &&
                (scenarios->count > 0 || titles++ <= MOST_TITLE_LINES)) {
                continue;
            }
            return FAIL_AT_LINE(&stream, error,
                                "this is not a problem: BUCKET MAP WIDTH HEIGHT START-X START-Y "
                                "GOAL-X GOAL-Y LENGTH, with tabs or spaces between");
        }
        // Some programs write the width first, and others the height.
        if (!cell_equal(size, (Cell){bounds.width, bounds.height}) &&
            !cell_equal(size, (Cell){bounds.height, bounds.width})) {
            return FAIL_AT_LINE(&stream, error,
                                "this problem is for a map of %" PRId64 "x%" PRId64
                                ", and the one given is %" PRId64 "x%" PRId64,
                                size.x, size.y, bounds.width, bounds.height);
        }
        if (!add_problem(scenarios, &stream, scenario, error)) {
            return false;
        }
    }
    return !stream.failed &&
           (scenarios->count > 0 || FAIL(error, "%s: it lists no problems", input->name));
}

void scenarios_destroy(Scenarios *scenarios) {
    free(scenarios->items);
}
