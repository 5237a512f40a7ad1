// A wall's face runs half a thickness in front of its side of a room. It is mitred to the next
// face round each corner, or goes round a post to it, and so no face lies inside a wall.
#include "maze/mesh.h"
#include "maze/mesh_parts.h"

#define SHARPEST_MITRE (-1.6f) // radians; a sharper outside corner is cut off square
#define SLIGHTEST_CORNER 0.3f  // a wall that turns less is taken to run on

// Walls stand on one level, so the top of a slope has one beneath it, and a stairwell is open where
// its stair is.
static Portal level_opening(const Maze *maze, RoomSide side) {
    const FloorPlan *plan = maze->plan;
    if (plan_is_lattice(plan)) {
        const Portal portal = corner_passage(maze, side);
        return rect_contains(maze->area, portal.cell) ? portal : NO_PORTAL;
    }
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

// Whether a cell lies within the maze's outer walls.
static bool is_inside(const Mesher *mesher, Cell cell) {
    return mesher->has_blocks ? rect_contains(mesher->maze->area, cell)
                              : mesh_has_room(mesher->maze, cell);
}

static bool is_on_outline(const Mesher *mesher, RoomSide side) {
    const Portal portal = plan_beside(mesher->maze->plan, side.cell, side.side);
    return portal.back == NO_DIRECTION || !is_inside(mesher, portal.cell);
}

static RoomSide side_after(const FloorPlan *plan, RoomSide side, int32_t turn) {
    const Direction sides = plan_footprint(plan, side.cell).sides;
    return (RoomSide){side.cell, (Direction)((side.side + sides + turn) % sides)};
}

// The next side of the outline, round the corner at the end of this one (`turn` is 1) or at its
// beginning (-1). Where rooms touch only at that corner, the outline passes through it twice. The
// last side that leads out of a room is then the one across the same gap, which joins their walls.
static RoomSide outline_next(const Mesher *mesher, RoomSide from, int32_t turn) {
    const FloorPlan *plan = mesher->maze->plan;
    Portal portal = plan_beside(plan, from.cell, from.side);
    while (portal.back != NO_DIRECTION && !is_inside(mesher, portal.cell)) {
        const RoomSide outside = side_after(plan, (RoomSide){portal.cell, portal.back}, -turn);
        portal = plan_beside(plan, outside.cell, outside.side);
    }
    RoomSide last = {portal.cell, portal.back};
    if (portal.back != NO_DIRECTION) {
        return last;
    }
    // The gap reaches past the edge of the plan, so go round the other way.
    portal = (Portal){from.cell, from.side};
    do {
        const RoomSide side = side_after(plan, (RoomSide){portal.cell, portal.back}, turn);
        last = is_inside(mesher, side.cell) ? side : last;
        portal = plan_beside(plan, side.cell, side.side);
    } while (portal.back != NO_DIRECTION);
    return last;
}

// One face of a wall, whose middle line is `edge`. The face is to the right of that.
typedef struct {
    RoomSide place;
    bool is_outer;
    Edge edge;
    double along; // at the edge's beginning
} Wall;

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
                  mesh_distance_along(from, to, (double)bend)};
}

// `turn` is 1 for the wall after this one, and -1 for the one before.
static Wall wall_next(const Mesher *mesher, const Wall *wall, int32_t turn) {
    const RoomSide next = wall->is_outer
                              ? outline_next(mesher, wall->place, -turn)
                              : corner_next_wall(mesher->maze, wall->place, turn, level_opening);
    assert(next.side != NO_DIRECTION);
    return wall_at(mesher, next, wall->is_outer);
}

// One face ends at the first point, and the next begins at the last. Short faces join the points.
typedef struct {
    Point points[4];
    size_t count;
    float turn; // at each of them
    bool leaves_room;
} Joint;

static Point joint_beginning(const Joint *joint) {
    return joint->points[joint->count - 1];
}

// From a corner of a square or a hex, into the cell.
static Point post_offset(const Mesher *mesher, Direction corner) {
    const Geometry *geometry = &geometries[mesher->maze->plan->shape.tessellation->grid];
    return point_scale(geometry->corners[corner], -mesher->wall_thickness / 2 / geometry->apothem);
}

Point mesh_post_corner(const Mesher *mesher, Cell cell, Direction corner) {
    const Footprint print = plan_footprint(mesher->maze->plan, cell);
    return mesh_moved(mesh_place(mesher, print.corners[corner]), post_offset(mesher, corner));
}

// The wall's side of the cell that its face looks into.
static Direction side_faced(Grid grid, const Wall *wall) {
    return wall->is_outer ? grid_opposite(grid, wall->place.side) : wall->place.side;
}

// A post has a corner in each cell round it.
static Joint joint_at_post(const Mesher *mesher, const Wall *before, const Wall *after) {
    const Grid grid = mesher->maze->plan->shape.tessellation->grid;
    Joint joint = {.count = 0};
    for (Direction side = side_faced(grid, before);; side = grid_opposite(grid, side)) {
        side = grid_turn(grid, side, 1);
        assert(joint.count < COUNT_OF(joint.points));
        joint.points[joint.count++] = mesh_moved(after->edge.from, post_offset(mesher, side));
        if (side == side_faced(grid, after)) {
            return joint;
        }
    }
}

static Joint joint_between(const Mesher *mesher, const Wall *before, const Wall *after) {
    if (mesher->has_posts) {
        return joint_at_post(mesher, before, after);
    }
    const float half = mesher->wall_thickness / 2;
    const Point corner = after->edge.from;
    const Point in = edge_direction(before->edge, 1);
    const Point out = edge_direction(after->edge, 0);
    const float cosine = point_dot(in, out);
    const float turn =
        cosine < -0.99f ? -(float)FULL_TURN / 2 : atan2f(point_cross(in, out), cosine);
    if (turn < SHARPEST_MITRE) {
        return (Joint){{mesh_moved(corner, point_scale(point_add(mesh_normal(in), in), half)),
                        mesh_moved(corner, point_scale(point_sub(mesh_normal(out), out), half))},
                       2,
                       turn / 2,
                       true};
    }
    const Point mitre =
        mesh_moved(corner, point_scale(mesh_normal(point_add(in, out)), half / (1 + cosine)));
    return (Joint){{mitre},
                   1,
                   fabsf(turn) < SLIGHTEST_CORNER ? 0 : turn,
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

// A wall with the joints at its ends, which shorten its face by these lengths, or lengthen it.
typedef struct {
    Wall wall;
    Joint first, last;
    float cut_first, cut_last;
} JoinedWall;

static JoinedWall joined_wall(const Mesher *mesher, RoomSide place, bool is_outer) {
    const Wall wall = wall_at(mesher, place, is_outer);
    const Wall before = wall_next(mesher, &wall, -1);
    const Wall after = wall_next(mesher, &wall, 1);
    const Joint first = joint_between(mesher, &before, &wall);
    const Joint last = joint_between(mesher, &wall, &after);
    const Edge edge = wall.edge;
    return (JoinedWall){
        wall, first, last,
        point_dot(point_sub(joint_beginning(&first), edge.from), edge_direction(edge, 0)),
        point_dot(point_sub(edge.to, last.points[0]), edge_direction(edge, 1))};
}

static float edge_chord(Edge edge) {
    return point_length(point_sub(edge.to, edge.from));
}

// The point of a wall's face that is beside a share of its middle line.
static Point face_point(const Mesher *mesher, Edge edge, float share) {
    return mesh_moved(
        mesh_edge_point(edge, share),
        point_scale(mesh_normal(edge_direction(edge, share)), mesher->wall_thickness / 2));
}

// Adds the short faces of the joint at a wall's end. `face` is the wall's last, with `along` at its
// end.
static void add_joint(const Mesher *mesher, const JoinedWall *joined, MeshFace face) {
    const Joint *joint = &joined->last;
    face.from_turn = joint->turn;
    face.bend = 0;
    face.side = NO_DIRECTION;
    for (size_t i = 1; i < joint->count; i++) {
        face.from = joint->points[i - 1];
        face.to = joint->points[i];
        add_piece(mesher, &face, joined->wall.edge.to, joined->wall.edge.to);
        face.along += (double)point_length(point_sub(face.to, face.from));
    }
}

static void add_wall(const Mesher *mesher, const JoinedWall *joined, float base) {
    const Wall *wall = &joined->wall;
    const Joint first = joined->first;
    const Joint last = joined->last;
    const Edge edge = wall->edge;

    // An arc's pieces share out what the joints leave of it.
    const float kept_from = fmaxf(joined->cut_first, 0) / edge_chord(edge);
    const float kept = 1 - kept_from - fmaxf(joined->cut_last, 0) / edge_chord(edge);
    const int32_t pieces = edge_piece_count(edge);
    MeshFace face = {.to = joint_beginning(&first),
                     .base = base,
                     .from_top = mesher->wall_height,
                     .to_top = mesher->wall_height,
                     .bend = edge.bend / (float)pieces,
                     .along = wall->along + (double)joined->cut_first,
                     .is_outer = wall->is_outer};
    for (int32_t piece = 0; piece < pieces; piece++) {
        const bool is_last = piece + 1 == pieces;
        const float share = (float)(piece + 1) / (float)pieces;
        face.from = face.to;
        face.to = is_last ? last.points[0] : face_point(mesher, edge, kept_from + kept * share);
        face.from_turn = piece == 0 ? first.turn : 0;
        face.to_turn = is_last ? last.turn : 0;
        face.side = piece == pieces / 2 ? wall->place.side : NO_DIRECTION;
        face.leaves_room = (piece == 0 && first.leaves_room) || (is_last && last.leaves_room);
        add_piece(mesher, &face, mesh_edge_point(edge, (float)piece / (float)pieces),
                  mesh_edge_point(edge, share));
        face.along += (double)point_length(point_sub(face.to, face.from));
    }
    add_joint(mesher, joined, face);
}

// One face of a wall with a door in it: what is left at each end, and the gap between.
typedef struct {
    Point from, gap_from, gap_to, to;
} Doorway;

// The gap begins and ends these lengths from the ends of the wall's middle line. Where a joint has
// taken nearly as much, the gap begins at the joint.
static Doorway doorway_in(const Mesher *mesher, const JoinedWall *joined, float before,
                          float after) {
    const Edge edge = joined->wall.edge;
    const float slight = mesher->wall_thickness / 8;
    const Point from = joint_beginning(&joined->first);
    const Point to = joined->last.points[0];
    return (Doorway){
        from,
        before - joined->cut_first < slight ? from
                                            : face_point(mesher, edge, before / edge_chord(edge)),
        after - joined->cut_last < slight ? to
                                          : face_point(mesher, edge, 1 - after / edge_chord(edge)),
        to};
}

static void add_door_face(const Mesher *mesher, Point from, Point to, bool is_outer, bool is_sill) {
    if (from.x != to.x || from.y != to.y) {
        MeshFace face = mesh_plain_face(mesher, from, to);
        face.is_outer = is_outer;
        face.is_sill = is_sill;
        mesher->add_face(mesher->context, &face);
    }
}

// Cuts straight through the wall, as wide as both of its faces allow.
static void add_door(const Mesher *mesher, const JoinedWall *inner, const JoinedWall *outer) {
    const float least = mesher->has_posts ? 0 : mesher->wall_thickness / 2;
    const float left = fmaxf(fmaxf(inner->cut_first, outer->cut_last), least);
    const float right = fmaxf(fmaxf(inner->cut_last, outer->cut_first), least);
    const Doorway doorways[2] = {doorway_in(mesher, inner, left, right),
                                 doorway_in(mesher, outer, right, left)};
    for (size_t is_outer = 0; is_outer < 2; is_outer++) {
        const Doorway doorway = doorways[is_outer];
        add_door_face(mesher, doorway.from, doorway.gap_from, is_outer, false);
        add_door_face(mesher, doorway.gap_from, doorways[!is_outer].gap_to, false, false);
        add_door_face(mesher, doorway.gap_to, doorway.to, is_outer, false);
        MeshFace whole = mesh_plain_face(mesher, doorway.from, doorway.to);
        whole.is_outer = is_outer;
        add_joint(mesher, is_outer ? outer : inner, whole);
    }
    add_door_face(mesher, doorways[1].gap_from, doorways[1].gap_to, true, true);
}

void mesh_walls(const Mesher *mesher, Cell cell) {
    const Maze *maze = mesher->maze;
    // Upstairs, the outer wall also covers the edge of the floor.
    const float outer_base =
        plan_storey(maze->plan, cell) > 0 ? mesher->wall_height - LEVEL_HEIGHT : 0;
    const Direction sides = plan_footprint(maze->plan, cell).sides;
    const bool is_room = mesh_has_room(maze, cell);
    const DirectionSet doors = mesher->doors && is_room ? mesher->doors[maze_index(maze, cell)] : 0;
    for (RoomSide place = {cell, 0}; place.side < sides; place.side++) {
        if (level_opening(maze, place).back != NO_DIRECTION) {
            continue;
        }
        if (directions_have(doors, place.side)) {
            const JoinedWall inner = joined_wall(mesher, place, false);
            const JoinedWall outer = joined_wall(mesher, place, true);
            add_door(mesher, &inner, &outer);
            continue;
        }
        if (is_room) {
            const JoinedWall inner = joined_wall(mesher, place, false);
            add_wall(mesher, &inner, 0);
        }
        if (is_on_outline(mesher, place)) {
            const JoinedWall outer = joined_wall(mesher, place, true);
            add_wall(mesher, &outer, outer_base);
        }
    }
}
