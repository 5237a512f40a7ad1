#include "game/algorithms/search_area.h"

#include "open/memory_source.h"

typedef struct {
    Rect area;
    Cell last;
    bool has_left;
} Exit;

static void follow_to_exit(void *context, Waypoint waypoint) {
    Exit *exit = context;
    exit->has_left |= !rect_contains(exit->area, waypoint.cell);
    exit->last = exit->has_left ? exit->last : waypoint.cell;
}

Source *search_area_create(Source *source, Cell player, Error *error) {
    if (source_is_in_memory(source)) {
        return source_retain(source);
    }
    if (!source_reaches_goal(source, player)) {
        FAIL(error, "in a maze this large a solver needs the route to aim for, and none is known");
        return NULL;
    }
    const Rect area =
        rect_common(rect_grown(rect_of_cell(player), SEARCH_AREA_RADIUS), source->bounds);
    Exit exit = {area, player, false};
    source_visit_way(source, player, (uint64_t)(area.width * area.height),
                     (RouteVisitor){follow_to_exit, &exit, NULL});
    Maze cells;
    Ends ends = {0};
    ends_set_start(&ends, player);
    if (!ends_add_goal(&ends, exit.last, error) || !source_read(source, area, 0, &cells, error)) {
        ends_destroy(&ends);
        return NULL;
    }
    maze_detach_window(&cells);
    return memory_source_create(&cells, &ends, source->block_walls, error);
}
