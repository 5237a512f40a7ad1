#include "scene/maps/map_room_painter.h"

#include "scene/palette.h"

#define BRIDGE_FLOOR ((Colour){70, 78, 94, 255})
#define BRIDGE_LENGTH 1.4f // of its cell's; it reaches onto the ramps
#define FLARE_LENGTH 0.6f  // of a ramp's: where its walls begin to close in on the bridge
#define BRIDGE_GAP 0.09f   // units beside a bridge in which the passage below is not drawn
#define CURVE_PIXELS 3.0f  // the length of a piece of a route
#define LEAST_SYMBOL_PIXELS 9.0f

enum { MOST_CURVE_PIECES = 12, STAIR_SHADE = 110 };

typedef struct {
    MapRaster raster;
    float cell_pixels; // between the centres of neighbours
    float wall_width, route_width, trail_width;
    Colour stone;
} Painter;

typedef void RoomPainter(Painter *painter, const Room *room, RoomLook look);

static void stroke_line(Painter *painter, Point from, Point to, float width) {
    map_raster_stroke(&painter->raster, (Edge){from, to, 0}, width);
}

static bool is_known(RoomLook look) {
    return look.ground >= GROUND_PLAIN;
}

static Colour floor_colour(const Room *room, RoomLook look) {
    if (look.ground != GROUND_PLAIN) {
        return look.ground == GROUND_ROUGH ? MAP_ROUGH : MAP_UNKNOWN;
    }
    if (room->kind == ROOM_STAIR || room->kind == ROOM_STAIRWELL) {
        return colour_mix(MAP_GROUND, room->kind == ROOM_STAIR ? COLOUR_UP : COLOUR_DOWN,
                          STAIR_SHADE);
    }
    return room->kind == ROOM_BRIDGE ? BRIDGE_FLOOR : MAP_GROUND;
}

static void paint_floor(Painter *painter, const Room *room, RoomLook look) {
    const Colour tinted = colour_mix(floor_colour(room, look), look.tint, look.tint.alpha);
    if (look.ground != GROUND_NONE && (is_known(look) || room->kind != ROOM_BRIDGE)) {
        map_raster_fill(&painter->raster, room,
                        colour_mix(tinted, COLOUR_CURRENT, look.highlighted ? 80 : 0));
    }
}

// Rough ground shows through a tint as a spot.
static void stroke_mud(Painter *painter, const Room *room, RoomLook look) {
    if (look.ground == GROUND_ROUGH && look.tint.alpha > 0) {
        stroke_line(painter, room->centre, room->centre, 0.5f * painter->cell_pixels);
    }
}

static void stroke_path(Painter *painter, const Room *room, Direction from, Direction to,
                        float width) {
    const int32_t pieces =
        (int32_t)clamp_i64((int64_t)(painter->cell_pixels / CURVE_PIXELS), 2, MOST_CURVE_PIECES);
    Point last = room_path_point(room, from, to, 0);
    for (int32_t piece = 1; piece <= pieces; piece++) {
        const Point next = room_path_point(room, from, to, (float)piece / (float)pieces);
        stroke_line(painter, last, next, width);
        last = next;
    }
}

static void stroke_bars(Painter *painter, const Room *room, Direction side) {
    const Edge edge = room_edge(room, side);
    const Point inward = point_sub(room->centre, edge_point(edge, 0.5f));
    for (int32_t bar = 0; bar < 2; bar++) {
        const float depth = bar == 0 ? 0.2f : 0.48f;
        stroke_line(painter, point_along(edge_point(edge, 0.38f), inward, depth),
                    point_along(edge_point(edge, 0.62f), inward, depth),
                    0.4f * painter->route_width);
    }
}

// The side of a stair that leads to the storey which is not being drawn.
static Direction far_side(const Room *room) {
    if (room->kind == ROOM_STAIRWELL) {
        return room_turn(room, room->uphill, room->sides / 2);
    }
    return room->kind == ROOM_STAIR ? room->uphill : NO_DIRECTION;
}

// On a stair, a line ends in the middle.
static void stroke_line_through(Painter *painter, const Room *room, Direction from, Direction to,
                                float width) {
    from = from == far_side(room) ? NO_DIRECTION : from;
    to = to == far_side(room) ? NO_DIRECTION : to;
    if (from == to) { // it turns right round
        to = NO_DIRECTION;
    }
    stroke_path(painter, room, from, to, width);
}

static void stroke_sign(Painter *painter, const Room *room, uint8_t sign, float width) {
    for (Direction side = 0; sign & SIGN_BARS && side < room->sides; side++) {
        if (directions_have(sign, side)) {
            stroke_bars(painter, room, side);
        }
    }
    if (sign && !(sign & SIGN_BARS)) {
        stroke_line_through(painter, room, sign_back(sign), sign_onward(sign), width);
    }
}

// It shows on both sides of the trail, however small the map.
static void stroke_route(Painter *painter, const Room *room, RoomLook look) {
    stroke_sign(painter, room, look.route,
                fmaxf(painter->route_width, look.crossed ? painter->trail_width + 2.4f : 0));
}

static void stroke_found(Painter *painter, const Room *room, RoomLook look) {
    stroke_sign(painter, room, look.found, painter->route_width);
}

// Each side that was crossed is joined to the one before it.
static void stroke_trail(Painter *painter, const Room *room, RoomLook look) {
    const bool is_dead_end = (look.crossed & (look.crossed - 1)) == 0;
    Direction before = NO_DIRECTION;
    for (Direction side = 0; look.crossed >> side; side++) {
        if (!directions_have(look.crossed, side)) {
            continue;
        }
        if (before != NO_DIRECTION || is_dead_end) {
            stroke_line_through(painter, room, before, side, painter->trail_width);
        }
        before = side;
    }
}

// Joins the ends of a bridge's rails to the walls of its ramp.
static void stroke_flares(Painter *painter, const Room *ramp) {
    const Edge top = room_edge(ramp, ramp->uphill);
    const Point downhill = point_scale(point_sub(ramp->centre, edge_point(top, 0.5f)), 2);
    for (int32_t end = 0; end < 2; end++) {
        const Point rail = edge_point(top, 0.5f + ((float)end - 0.5f) * MAP_BRIDGE_WIDTH);
        stroke_line(painter, point_along(rail, downhill, (BRIDGE_LENGTH - 1) / 2),
                    point_along(edge_point(top, (float)end), downhill, FLARE_LENGTH),
                    painter->wall_width);
    }
}

static void stroke_walls(Painter *painter, const Room *room, RoomLook look) {
    if (room->kind == ROOM_RAMP && is_known(look)) {
        stroke_flares(painter, room);
    }
    for (Direction side = 0; look.walls >> side; side++) {
        if (directions_have(look.walls, side)) {
            map_raster_stroke(&painter->raster, room_edge(room, side), painter->wall_width);
        }
    }
}

// A chevron that points up the screen for stairs up, and down it for stairs down.
static void stroke_stair_symbol(Painter *painter, const Room *room, RoomLook look) {
    if (far_side(room) == NO_DIRECTION || !is_known(look) ||
        painter->cell_pixels < LEAST_SYMBOL_PIXELS) {
        return;
    }
    const float size = painter->cell_pixels / painter->raster.pixels_a_unit;
    const float rise = (room->kind == ROOM_STAIR ? -0.12f : 0.12f) * size;
    const Point tip = point_add(room->centre, (Point){0, rise});
    for (int32_t wing = -1; wing <= 1; wing += 2) {
        stroke_line(painter, tip,
                    point_add(room->centre, (Point){0.22f * size * (float)wing, -rise}),
                    fmaxf(0.12f * painter->cell_pixels, 1.5f));
    }
}

// A bridge's room, stretched along its way and narrowed across it.
static Room resized(const Room *room, float length, float width) {
    const Point along = edge_direction(room_edge(room, room_turn(room, room->uphill, 1)), 0);
    Room deck = *room;
    for (Direction corner = 0; corner < room->sides; corner++) {
        const Point out = point_sub(room->corners[corner], room->centre);
        deck.corners[corner] = point_along(point_along(room->centre, out, width), along,
                                           point_dot(out, along) * (length - width));
    }
    return deck;
}

// The rooms of one level of a weave, or all that a tile has.
typedef struct {
    const MapRoom *first, *end;
} Rooms;

static void paint_each(Painter *painter, Rooms rooms, RoomPainter *paint, Colour strokes) {
    for (const MapRoom *item = rooms.first; item < rooms.end; item++) {
        if (item->room.kind == ROOM_BRIDGE) {
            const Room deck = resized(&item->room, BRIDGE_LENGTH, MAP_BRIDGE_WIDTH);
            paint(painter, &deck, item->look);
        } else {
            paint(painter, &item->room, item->look);
        }
    }
    map_raster_colour_strokes(&painter->raster, strokes);
}

static void paint_level(Painter *painter, Rooms rooms) {
    paint_each(painter, rooms, paint_floor, MAP_GROUND);
    paint_each(painter, rooms, stroke_mud, MAP_ROUGH);
    paint_each(painter, rooms, stroke_route, COLOUR_ROUTE);
    paint_each(painter, rooms, stroke_found, COLOUR_FOUND);
    paint_each(painter, rooms, stroke_trail, COLOUR_TRAIL);
    paint_each(painter, rooms, stroke_walls, painter->stone);
    paint_each(painter, rooms, stroke_stair_symbol, COLOUR_CURRENT);
}

static void paint_gaps(Painter *painter, Rooms bridges) {
    const float wall = painter->wall_width / painter->raster.pixels_a_unit;
    for (const MapRoom *item = bridges.first; item < bridges.end; item++) {
        if (is_known(item->look)) {
            const Room gap =
                resized(&item->room, 1 + 2 * wall, MAP_BRIDGE_WIDTH + wall + 2 * BRIDGE_GAP);
            map_raster_fill(&painter->raster, &gap, MAP_BACKDROP);
        }
    }
}

void map_room_painter_paint(const MapView *view, MapTile *tile) {
    const float cell_pixels = view->pixels_a_unit * view->plan->shape.tessellation->spacing;
    // Walls dim as they crowd together, or they would drown everything else.
    const float brightness = fminf(0.45f + view->pixels_a_unit * 0.07f, 1);
    Painter painter = {{tile->pixels, .pixels_a_unit = view->pixels_a_unit},
                       cell_pixels,
                       map_view_wall_pixels(view),
                       fmaxf(0.22f * cell_pixels, 1.8f),
                       fmaxf(0.12f * cell_pixels, 1.6f),
                       colour_mix((Colour){0}, MAP_STONE, (uint8_t)(brightness * UINT8_MAX))};
    for (int32_t i = 0; i < MAP_TILE_PIXELS; i++) {
        tile->pixels[i] = MAP_BACKDROP;
    }
    if (tile->room_count == 0) {
        return;
    }
    // Rooms are listed level by level, so the bridges come last.
    const MapRoom *end = tile->rooms + tile->room_count;
    Rooms bridges = {end, end};
    while (bridges.first > tile->rooms && bridges.first[-1].room.kind == ROOM_BRIDGE) {
        bridges.first--;
    }
    paint_level(&painter, (Rooms){tile->rooms, bridges.first});
    paint_gaps(&painter, bridges);
    paint_level(&painter, bridges);
}
