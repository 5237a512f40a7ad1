#include "formats/route_file.h"

#include "base/output.h"

#include <inttypes.h>
#include <string.h>

enum { WINDOW_RADIUS = 64 };

typedef struct {
    Output *output;
    Numbering numbering;
} Writer;

static void write_waypoint(void *context, Waypoint waypoint) {
    const Writer *writer = context;
    output_print(writer->output, "%s\n", numbering_name(writer->numbering, waypoint.cell).text);
}

bool route_file_write(const Route *route, const Source *source, const char *path, Error *error) {
    Writer writer = {output_open(path, error), source->numbering};
    if (!writer.output) {
        return false;
    }
    route_visit(route, source->bounds, (RouteVisitor){write_waypoint, &writer});
    return output_close(writer.output, true, error);
}

typedef struct {
    const Source *source;
    RouteVerdict *verdict;
    Maze window; // round `here`
    bool begun;
    Cell here;
    Numbering numbering; // the one that the file uses
} Judge;

static bool look_round(Judge *judge, Error *error) {
    if (rect_contains(rect_grown(judge->window.area, -1), judge->here)) {
        return true;
    }
    maze_destroy(&judge->window);
    return source_read(judge->source, rect_grown(rect_of_cell(judge->here), WINDOW_RADIUS), 0,
                       &judge->window, error);
}

// What is wrong with a step, or NULL.
static const char *fault_of_step(const Judge *judge, Cell next) {
    const Maze *window = &judge->window;
    Direction side = 0;
    while (side < grid_directions(window->grid) &&
           !cell_equal(grid_neighbour(window->grid, judge->here, side), next)) {
        side++;
    }
    if (!rect_contains(judge->source->bounds, next)) {
        return "leaves the maze";
    }
    if (side == grid_directions(window->grid)) {
        return cell_equal(next, judge->here) ? "stays where it is"
                                             : "jumps to a cell that is not a neighbour";
    }
    const Spot from = maze_spot(window, judge->here);
    const Spot to = maze_spot(window, next);
    if (maze_is_open(window, from, side)) {
        return NULL;
    }
    if (maze_is_solid(window, to)) {
        return "runs into a wall";
    }
    return maze_is_water(window, from) != maze_is_water(window, to)
               ? "crosses between land and water"
               : "goes through a wall";
}

static void judge_first_cell(Judge *judge, Cell cell) {
    RouteVerdict *verdict = judge->verdict;
    const Cell start = judge->source->ends.start;
    if (!cell_equal(cell, start)) {
        snprintf(verdict->fault, sizeof verdict->fault, "it begins at %s, and the start is %s",
                 numbering_name(judge->numbering, cell).text,
                 numbering_name(judge->numbering, start).text);
    }
}

static void judge_step(Judge *judge, Cell next) {
    RouteVerdict *verdict = judge->verdict;
    const char *fault = fault_of_step(judge, next);
    verdict->step++;
    if (fault) {
        snprintf(verdict->fault, sizeof verdict->fault, "step %" PRIu64 ", from %s to %s, %s",
                 verdict->step, numbering_name(judge->numbering, judge->here).text,
                 numbering_name(judge->numbering, next).text, fault);
    } else {
        verdict->moves++;
        verdict->cost += maze_cost(&judge->window, maze_spot(&judge->window, next));
    }
}

static void judge_ending(Judge *judge) {
    RouteVerdict *verdict = judge->verdict;
    const Ends *ends = &judge->source->ends;
    verdict->legal = judge->begun && ends_is_goal(ends, judge->here);
    if (!judge->begun) {
        snprintf(verdict->fault, sizeof verdict->fault, "it lists no cells");
    } else if (!verdict->legal) {
        snprintf(verdict->fault, sizeof verdict->fault,
                 "it ends at %s after step %" PRIu64 ", and the %sgoal is %s",
                 numbering_name(judge->numbering, judge->here).text, verdict->step,
                 ends->goal_count > 1 ? "nearest " : "",
                 numbering_name(judge->numbering, ends_nearest_goal(ends, judge->here)).text);
    }
}

static bool judge_cell(Judge *judge, const LineStream *stream, WrittenCell written, Error *error) {
    const Source *source = judge->source;
    if (written.hecs && source->grid != GRID_HEX) {
        return FAIL_AT_LINE(stream, error, "a,r,c names a hex, and this maze is square; write x,y");
    }
    const Cell cell = numbering_resolve(source->numbering, written);
    judge->numbering = (Numbering){written.hecs, source->numbering.origin};
    judge->verdict->line = stream->number;
    if (judge->begun && !look_round(judge, error)) {
        return false;
    }
    (judge->begun ? judge_step : judge_first_cell)(judge, cell);
    judge->begun = true;
    judge->here = cell;
    return true;
}

static bool judge_lines(Judge *judge, LineStream *stream, Error *error) {
    int64_t titles = 0;
    while (!judge->verdict->fault[0] && line_stream_next(stream, error)) {
        const char *cursor = stream->text;
        WrittenCell written;
        if (written_cell_take(&cursor, &written) && !cursor[strspn(cursor, " \t,;")]) {
            if (!judge_cell(judge, stream, written, error)) {
                return false;
            }
        } else if (!line_stream_is_remark(stream, judge->begun) ||
                   (!judge->begun && ++titles > MOST_TITLE_LINES)) {
            return FAIL_AT_LINE(stream, error,
                                "'%.40s' is not a cell; a route has one x,y a line, or one "
                                "(a, r, c) with an a of 0 or 1",
                                stream->text);
        }
    }
    return !stream->failed &&
           (judge->begun || titles == 0 ||
            FAIL(error, "%s: no route found in it; expected one x,y or (a, r, c) a line",
                 stream->name));
}

bool route_file_check(Input *input, const Source *source, RouteVerdict *verdict, Error *error) {
    *verdict = (RouteVerdict){.line = 1};
    Judge judge = {.source = source, .verdict = verdict};
    LineStream stream;
    line_stream_open(&stream, input);
    const bool ok = judge_lines(&judge, &stream, error);
    if (ok && !verdict->fault[0]) {
        judge_ending(&judge);
    }
    maze_destroy(&judge.window);
    return ok;
}
