// Where corridors are one cell wide, the line joins the cells' middles and rounds its corners.
//
// Where they are many tiles wide, a shortest route hugs the walls in steps. It is treated as an
// elastic band: each point is pushed away from the walls, and pulled toward its neighbours. A point
// moves only if its two segments stay on the floor, so the line cannot come to cross a wall.
#include "formats/original/route_line.h"

#include "base/memory.h"
#include "formats/original/clearance.h"

#include <stdlib.h>

enum { LEAST_WIDE_CORRIDOR = 3, WIDEST_CORRIDOR = 255, MOST_SMOOTHING_PASSES = 300 };

static bool add_point(RouteLine *line, Vec2d at, double clearance) {
    if (!RESERVE(line->points, line->count, line->capacity)) {
        return false;
    }
    line->points[line->count++] = (LinePoint){at, clearance};
    return true;
}

static Vec2d between(Vec2d from, Vec2d to, double share) {
    return (Vec2d){from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share};
}

static double distance(Vec2d a, Vec2d b) {
    return sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

typedef struct {
    RouteLine *line;
    bool failed;
} Gatherer;

static void add_waypoint(void *context, Waypoint waypoint) {
    Gatherer *gatherer = context;
    const Vec2d middle = {(double)waypoint.cell.x + 0.5, (double)waypoint.cell.y + 0.5};
    gatherer->failed |= !add_point(gatherer->line, middle, 0.5);
}

// How many cells lie in a straight line through `cell` with no wall between them.
static int64_t open_run(const Maze *maze, Cell cell, Direction way) {
    int64_t length = 1;
    for (int32_t side = 0; side < 2; side++, way = grid_opposite(GRID_SQUARE, way)) {
        for (CellIndex at = maze_index(maze, cell);
             length < WIDEST_CORRIDOR && maze_is_open(maze, at, way); length++) {
            at = maze_next(maze, at, way);
        }
    }
    return length;
}

// The median along the route.
static int64_t corridor_width(const Maze *maze, const RouteLine *line) {
    size_t counts[WIDEST_CORRIDOR + 1] = {0};
    for (size_t i = 0; i < line->count; i++) {
        const Cell cell = {(int64_t)line->points[i].at.x, (int64_t)line->points[i].at.y};
        counts[min_i64(open_run(maze, cell, EAST), open_run(maze, cell, SQUARE_SOUTH))]++;
    }
    int64_t width = 1;
    for (size_t narrower = counts[1]; 2 * narrower < line->count; narrower += counts[width]) {
        width++;
    }
    return width;
}

// Replaces `line` with `better`, or if that could not be made whole, keeps it.
static bool replace(RouteLine *line, RouteLine *better, bool is_whole) {
    free(is_whole ? line->points : better->points);
    *line = is_whole ? *better : *line;
    return is_whole;
}

// Each corner becomes a parabola from the middle of one edge of its cell to that of the next.
static bool round_corners(RouteLine *line) {
    enum { STEPS = 6 };
    RouteLine rounded = {0};
    bool ok = add_point(&rounded, line->points[0].at, 0.5);
    for (size_t i = 1; ok && i + 1 < line->count; i++) {
        const Vec2d corner = line->points[i].at;
        const Vec2d in = between(line->points[i - 1].at, corner, 0.5);
        const Vec2d out = between(corner, line->points[i + 1].at, 0.5);
        if (in.x == out.x || in.y == out.y) {
            ok = add_point(&rounded, corner, 0.5);
            continue;
        }
        for (int32_t step = 0; ok && step <= STEPS; step++) {
            const double share = (double)step / STEPS;
            ok = add_point(&rounded,
                           between(between(in, corner, share), between(corner, out, share), share),
                           0.5);
        }
    }
    return replace(line, &rounded,
                   ok && add_point(&rounded, line->points[line->count - 1].at, 0.5));
}

// Keeps the points about a cell apart, as the band stretches in some places and bunches in others.
static bool respace(RouteLine *line, const Clearance *clearance) {
    RouteLine even = {0};
    bool ok = add_point(&even, line->points[0].at, 0);
    for (size_t i = 1; ok && i < line->count; i++) {
        const Vec2d last = even.points[even.count - 1].at;
        const Vec2d here = line->points[i].at;
        if (distance(last, here) > 1.5) {
            ok = add_point(&even, between(last, here, 0.5), 0);
        } else if (i + 1 < line->count && distance(last, line->points[i + 1].at) < 1.3 &&
                   clearance_is_free(clearance, last, line->points[i + 1].at)) {
            continue;
        }
        ok = ok && add_point(&even, here, 0);
    }
    return replace(line, &even, ok);
}

static void move_if_free(LinePoint *point, Vec2d to, const Clearance *clearance) {
    if (clearance_is_free(clearance, point[-1].at, to) &&
        clearance_is_free(clearance, to, point[1].at)) {
        point->at = to;
    }
}

// Nothing pushes a point that is `far_enough` from the walls, so the line goes straight across a
// hall.
static void push_from_walls(RouteLine *line, const Clearance *clearance, double far_enough) {
    for (LinePoint *point = line->points + 1; point + 1 < line->points + line->count; point++) {
        const Vec2d before = point[-1].at;
        const Vec2d after = point[1].at;
        const double span = fmax(distance(before, after), 1e-6);
        const Vec2d across = {(before.y - after.y) / span, (after.x - before.x) / span};
        const Vec2d middle = between(point->at, between(before, after, 0.5), 0.7);
        const double slope =
            fmin(clearance_at(clearance, vec2d_add_scaled(middle, across, 0.5)), far_enough) -
            fmin(clearance_at(clearance, vec2d_add_scaled(middle, across, -0.5)), far_enough);
        move_if_free(point, vec2d_add_scaled(middle, across, 0.3 * slope), clearance);
    }
}

// The middle of a corridor has kinks at its corners and forks. Smoothing them may cost a point a
// part of its clearance.
static void smooth(RouteLine *line, const Clearance *clearance, int64_t passes) {
    for (size_t i = 0; i < line->count; i++) {
        line->points[i].clearance = clearance_at(clearance, line->points[i].at);
    }
    for (int64_t pass = 0; pass < passes; pass++) {
        for (LinePoint *point = line->points + 1; point + 1 < line->points + line->count; point++) {
            const Vec2d to = between(point->at, between(point[-1].at, point[1].at, 0.5), 0.5);
            if (clearance_at(clearance, to) >= 0.7 * point->clearance) {
                move_if_free(point, to, clearance);
            }
        }
    }
}

static bool relax(RouteLine *line, const Maze *maze, int64_t width, Error *error) {
    Clearance clearance;
    bool ok = clearance_create(&clearance, maze, error);
    for (int64_t pass = 0; ok && pass < 4 * width + 16; pass++) {
        push_from_walls(line, &clearance, 0.75 * (double)width);
        ok = pass % 2 == 0 || respace(line, &clearance) || FAIL_NO_MEMORY(error);
    }
    if (ok) {
        smooth(line, &clearance, min_i64(2 + width * width / 4, MOST_SMOOTHING_PASSES));
    }
    for (size_t i = 0; ok && i < line->count; i++) {
        line->points[i].clearance = clearance_at(&clearance, line->points[i].at);
    }
    clearance_destroy(&clearance);
    return ok;
}

// How many pixels a cell is across at this place, the narrower way.
static double cell_size_at(const PictureOrigin *origin, Vec2d at) {
    const Vec2d here = picture_origin_to_pixels(origin, at);
    return fmin(distance(here, picture_origin_to_pixels(origin, (Vec2d){at.x + 1, at.y})),
                distance(here, picture_origin_to_pixels(origin, (Vec2d){at.x, at.y + 1})));
}

static void move_to_pixels(RouteLine *line, const PictureOrigin *origin, int64_t width) {
    line->usual_clearance =
        cell_size_at(origin, line->points[line->count / 2].at) * (double)width / 2;
    for (LinePoint *point = line->points; point < line->points + line->count; point++) {
        point->clearance *= cell_size_at(origin, point->at);
        point->at = picture_origin_to_pixels(origin, point->at);
    }
}

static Vec2d fault_among_cells(RoomSide fault) {
    const Cell beyond = fault.side == NO_DIRECTION
                            ? fault.cell
                            : grid_neighbour(GRID_SQUARE, fault.cell, fault.side);
    return (Vec2d){(double)(fault.cell.x + beyond.x + 1) / 2,
                   (double)(fault.cell.y + beyond.y + 1) / 2};
}

bool route_line_create(RouteLine *line, const Export *export, Error *error) {
    const Source *source = export->source;
    *line = (RouteLine){0};
    Gatherer gatherer = {line, false};
    if (!export_visit_route(export, source->bounds,
                            (RouteVisitor){add_waypoint, &gatherer, &gatherer.failed}, error)) {
        return false;
    }
    if (gatherer.failed || line->count == 0) {
        return !gatherer.failed || FAIL_NO_MEMORY(error);
    }
    const Maze *maze = source_cells(source);
    const int64_t width = source->block_walls ? corridor_width(maze, line) : 1;
    const bool curves_would_show = cell_size_at(&source->picture, line->points[0].at) >= 3;
    const bool ok = width >= LEAST_WIDE_CORRIDOR
                        ? relax(line, maze, width, error)
                        : !curves_would_show || round_corners(line) || FAIL_NO_MEMORY(error);
    move_to_pixels(line, &source->picture, width);
    if (export->fault) {
        line->has_fault = true;
        line->fault = picture_origin_to_pixels(&source->picture, fault_among_cells(*export->fault));
    }
    return ok;
}
