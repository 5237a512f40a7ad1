#include "maze/room.h"

#define MOST_BEND_OF_A_PIECE 0.07f // radians

static Point perpendicular(Point point) {
    return (Point){point.y, -point.x};
}

// From the chord's middle, so that swapping the ends changes only signs.
Point edge_point(Edge edge, float share) {
    if (share <= 0 || share >= 1) {
        return share <= 0 ? edge.from : edge.to;
    }
    const Point middle = point_scale(point_add(edge.from, edge.to), 0.5f);
    const Point half = point_scale(point_sub(edge.to, edge.from), 0.5f);
    if (edge.bend == 0) {
        return point_along(middle, half, 2 * share - 1);
    }
    const double widest = (double)edge.bend / 2;
    const double angle = widest * (double)(2 * share - 1);
    const Point along = point_scale(half, (float)(sin(angle) / sin(widest)));
    const float bulge = (float)((cos(angle) - cos(widest)) / sin(widest));
    return point_add(middle, point_along(along, perpendicular(half), bulge));
}

Point edge_direction(Edge edge, float share) {
    const Point chord = point_sub(edge.to, edge.from);
    const Point along = point_scale(chord, 1 / point_length(chord));
    if (edge.bend == 0) {
        return along;
    }
    const float turn = edge.bend * (share - 0.5f);
    return point_along(point_scale(along, cosf(turn)), perpendicular(along), -sinf(turn));
}

// A power of two, whose shares are exact from either end.
int32_t edge_piece_count(Edge edge) {
    int32_t pieces = 1;
    while (fabsf(edge.bend) > MOST_BEND_OF_A_PIECE * (float)pieces) {
        pieces *= 2;
    }
    return pieces;
}

// The vector to `point` from the nearest point of an arc's whole circle, as its outward direction
// and its signed length. A nearly straight arc has a huge radius, which floats would blur.
static float from_circle(Edge edge, Point point, Point *outward) {
    const Vec2d half = vec2d_of(point_scale(point_sub(edge.to, edge.from), 0.5f));
    const Vec2d from_middle = vec2d_add_scaled(vec2d_of(point_sub(point, edge.from)), half, -1);
    const double widest = (double)edge.bend / 2;
    const double x = from_middle.x + half.y / tan(widest);
    const double y = from_middle.y - half.x / tan(widest);
    const double distance = copysign(fmax(hypot(x, y), 1e-9), widest);
    *outward = (Point){(float)(x / distance), (float)(y / distance)};
    return (float)(distance - hypot(half.x, half.y) / sin(widest));
}

Point point_from_edge(Point point, Edge edge) {
    if (edge.bend == 0) {
        return point_from_segment(point, edge.from, edge.to);
    }
    const Point from_start = point_sub(point, edge.from);
    const Point from_end = point_sub(point, edge.to);
    if (point_dot(from_start, edge_direction(edge, 0)) < 0 ||
        point_dot(from_end, edge_direction(edge, 1)) > 0) {
        return point_length(from_start) < point_length(from_end) ? from_start : from_end;
    }
    Point outward;
    const float distance = from_circle(edge, point, &outward);
    return point_scale(outward, distance);
}

float edge_overshoot(Edge edge, Point point) {
    Point outward;
    return edge.bend == 0 ? point_cross(point_sub(point, edge.from), edge_direction(edge, 0))
                          : from_circle(edge, point, &outward);
}

float room_radius(const Room *room) {
    float widest = 0;
    for (Direction corner = 0; corner < room->sides; corner++) {
        const Point spoke = point_sub(room->corners[corner], room->centre);
        widest = widest > point_dot(spoke, spoke) ? widest : point_dot(spoke, spoke);
    }
    return sqrtf(widest);
}

Direction room_side_passed(const Room *room, Point point, DirectionSet among) {
    Direction passed = NO_DIRECTION;
    float nearest = INFINITY;
    for (Direction side = 0; side < room->sides; side++) {
        const Edge edge = room_edge(room, side);
        if (directions_have(among, side) && edge_overshoot(edge, point) > 0) {
            const float distance = point_length(point_from_edge(point, edge));
            passed = distance < nearest ? side : passed;
            nearest = fminf(distance, nearest);
        }
    }
    return passed;
}

float room_floor_height(const Room *room, Point point) {
    float rise = 0;
    if (room_kind_slopes(room->kind)) {
        const Edge top = room_edge(room, room->uphill);
        rise = 1 - edge_overshoot(top, point) / (2 * edge_overshoot(top, room->centre));
    }
    return LEVEL_HEIGHT * ((float)room->level + fminf(fmaxf(rise, 0), 1));
}

// One end of a path: where it is, and the direction in which it leads into the room.
typedef struct {
    Point at, inward;
} PathEnd;

static PathEnd path_end(const Room *room, Direction side) {
    if (side == NO_DIRECTION) {
        return (PathEnd){room->centre, {0, 0}};
    }
    const Edge edge = room_edge(room, side);
    return (PathEnd){edge_point(edge, 0.5f),
                     point_scale(perpendicular(edge_direction(edge, 0.5f)), -1)};
}

// A cubic Bezier curve that crosses each side at right angles, so that paths join smoothly.
Point room_path_point(const Room *room, Direction from, Direction to, float share) {
    const PathEnd first = path_end(room, from);
    const PathEnd last = path_end(room, to);
    const float reach = fmaxf(0.38f * point_length(point_sub(last.at, first.at)), 0.25f);
    Point points[] = {first.at, point_along(first.at, first.inward, reach),
                      point_along(last.at, last.inward, reach), last.at};
    for (size_t left = COUNT_OF(points) - 1; left > 0; left--) {
        for (size_t i = 0; i < left; i++) {
            points[i] = point_along(points[i], point_sub(points[i + 1], points[i]), share);
        }
    }
    return points[0];
}
