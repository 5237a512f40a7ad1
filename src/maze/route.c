#include "maze/route.h"

#include "base/memory.h"

#include <stdlib.h>

enum { SECTION_CELLS = 256 };

bool route_create(Route *route, const FloorPlan *plan, int64_t moves, Error *error) {
    *route = (Route){
        .plan = plan,
        .moves = moves,
        .directions = memory_zeroed(nibbles_byte_count(moves), 1),
        .sections = memory_zeroed((uint64_t)(moves / SECTION_CELLS + 1), sizeof(RouteSection)),
    };
    if (!route->directions || !route->sections) {
        route_destroy(route);
        return FAIL_NO_MEMORY(error);
    }
    return true;
}

void route_finish(Route *route, Cell first) {
    const Grid grid = plan_is_lattice(route->plan) ? plan_grid(route->plan) : NO_GRID;
    Portal here = {first, NO_DIRECTION};
    for (int64_t begin = 0; begin <= route->moves; begin += SECTION_CELLS) {
        RouteSection *section = &route->sections[begin / SECTION_CELLS];
        section->first = here;
        Cell least = here.cell;
        Cell most = here.cell;
        const int64_t end = min_i64(begin + SECTION_CELLS, route->moves);
        Cell cell = here.cell;
        for (int64_t move = begin; move < end; move++) {
            const Direction side = route_move(route, move);
            // Only a section's last move needs the side that leads back.
            if (grid != NO_GRID && move + 1 < end) {
                cell = grid_neighbour(grid, cell, side);
            } else {
                here = plan_portal(route->plan, cell, side);
                cell = here.cell;
            }
            least = (Cell){min_i64(least.x, cell.x), min_i64(least.y, cell.y)};
            most = (Cell){max_i64(most.x, cell.x), max_i64(most.y, cell.y)};
        }
        section->bounds = rect_including(rect_of_cell(least), most);
    }
}

bool route_from_moves(Route *route, const FloorPlan *plan, Cell first, const Direction *moves,
                      size_t count, Error *error) {
    if (!route_create(route, plan, (int64_t)count, error)) {
        return false;
    }
    for (size_t i = 0; i < count; i++) {
        route_set_move(route, (int64_t)i, moves[i]);
    }
    route_finish(route, first);
    return true;
}

void route_destroy(Route *route) {
    free(route->directions);
    free(route->sections);
    *route = (Route){0};
}

static void visit_section(const Route *route, int64_t begin, Rect area, RouteVisitor visitor) {
    Portal here = route->sections[begin / SECTION_CELLS].first;
    for (int64_t move = begin; move < min_i64(begin + SECTION_CELLS, route->moves + 1); move++) {
        const Direction onward = move < route->moves ? route_move(route, move) : NO_DIRECTION;
        if (rect_contains(area, here.cell)) {
            const double progress = route->moves ? (double)move / (double)route->moves : 0;
            visitor.visit(visitor.context, (Waypoint){here.cell, here.back, onward, progress});
        }
        if (onward != NO_DIRECTION) {
            here = plan_portal(route->plan, here.cell, onward);
        }
    }
}

void route_visit(const Route *route, Rect area, RouteVisitor visitor) {
    for (int64_t begin = 0;
         route->sections && begin <= route->moves && !route_visitor_has_stopped(visitor);
         begin += SECTION_CELLS) {
        if (rect_overlaps(route->sections[begin / SECTION_CELLS].bounds, area)) {
            visit_section(route, begin, area, visitor);
        }
    }
}
