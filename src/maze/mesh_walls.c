// A wall's face runs half a thickness in front of its side of a room. It is mitred to the next
// face round each corner, and so no face lies inside a wall.
#include "maze/mesh_parts.h"

#define SHARPEST_MITRE (-1.6f) // radians; a sharper outside corner is cut off square
#define SLIGHTEST_CORNER 0.3f  // a wall that turns less is taken to run on

// Walls stand on one level, so the top of a slope has one beneath it, and a stairwell is open where
// its stair is.
static Portal level_opening(const Maze *maze, RoomSide side) {
    const FloorPlan *plan = maze->plan;
    const RoomFeature room = plan->features[plan_index(plan, side.cell)];
    const bool at_top = side.side == room.uphill;
    Cell owner = side.cell;
    if (room.kind == ROOM_STAIRWELL && at_top) {
        owner = plan_on_level(plan, owner, plan_level(plan, owner) - 1);
    } else if (room_kind_slopes(room.kind) && at_top) {
        return NO_PORTAL;
    }
    return maze_is_open(maze, maze_index(maze, owner), side.side)
               ? plan_beside(plan, side.cell, side.side)
               : NO_PORTAL;
}

// To follow the maze's outline, go through every side but those on it.
static Portal inner_side(const Maze *maze, RoomSide side) {
    const Portal portal = plan_beside(maze->plan, side.cell, side.side);
    return portal.back != NO_DIRECTION && mesh_has_room(maze, portal.cell) ? portal : NO_PORTAL;
}

// One face of a wall, whose middle line is `edge`. The face is to the right of that.
typedef struct {
    RoomSide place;
    bool is_outer;
    Edge edge;
    double along; // at the edge's beginning
} Wall;

// On a circle, the arc's length from the top. On a line, the length from a point that differs
// between parallel lines.
static double distance_along(Vec2d from, Vec2d to, double bend) {
    const Vec2d chord = vec2d_add_scaled(to, from, -1);
    const double length = hypot(chord.x, chord.y);
    if (bend != 0) {
        return (atan2(chord.y, chord.x) - bend / 2) * length / (2 * sin(bend / 2));
    }
    return (from.x * (chord.x - 1.37 * chord.y) + from.y * (chord.y + 1.37 * chord.x)) / length;
}

static Wall wall_at(const Mesher *mesher, RoomSide place, bool is_outer) {
    const Footprint print = plan_footprint(mesher->maze->plan, place.cell);
    const Vec2d ends[2] = {print.corners[place.side],
                           print.corners[(place.side + 1) % print.sides]};
    const Vec2d from = ends[is_outer];
    const Vec2d to = ends[!is_outer];
    const float bend = is_outer ? -print.bends[place.side] : print.bends[place.side];
    return (Wall){place,
                  is_outer,
                  {mesh_place(mesher, from), mesh_place(mesher, to), bend},
                  distance_along(from, to, (double)bend)};
}

// `turn` is 1 for the wall after this one, and -1 for the one before.
static Wall wall_next(const Mesher *mesher, const Wall *wall, int32_t turn) {
    const RoomSide next = wall->is_outer
                              ? corner_next_wall(mesher->maze, wall->place, -turn, inner_side)
                              : corner_next_wall(mesher->maze, wall->place, turn, level_opening);
    assert(next.side != NO_DIRECTION);
    return wall_at(mesher, next, wall->is_outer);
}

// Where one face ends and the next begins. If those differ, a short face caps the gap.
typedef struct {
    Point end, beginning;
    float turn; // at each of them
    bool is_capped, leaves_room;
} Joint;

static Joint joint_between(const Mesher *mesher, const Wall *before, const Wall *after) {
    const float half = mesher->wall_thickness / 2;
    const Point corner = after->edge.from;
    const Point in = edge_direction(before->edge, 1);
    const Point out = edge_direction(after->edge, 0);
    const float cosine = point_dot(in, out);
    const float turn =
        cosine < -0.99f ? -(float)FULL_TURN / 2 : atan2f(point_cross(in, out), cosine);
    if (turn < SHARPEST_MITRE) {
        return (Joint){mesh_moved(corner, point_scale(point_add(mesh_normal(in), in), half)),
                       mesh_moved(corner, point_scale(point_sub(mesh_normal(out), out), half)),
                       turn / 2, true, true};
    }
    const Point mitre =
        mesh_moved(corner, point_scale(mesh_normal(point_add(in, out)), half / (1 + cosine)));
    return (Joint){mitre, mitre, fabsf(turn) < SLIGHTEST_CORNER ? 0 : turn,
                   .leaves_room = !cell_equal(before->place.cell, after->place.cell)};
}

// The face, and the wall's top from there back to its middle line.
static void add_piece(const Mesher *mesher, const MeshFace *face, Point middle_from,
                      Point middle_to) {
    const float top = mesher->wall_height;
    mesher->add_face(mesher->context, face);
    mesh_add_quad(mesher, (MeshQuad){MESH_WALL_TOP,
                                     {middle_from, middle_to, face->to, face->from},
                                     {top, top, top, top}});
}

static void add_wall(const Mesher *mesher, const Wall *wall, float base) {
    const Wall before = wall_next(mesher, wall, -1);
    const Wall after = wall_next(mesher, wall, 1);
    const Joint first = joint_between(mesher, &before, wall);
    const Joint last = joint_between(mesher, wall, &after);
    const Edge edge = wall->edge;
    const float half = mesher->wall_thickness / 2;

    // The joints shorten or lengthen the face, and an arc's pieces share out what is left.
    const float length = point_length(point_sub(edge.to, edge.from));
    const float cut_first =
        point_dot(point_sub(first.beginning, edge.from), edge_direction(edge, 0));
    const float cut_last = point_dot(point_sub(edge.to, last.end), edge_direction(edge, 1));
    const float kept_from = fmaxf(cut_first, 0) / length;
    const float kept = 1 - kept_from - fmaxf(cut_last, 0) / length;
    const int32_t pieces = edge_piece_count(edge);
    MeshFace face = {.to = first.beginning,
                     .base = base,
                     .from_top = mesher->wall_height,
                     .to_top = mesher->wall_height,
                     .bend = edge.bend / (float)pieces,
                     .along = wall->along + (double)cut_first,
                     .is_outer = wall->is_outer};
    for (int32_t piece = 0; piece < pieces; piece++) {
        const bool is_last = piece + 1 == pieces;
        const float share = (float)(piece + 1) / (float)pieces;
        const float on_edge = kept_from + kept * share;
        face.from = face.to;
        face.to = is_last
                      ? last.end
                      : mesh_moved(mesh_edge_point(edge, on_edge),
                                   point_scale(mesh_normal(edge_direction(edge, on_edge)), half));
        face.from_turn = piece == 0 ? first.turn : 0;
        face.to_turn = is_last ? last.turn : 0;
        face.side = piece == pieces / 2 ? wall->place.side : NO_DIRECTION;
        face.leaves_room = (piece == 0 && first.leaves_room) || (is_last && last.leaves_room);
        add_piece(mesher, &face, mesh_edge_point(edge, (float)piece / (float)pieces),
                  mesh_edge_point(edge, share));
        face.along += (double)point_length(point_sub(face.to, face.from));
    }
    if (last.is_capped) {
        face.from = last.end;
        face.to = last.beginning;
        face.from_turn = last.turn;
        face.bend = 0;
        face.side = NO_DIRECTION;
        add_piece(mesher, &face, edge.to, edge.to);
    }
}

void mesh_walls(const Mesher *mesher, Cell cell, const Room *room) {
    // Upstairs, the outer wall also covers the edge of the floor.
    const float outer_base =
        plan_storey(mesher->maze->plan, cell) > 0 ? mesher->wall_height - LEVEL_HEIGHT : 0;
    for (RoomSide place = {cell, 0}; place.side < room->sides; place.side++) {
        if (level_opening(mesher->maze, place).back != NO_DIRECTION) {
            continue;
        }
        const Wall inner = wall_at(mesher, place, false);
        add_wall(mesher, &inner, 0);
        if (inner_side(mesher->maze, place).back == NO_DIRECTION) {
            const Wall outer = wall_at(mesher, place, true);
            add_wall(mesher, &outer, outer_base);
        }
    }
}
