// What the mesher's files share.
#pragma once

#include "maze/mesher.h"

// Rounds a point to a fraction of a unit that floats add exactly.
static inline Point mesh_snap(Vec2d point) {
    const double parts = 4096;
    return (Point){(float)(rint(point.x * parts) / parts), (float)(rint(point.y * parts) / parts)};
}

static inline Point mesh_moved(Point point, Point offset) {
    return point_add(point, mesh_snap(vec2d_of(offset)));
}

// To the right of a direction, which for a room's side is into the room.
static inline Point mesh_normal(Point direction) {
    return (Point){-direction.y, direction.x};
}

static inline Point mesh_place(const Mesher *mesher, Vec2d point) {
    return mesh_snap(vec2d_add_scaled(point, mesher->origin, -1));
}

// Like edge_point(), but the same from any origin.
static inline Point mesh_edge_point(Edge edge, float share) {
    const Point middle = point_scale(point_add(edge.from, edge.to), 0.5f);
    const Edge centred = {point_sub(edge.from, middle), point_sub(edge.to, middle), edge.bend};
    return share <= 0   ? edge.from
           : share >= 1 ? edge.to
                        : mesh_moved(middle, edge_point(centred, share));
}

// Gives a quad whose outline runs clockwise seen from above.
static inline void mesh_add_quad(const Mesher *mesher, MeshQuad quad) {
    if (!mesher->add_quad) {
        return;
    }
    if (quad.surface == MESH_CEILING) {
        quad = (MeshQuad){quad.surface,
                          {quad.outline[0], quad.outline[3], quad.outline[2], quad.outline[1]},
                          {quad.heights[0], quad.heights[3], quad.heights[2], quad.heights[1]}};
    }
    mesher->add_quad(mesher->context, &quad);
}

// For MeshFace.along. On a circle, the arc's length from the top. On a line, the length from a
// point that differs between parallel lines.
static inline double mesh_distance_along(Vec2d from, Vec2d to, double bend) {
    const Vec2d chord = vec2d_add_scaled(to, from, -1);
    const double length = hypot(chord.x, chord.y);
    if (bend != 0) {
        return (atan2(chord.y, chord.x) - bend / 2) * length / (2 * sin(bend / 2));
    }
    const double stagger = 1.37; // of a wall's texture, for each unit between parallel walls
    return (from.x * (chord.x - stagger * chord.y) + from.y * (chord.y + stagger * chord.x)) /
           length;
}

// A straight face of a wall's whole height, which is no side of a room.
static inline MeshFace mesh_plain_face(const Mesher *mesher, Point from, Point to) {
    return (MeshFace){from,
                      to,
                      .from_top = mesher->wall_height,
                      .to_top = mesher->wall_height,
                      .along =
                          mesh_distance_along(vec2d_add_scaled(mesher->origin, vec2d_of(from), 1),
                                              vec2d_add_scaled(mesher->origin, vec2d_of(to), 1), 0),
                      .side = NO_DIRECTION};
}

void mesh_stair(const Mesher *mesher, const Room *room);
void mesh_ramp(const Mesher *mesher, const Room *room);
void mesh_bridge(const Mesher *mesher, Cell cell, const Room *room);
