// Follows the cells of a route file through a maze, as far as its first wrong step.
#include "base/memory.h"
#include "formats/route_file.h"
#include "formats/route_reader.h"

#include <inttypes.h>
#include <stdlib.h>

enum { WINDOW_RADIUS = 64 };

typedef struct {
    const Source *source;
    RouteVerdict *verdict;
    Maze window; // the part of the maze round `here`
    bool begun;
    Cell here;
    WrittenCell written; // the latest cell
    Numbering numbering; // the one that the file uses

    bool keeps_moves; // the legal ones
    Direction *moves;
    size_t move_capacity;
} RouteChecker;

static bool is_in_maze(const Source *source, Cell cell) {
    return rect_contains(source->bounds, cell) &&
           room_kind_is_cell(plan_room_kind(source->plan, cell));
}

static bool load_window(RouteChecker *checker, Error *error) {
    if (rect_contains(rect_grown(checker->window.area, -1), checker->here)) {
        return true;
    }
    maze_destroy(&checker->window);
    return source_read(checker->source, rect_grown(rect_of_cell(checker->here), WINDOW_RADIUS), 0,
                       &checker->window, error);
}

// What is wrong with a step, or NULL.
static const char *fault_of_step(const RouteChecker *checker, Cell next) {
    const Maze *window = &checker->window;
    const FloorPlan *plan = checker->source->plan;
    const Direction side = plan_side_toward(plan, checker->here, next);
    if (!is_in_maze(checker->source, next)) {
        return "leaves the maze";
    }
    if (side == NO_DIRECTION) {
        return cell_equal(next, checker->here) ? "stays where it is"
                                               : "jumps to a cell that is not a neighbour";
    }
    const CellIndex from = maze_index(window, checker->here);
    const CellIndex to = maze_index(window, next);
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

// As it was written, since a cell that is on no level has no other name.
static CellName latest_name(const RouteChecker *checker, Cell cell) {
    return checker->numbering.hecs ? numbering_name(checker->numbering, cell)
                                   : written_cell_name(checker->written);
}

// Where to point for a wrong step from the last legal cell.
static RoomSide place_of_fault(const RouteChecker *checker, Cell next) {
    const FloorPlan *plan = checker->source->plan;
    const Cell last = checker->verdict->last;
    const Direction side =
        (Direction)(checker->begun ? plan_side_toward(plan, last, next) : NO_DIRECTION);
    const bool jumps = side == NO_DIRECTION && is_in_maze(checker->source, next);
    return (RoomSide){jumps ? next : last, side};
}

static void check_first_cell(RouteChecker *checker, Cell cell) {
    RouteVerdict *verdict = checker->verdict;
    const Cell start = checker->source->ends.start;
    if (!cell_equal(cell, start)) {
        snprintf(verdict->fault, sizeof verdict->fault, "it begins at %s, and the start is %s",
                 latest_name(checker, cell).text, numbering_name(checker->numbering, start).text);
    }
}

static void check_step(RouteChecker *checker, Cell next) {
    RouteVerdict *verdict = checker->verdict;
    const char *fault = fault_of_step(checker, next);
    verdict->step++;
    if (fault) {
        snprintf(verdict->fault, sizeof verdict->fault, "step %" PRIu64 ", from %s to %s, %s",
                 verdict->step, numbering_name(checker->numbering, checker->here).text,
                 latest_name(checker, next).text, fault);
    } else {
        verdict->last = next;
        verdict->moves++;
        verdict->cost += maze_cost(&checker->window, maze_index(&checker->window, next));
    }
}

static void check_ending(RouteChecker *checker) {
    RouteVerdict *verdict = checker->verdict;
    const Ends *ends = &checker->source->ends;
    verdict->fault_at = (RoomSide){verdict->last, NO_DIRECTION};
    verdict->legal = checker->begun && ends_is_goal(ends, checker->here);
    if (!checker->begun) {
        snprintf(verdict->fault, sizeof verdict->fault, "it lists no cells");
    } else if (!verdict->legal) {
        snprintf(verdict->fault, sizeof verdict->fault,
                 "it ends at %s after step %" PRIu64 ", and the %sgoal is %s",
                 numbering_name(checker->numbering, checker->here).text, verdict->step,
                 ends->goal_count > 1 ? "nearest " : "",
                 numbering_name(checker->numbering, ends_nearest_goal(ends, checker->here)).text);
    }
}

static bool keep_move(RouteChecker *checker, Cell next, Error *error) {
    const size_t index = (size_t)checker->verdict->moves - 1;
    if (!RESERVE(checker->moves, index, checker->move_capacity)) {
        return FAIL_NO_MEMORY(error);
    }
    checker->moves[index] = plan_side_toward(checker->source->plan, checker->here, next);
    return true;
}

static bool check_cell(RouteChecker *checker, const LineStream *stream, WrittenCell written,
                       Error *error) {
    const Source *source = checker->source;
    Error cause;
    if (!numbering_check_form(source->numbering, source->plan->shape.tessellation, written,
                              &cause)) {
        return FAIL_AT_LINE(stream, error, "%s", cause.message);
    }
    const Cell cell = numbering_resolve(source->numbering, written);
    checker->numbering = source->numbering;
    checker->numbering.hecs = numbering_takes_as_hecs(source->numbering, written);
    checker->written = written;
    checker->verdict->line = stream->number;
    if (checker->begun && !load_window(checker, error)) {
        return false;
    }
    (checker->begun ? check_step : check_first_cell)(checker, cell);
    if (checker->verdict->fault[0]) {
        checker->verdict->fault_at = place_of_fault(checker, cell);
    } else if (checker->begun && checker->keeps_moves && !keep_move(checker, cell, error)) {
        return false;
    }
    checker->begun = true;
    checker->here = cell;
    return true;
}

static bool check_input(RouteChecker *checker, Input *input, Error *error) {
    *checker->verdict = (RouteVerdict){.line = 1, .last = checker->source->ends.start};
    RouteReader reader;
    route_reader_open(&reader, input);
    WrittenCell written;
    bool ok = true;
    while (ok && !checker->verdict->fault[0] && route_reader_next(&reader, &written, error)) {
        ok = check_cell(checker, &reader.stream, written, error);
    }
    ok = ok && !reader.stream.failed;
    if (ok && !checker->verdict->fault[0]) {
        check_ending(checker);
    }
    maze_destroy(&checker->window);
    return ok;
}

bool route_file_check(Input *input, const Source *source, RouteVerdict *verdict, Error *error) {
    return check_input(&(RouteChecker){.source = source, .verdict = verdict}, input, error);
}

Position route_fault_position(const RouteVerdict *verdict, const FloorPlan *plan) {
    const RoomSide at = verdict->fault_at;
    const Room room = plan_room(plan, at.cell, at.cell);
    return (Position){at.cell, at.side == NO_DIRECTION
                                   ? room.centre
                                   : edge_point(room_edge(&room, at.side), 0.5f)};
}

static bool read_given_route(GivenRoute *given, Input *input, const Source *source, Error *error) {
    RouteChecker checker = {.source = source, .verdict = &given->verdict, .keeps_moves = true};
    snprintf(given->name, sizeof given->name, "%s", input->name);
    const bool ok = check_input(&checker, input, error) &&
                    route_from_moves(&given->route, source->plan, source->ends.start, checker.moves,
                                     (size_t)given->verdict.moves, error);
    free(checker.moves);
    return ok;
}

GivenRoute *given_route_read(const char *path, const Source *source, Error *error) {
    Input input;
    if (!input_open(&input, path, error)) {
        return NULL;
    }
    GivenRoute *given = calloc(1, sizeof *given);
    if (!(given ? read_given_route(given, &input, source, error) : FAIL_NO_MEMORY(error))) {
        free(given);
        given = NULL;
    }
    input_close(&input);
    return given;
}

void given_route_destroy(GivenRoute *given) {
    if (given) {
        route_destroy(&given->route);
        free(given);
    }
}
