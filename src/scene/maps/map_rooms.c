#include "scene/maps/map_rooms.h"

#include "base/memory.h"
#include "scene/maps/map_room_painter.h"

#include <string.h>

#define MOST_OVERHANG 0.3f // of an arc past its corners, or of a wall or a bridge past its room

typedef struct {
    const FloorPlan *plan;
    MapTile *tile;
    Vec2d corner; // the tile's, in the coordinates of the storey
    float side;
    bool out_of_memory;
} Gathering;

static bool touches_tile(const Room *room, float side) {
    Point least = room->centre;
    Point most = room->centre;
    for (Direction i = 0; i < room->sides; i++) {
        least = (Point){fminf(least.x, room->corners[i].x), fminf(least.y, room->corners[i].y)};
        most = (Point){fmaxf(most.x, room->corners[i].x), fmaxf(most.y, room->corners[i].y)};
    }
    return fmaxf(least.x, least.y) < side + MOST_OVERHANG && fminf(most.x, most.y) > -MOST_OVERHANG;
}

static void gather_room(void *context, Cell cell) {
    Gathering *gathering = context;
    const FloorPlan *plan = gathering->plan;
    MapTile *tile = gathering->tile;
    const Room room = plan_room_from(plan, gathering->corner, cell);
    if (!touches_tile(&room, gathering->side)) {
        return;
    }
    if (!RESERVE(tile->rooms, tile->room_count, tile->room_capacity)) {
        gathering->out_of_memory = true;
        return;
    }
    const Cell marked =
        room.kind == ROOM_STAIRWELL ? plan_on_level(plan, cell, room.level - 1) : cell;
    tile->rooms[tile->room_count++] = (MapRoom){room, .index = plan_index(plan, marked)};
}

bool map_rooms_gather(const MapPicture *picture, MapTile *tile) {
    const MapView *view = &picture->view;
    const FloorPlan *plan = view->plan;
    const Vec2d corner = map_picture_tile_corner(picture, tile->place);
    Gathering gathering = {plan, tile, .side = MAP_TILE_SIDE / view->pixels_a_unit};
    tile->room_count = 0;
    for (int32_t level = 0; level < plan->levels; level++) {
        const int32_t storey = plan_has_storeys(plan) ? level : 0;
        if (map_view_shows_storey(view, storey)) {
            gathering.corner = vec2d_add_scaled(corner, map_view_storey_corner(view, storey), -1);
            const Extent extent = {
                gathering.corner,
                vec2d_add_scaled(gathering.corner, (Vec2d){1, 1}, (double)gathering.side)};
            plan_visit(plan, level, extent_grown(extent, ROOM_REACH + (double)MOST_OVERHANG),
                       (CellVisitor){gather_room, &gathering});
        }
    }
    return !gathering.out_of_memory;
}

static bool is_plain_floor(const Maze *maze, CellIndex index) {
    return maze->plan->features[index].kind == ROOM_PLAIN && !maze_is_solid(maze, index);
}

// A wall between two plain rooms is left to the first of them, unless that may be hidden.
static DirectionSet walls_to_draw(const Maze *maze, const MapRoom *item, bool may_be_hidden) {
    const Room *room = &item->room;
    const DirectionSet closed = ~maze_exits(maze, item->index) & ((1U << room->sides) - 1);
    if (room->kind == ROOM_STAIRWELL) {
        return closed | 1U << room_turn(room, room->uphill, room->sides / 2);
    }
    DirectionSet walls = closed | (room->kind == ROOM_STAIR ? 1U << room->uphill : 0);
    for (Direction side = 0; room->kind == ROOM_PLAIN && !may_be_hidden && side < room->sides;
         side++) {
        const CellIndex next = maze_next(maze, item->index, side);
        walls &= ~((DirectionSet)(next < item->index && is_plain_floor(maze, next)) << side);
    }
    return walls;
}

// A bridge has been seen from below, too.
static bool is_explored(const Overlay *overlay, const MapRoom *item, RoomMarks marks) {
    const FloorPlan *plan = overlay->source->plan;
    return marks.trail.explored ||
           (item->room.kind == ROOM_BRIDGE &&
            overlay_room_marks(overlay, plan_on_level(plan, plan_cell(plan, item->index), 0))
                .trail.explored);
}

static RoomLook look_of(const MapRoom *item, MapContent content) {
    const Maze *maze = source_cells(content.walls);
    const Overlay *overlay = content.overlay;
    if (maze_is_solid(maze, item->index)) {
        return (RoomLook){.ground = GROUND_NONE};
    }
    const RoomMarks marks = overlay_index_marks(overlay, item->index);
    RoomLook look = {marks.tint,
                     marks.found ? 0 : marks.route,
                     marks.found,
                     overlay->shows_trail ? marks.trail.crossed : 0,
                     .ground = GROUND_UNKNOWN,
                     .highlighted = item->index == content.highlight};
    if (!overlay->hides_unexplored || is_explored(overlay, item, marks)) {
        look.ground = maze_is_rough(maze, item->index) ? GROUND_ROUGH : GROUND_PLAIN;
        look.walls = (uint8_t)walls_to_draw(maze, item, overlay->hides_unexplored);
    }
    return look;
}

bool map_rooms_paint(const MapPicture *picture, MapTile *tile, MapContent content) {
    bool is_stale = tile->revision == 0;
    for (size_t i = 0; i < tile->room_count; i++) {
        const RoomLook look = look_of(&tile->rooms[i], content);
        is_stale |= memcmp(&look, &tile->rooms[i].look, sizeof look) != 0;
        tile->rooms[i].look = look;
    }
    if (is_stale) {
        map_room_painter_paint(&picture->view, tile);
    }
    return is_stale;
}
