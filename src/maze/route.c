#include "maze/route.h"

#include "base/memory.h"

#include <stdlib.h>

enum { LEG_CELLS = 256 };

bool route_create(Route *route, Grid grid, int64_t moves, Error *error) {
    *route = (Route){
        .grid = grid,
        .moves = moves,
        .directions = memory_zeroed(nibbles_byte_count(moves), 1),
        .legs = memory_zeroed((uint64_t)(moves / LEG_CELLS + 1), sizeof(RouteLeg)),
    };
    if (!route->directions || !route->legs) {
        route_destroy(route);
        return FAIL_NO_MEMORY(error);
    }
    return true;
}

void route_lay(Route *route, Cell first) {
    Cell cell = first;
    for (int64_t begin = 0; begin <= route->moves; begin += LEG_CELLS) {
        RouteLeg *leg = &route->legs[begin / LEG_CELLS];
        leg->first = cell;
        Cell least = cell;
        Cell most = cell;
        for (int64_t move = begin; move < min_i64(begin + LEG_CELLS, route->moves); move++) {
            cell = grid_neighbour(route->grid, cell, route_move(route, move));
            least = (Cell){min_i64(least.x, cell.x), min_i64(least.y, cell.y)};
            most = (Cell){max_i64(most.x, cell.x), max_i64(most.y, cell.y)};
        }
        leg->bounds = rect_including(rect_of_cell(least), most);
    }
}

void route_destroy(Route *route) {
    free(route->directions);
    free(route->legs);
    *route = (Route){0};
}

static void visit_leg(const Route *route, int64_t begin, Rect area, RouteVisitor visitor) {
    Cell cell = route->legs[begin / LEG_CELLS].first;
    for (int64_t move = begin; move < min_i64(begin + LEG_CELLS, route->moves + 1); move++) {
        const Direction onward = move < route->moves ? route_move(route, move) : NO_DIRECTION;
        if (rect_contains(area, cell)) {
            const Direction back =
                move > 0 ? grid_opposite(route->grid, route_move(route, move - 1)) : NO_DIRECTION;
            const double progress = route->moves ? (double)move / (double)route->moves : 0;
            visitor.visit(visitor.context, (Waypoint){cell, back, onward, progress});
        }
        if (onward != NO_DIRECTION) {
            cell = grid_neighbour(route->grid, cell, onward);
        }
    }
}

void route_visit(const Route *route, Rect area, RouteVisitor visitor) {
    for (int64_t begin = 0;
         route->legs && begin <= route->moves && !route_visitor_has_stopped(visitor);
         begin += LEG_CELLS) {
        if (rect_overlaps(route->legs[begin / LEG_CELLS].bounds, area)) {
            visit_leg(route, begin, area, visitor);
        }
    }
}
