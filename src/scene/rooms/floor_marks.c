#include "scene/rooms/floor_marks.h"

#include "scene/palette.h"
#include "sim/pose.h"
#include "sim/smooth_way.h"

#define ABOVE_FLOOR 0.008f
#define HALF_WIDTH 0.31f // of a quad, which holds the widest ribbon and its halo
#define BAR_THINNESS 2.5f
#define CHEVRON_PITCH 0.25f // as shaders/marks.glsl counts
#define DOT_SPACING 0.25f

enum { CURVE_PIECES = 8, DISTANT_CURVE_PIECES = 4 };

// One room, measured from its own centre.
typedef struct {
    DrawList *list;
    Room room;
    Point centre; // from the camera's origin
    vec4s colour;
} Floor;

// A point on a mark's middle line, and the way from there to the quad's right edge.
typedef struct {
    Point at, right;
} CrossSection;

static MarkInstance mark_between(const Floor *floor, CrossSection from, CrossSection to) {
    const float storey = LEVEL_HEIGHT * (float)floor->list->camera.storey;
    MarkInstance mark = {{point_sub(from.at, from.right), point_sub(to.at, to.right),
                          point_add(to.at, to.right), point_add(from.at, from.right)},
                         .colour = floor->colour};
    mark.colour.a = HALF_WIDTH;
    for (size_t i = 0; i < 4; i++) {
        mark.heights[i] = room_floor_height(&floor->room, mark.outline[i]) - storey + ABOVE_FLOOR;
        mark.outline[i] = point_add(mark.outline[i], floor->centre);
    }
    return mark;
}

static Point heading(Point from, Point to, float length) {
    const Point way = point_sub(to, from);
    return point_scale(way, length / fmaxf(point_length(way), 1e-6f));
}

static CrossSection section_on_path(const Room *room, Direction from, Direction to, float share) {
    const Point ahead =
        heading(room_path_point(room, from, to, fmaxf(share - 0.002f, 0)),
                room_path_point(room, from, to, fminf(share + 0.002f, 1)), HALF_WIDTH);
    return (CrossSection){room_path_point(room, from, to, share), {-ahead.y, ahead.x}};
}

// `way` is 1 to round off a ribbon's end, and -1 for its beginning.
static bool add_tip(const Floor *floor, CrossSection end, float way) {
    const CrossSection beyond = {point_along(end.at, (Point){end.right.y, -end.right.x}, way),
                                 end.right};
    MarkInstance tip = mark_between(floor, end, beyond);
    tip.beyond[1] = HALF_WIDTH;
    return LIST_ADD(floor->list->ribbons, tip);
}

static bool add_line(const Floor *floor, Direction from, Direction to) {
    const Room *room = &floor->room;
    to = to == from ? NO_DIRECTION : to;
    if (to == from) {
        return true;
    }
    CrossSection last = section_on_path(room, from, to, 0);
    const CrossSection end = section_on_path(room, from, to, 1);
    const bool straight = point_length(point_sub(last.right, end.right)) < 0.01f &&
                          fabsf(point_dot(point_sub(end.at, last.at), end.right)) < 0.003f;
    const int32_t pieces = straight                         ? 1
                           : floor->list->camera.eye.y > 12 ? DISTANT_CURVE_PIECES
                                                            : CURVE_PIECES;
    // A whole number, so that the chevrons run on from room to room.
    const float length = fmaxf(rintf(1.2f * point_length(point_sub(end.at, last.at))), 1);
    bool ok = (from != NO_DIRECTION || add_tip(floor, last, -1)) &&
              (to != NO_DIRECTION || add_tip(floor, end, 1));
    for (int32_t piece = 1; ok && piece <= pieces; piece++) {
        const CrossSection next = section_on_path(room, from, to, (float)piece / (float)pieces);
        MarkInstance mark = mark_between(floor, last, next);
        mark.along[0] = length * (float)(piece - 1) / (float)pieces;
        mark.along[1] = length * (float)piece / (float)pieces;
        ok = LIST_ADD(floor->list->ribbons, mark);
        last = next;
    }
    return ok;
}

// Two bars across the way to a side.
static bool add_bars(const Floor *floor, Direction side) {
    const Edge door = room_edge(&floor->room, side);
    const Point along = point_scale(edge_direction(door, 0.5f), 0.13f);
    const Point right = point_scale(edge_outward(door), -HALF_WIDTH / BAR_THINNESS);
    bool ok = true;
    for (int32_t bar = 0; ok && bar < 2; bar++) {
        const Point middle = point_scale(edge_point(door, 0.5f), bar ? 0.8f : 0.52f);
        ok = LIST_ADD(floor->list->ribbons,
                      mark_between(floor, (CrossSection){point_sub(middle, along), right},
                                   (CrossSection){point_add(middle, along), right}));
    }
    return ok;
}

static bool add_dots(const Floor *floor, Direction side) {
    const Point door = edge_point(room_edge(&floor->room, side), 0.5f);
    const int32_t gaps = (int32_t)lrintf(point_length(door) / DOT_SPACING);
    const Point ahead = heading((Point){0, 0}, door, HALF_WIDTH / 2);
    const Point right = {-ahead.y, ahead.x};
    bool ok = true;
    for (int32_t i = 0; ok && i <= gaps; i++) {
        const Point at = point_scale(door, (float)i / (float)gaps);
        MarkInstance dot = mark_between(floor, (CrossSection){point_sub(at, ahead), right},
                                        (CrossSection){point_add(at, ahead), right});
        dot.colour.a = dot.beyond[1] = HALF_WIDTH / 2;
        dot.beyond[0] = -HALF_WIDTH / 2;
        ok = LIST_ADD(floor->list->dots, dot);
    }
    return ok;
}

bool floor_marks_add(DrawList *list, const Overlay *overlay, Cell cell, RoomMarks marks) {
    const uint8_t sign = marks.found ? marks.found : marks.route;
    const DirectionSet crossed = overlay->shows_trail ? marks.trail.crossed : 0;
    if (!sign && !crossed) {
        return true;
    }
    Floor floor = {list, plan_room(list->camera.plan, cell, cell),
                   camera_point(&list->camera, (Position){.cell = cell}),
                   colour_vector(marks.found ? COLOUR_FOUND : COLOUR_ROUTE)};
    bool ok = !sign || sign & SIGN_BARS || add_line(&floor, sign_back(sign), sign_onward(sign));
    for (Direction side = 0; ok && sign & SIGN_BARS && side < floor.room.sides; side++) {
        ok = !directions_have(sign, side) || add_bars(&floor, side);
    }
    floor.colour = colour_vector(COLOUR_TRAIL);
    for (Direction side = 0; ok && side < floor.room.sides; side++) {
        ok = !directions_have(crossed, side) || add_dots(&floor, side);
    }
    return ok;
}

static CrossSection section_on_way(const SmoothWay *way, size_t index) {
    const Point ahead = heading(way->points[index - (index > 0)],
                                way->points[index + (index + 1 < way->count)], HALF_WIDTH);
    return (CrossSection){way->points[index], {-ahead.y, ahead.x}};
}

// There is one chevron for each tile, so they stay put when the player moves to the next.
bool floor_marks_add_way(DrawList *list, const Overlay *overlay) {
    const Camera *camera = &list->camera;
    const Cell from = overlay->route_from;
    if (!plan_is_gridless(camera->plan) || !overlay->has_route) {
        return true;
    }
    SmoothWay way;
    smooth_way_from(&way, overlay->routes, from, SMOOTH_WAY_POINTS);
    const Floor floor = {list, plan_room(camera->plan, from, from),
                         camera_point(camera, (Position){.cell = from}),
                         colour_vector(COLOUR_ROUTE)};
    bool ok = way.count < 2 || add_tip(&floor, section_on_way(&way, 0), -1);
    for (size_t i = 1; ok && i < way.count; i++) {
        MarkInstance mark =
            mark_between(&floor, section_on_way(&way, i - 1), section_on_way(&way, i));
        mark.along[0] = (float)(i - 1) * CHEVRON_PITCH;
        mark.along[1] = (float)i * CHEVRON_PITCH;
        ok = !camera_may_see(camera, mark.outline[0], mark.outline[2], HALF_WIDTH) ||
             LIST_ADD(list->ribbons, mark);
    }
    return ok;
}
