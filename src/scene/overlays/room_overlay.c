#include "scene/overlays/room_overlay.h"

#include "base/memory.h"
#include "scene/overlays/overlay_animation.h"

#include <stdlib.h>

#define WIDEST_SWERVE 0.9f // of a corridor that one can see along; a row of triangles is one

enum { GLIMPSED = 1 << MAX_DIRECTIONS, STOOD_IN = GLIMPSED << 1 };

static void drop_plane(uint8_t **plane) {
    free(*plane);
    *plane = NULL;
}

static bool need_plane(uint8_t **plane, const Maze *maze, Error *error) {
    *plane = *plane ? *plane : memory_zeroed((uint64_t)maze->index_count, 1);
    return *plane || FAIL_NO_MEMORY(error);
}

void room_overlay_destroy(const RoomOverlay *rooms) {
    free(rooms->route.signs);
    free(rooms->found.signs);
    free(rooms->trail);
}

// Draws the way from a cell until it meets the line that is there already, or ends at a goal.
static CellIndex draw_to_line(const Source *source, uint8_t *signs, CellIndex index,
                              Direction *back) {
    const Maze *maze = source_cells(source);
    Direction moves[64];
    for (size_t move = 0, count = 0; signs[index] == 0; move++) {
        if (move == count) {
            count = source_next_moves(source, maze_cell(maze, index), moves, COUNT_OF(moves));
            move = 0;
        }
        signs[index] = sign_line(*back, count > 0 ? moves[move] : NO_DIRECTION);
        if (count > 0) {
            *back = maze_back(maze, index, moves[move]);
            index = maze_next(maze, index, moves[move]);
        }
    }
    return index;
}

// The best ways from all cells form a tree, so a new one differs from the last only until they
// meet.
bool room_overlay_draw_route(Overlay *overlay, const Cell *from, Error *error) {
    const Maze *maze = source_cells(overlay->source);
    RoomLine *route = &overlay->rooms.route;
    CellIndex stale = route->signs ? route->first : 0;
    overlay->route_revision++;
    if (!from) {
        drop_plane(&route->signs);
        return true;
    }
    if (!need_plane(&route->signs, maze, error)) {
        return false;
    }
    route->first = maze_index(maze, *from);
    Direction back = NO_DIRECTION;
    const CellIndex meeting = draw_to_line(overlay->routes, route->signs, route->first, &back);
    while (stale != 0 && stale != meeting) {
        const CellIndex next = room_line_next(*route, maze, stale);
        route->signs[stale] = 0;
        stale = next;
    }
    route->signs[meeting] = sign_line(back, sign_onward(route->signs[meeting]));
    return true;
}

// The open side of a cell that keeps closest to a line of sight from the centre of `from`.
static Direction side_ahead(const Maze *maze, Cell from, Point heading, CellIndex index) {
    const float depth = point_dot(heading, plan_centre(maze->plan, from, maze_cell(maze, index)));
    Direction ahead = NO_DIRECTION;
    float least_swerve = WIDEST_SWERVE;
    for (Direction side = 0; side < maze_sides(maze); side++) {
        if (maze_is_open(maze, index, side)) {
            const Point next =
                plan_centre(maze->plan, from, maze_cell(maze, maze_next(maze, index, side)));
            const float swerve = fabsf(point_cross(heading, next));
            if (point_dot(heading, next) > depth && swerve < least_swerve) {
                ahead = side;
                least_swerve = swerve;
            }
        }
    }
    return ahead;
}

static void look_along(const Maze *maze, uint8_t *trail, Cell from, Direction side) {
    CellIndex index = maze_index(maze, from);
    const Point first = plan_centre(maze->plan, from, plan_portal(maze->plan, from, side).cell);
    const Point heading = point_scale(first, 1 / point_length(first));
    for (int32_t seen = 0; seen < FURTHEST_SEEN && side != NO_DIRECTION; seen++) {
        index = maze_next(maze, index, side);
        trail[index] |= GLIMPSED;
        // The head of a stair is as far as one can see from its foot, and the other way round.
        const bool is_stair = plan_room_kind(maze->plan, maze_cell(maze, index)) == ROOM_STAIR;
        side = is_stair ? NO_DIRECTION : side_ahead(maze, from, heading, index);
    }
}

static void stand_in(const Maze *maze, uint8_t *trail, Cell cell, const Cell *before) {
    const CellIndex index = maze_index(maze, cell);
    for (Direction side = 0; side < maze_sides(maze); side++) {
        if (!maze_is_open(maze, index, side)) {
            continue;
        }
        if (!(trail[index] & STOOD_IN)) {
            look_along(maze, trail, cell, side);
        }
        const CellIndex next = maze_next(maze, index, side);
        if (before && next == maze_index(maze, *before)) {
            trail[index] |= (uint8_t)(1 << side);
            trail[next] |= (uint8_t)(1 << maze_back(maze, index, side));
        }
    }
    trail[index] |= STOOD_IN;
}

static bool continues(const RoomOverlay *rooms, const Trail *trail) {
    uint64_t hash = rooms->trail_hash;
    for (size_t i = rooms->trail_count; i < trail->count; i++) {
        hash = trail_hash_after(hash, trail->cells[i]);
    }
    return rooms->trail_count <= trail->count && hash == trail->hash;
}

bool room_overlay_draw_trail(Overlay *overlay, const Trail *trail, Error *error) {
    const Maze *maze = source_cells(overlay->source);
    RoomOverlay *rooms = &overlay->rooms;
    if (!continues(rooms, trail)) {
        drop_plane(&rooms->trail);
        rooms->trail_count = 0;
    }
    if (!need_plane(&rooms->trail, maze, error)) {
        return false;
    }
    for (size_t i = rooms->trail_count; i < trail->count; i++) {
        stand_in(maze, rooms->trail, trail->cells[i], i > 0 ? &trail->cells[i - 1] : NULL);
    }
    rooms->trail_count = trail->count;
    rooms->trail_hash = trail->hash;
    return true;
}

static bool extend_found_route(Overlay *overlay, const Animation *animation, Error *error) {
    const Maze *maze = animation->maze;
    RoomLine *found = &overlay->rooms.found;
    if (!need_plane(&found->signs, maze, error)) {
        return false;
    }
    found->first = maze_index(maze, animation->solution->route.sections[0].first.cell);
    for (Waypoint waypoint; overlay_take_found_point(overlay, animation, &waypoint);) {
        found->signs[maze_index(maze, waypoint.cell)] = sign_line(waypoint.back, waypoint.onward);
    }
    return true;
}

bool room_overlay_draw_animation(Overlay *overlay, const Animation *animation, Error *error) {
    RoomOverlay *rooms = &overlay->rooms;
    const bool has_route = animation->solution && animation->solution->route.sections;
    overlay->route_revision += has_route || rooms->found.signs;
    if (!has_route || animation->revision != overlay->animation_revision + 1) {
        drop_plane(&rooms->found.signs);
        overlay->found_moves = 0;
    }
    rooms->animation = animation;
    rooms->current = 0;
    if (animation->info && !animation->finished) {
        step_history_current(&animation->history, &rooms->current);
    }
    overlay->animation_revision = animation->revision;
    overlay->revision++;
    return !has_route || extend_found_route(overlay, animation, error);
}

static void draw_found_point(void *context, Waypoint waypoint) {
    const Overlay *overlay = context;
    overlay->rooms.found.signs[plan_index(overlay->source->plan, waypoint.cell)] =
        sign_line(waypoint.back, waypoint.onward);
}

bool room_overlay_draw_found(Overlay *overlay, const Route *route, Error *error) {
    RoomLine *found = &overlay->rooms.found;
    if (!need_plane(&found->signs, source_cells(overlay->source), error)) {
        return false;
    }
    found->first = plan_index(route->plan, route->sections[0].first.cell);
    route_visit(route, overlay->source->bounds, (RouteVisitor){draw_found_point, overlay, NULL});
    overlay->route_revision++;
    return true;
}

RoomMarks overlay_index_marks(const Overlay *overlay, CellIndex index) {
    const RoomOverlay *rooms = &overlay->rooms;
    const Animation *animation = rooms->animation;
    RoomMarks marks = {.route = rooms->route.signs ? rooms->route.signs[index] : 0};
    if (animation && animation->info) {
        const CellMark mark = animation->history.cells[index];
        marks.tint = index == rooms->current ? COLOUR_CURRENT : overlay_mark_tint(animation, mark);
        marks.found = overlay_mark_sign(animation, mark);
    }
    if (rooms->found.signs && rooms->found.signs[index]) {
        marks.found = rooms->found.signs[index];
    }
    if (rooms->trail && rooms->trail[index] &&
        (overlay->shows_trail || overlay->hides_unexplored)) {
        marks.trail = (TrailTexel){rooms->trail[index] % GLIMPSED, UINT8_MAX, UINT8_MAX, true};
    }
    return marks;
}

RoomMarks overlay_room_marks(const Overlay *overlay, Cell cell) {
    const FloorPlan *plan = overlay->source->plan;
    return rect_contains(plan->bounds, cell) ? overlay_index_marks(overlay, plan_index(plan, cell))
                                             : (RoomMarks){0};
}
