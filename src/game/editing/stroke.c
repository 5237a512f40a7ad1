#include "game/editing/stroke.h"

#include "sim/pose.h"

#include <stdlib.h>

#define SAMPLE_SPACING 0.1f // of a cell's edge
#define CORNER_PULL 0.25f   // a line moves on to a corner that is nearer by this much of a cell
#define ERASER_REACH 0.35f  // from a wall's middle, as a share of its length
#define ERASER_DEPTH 0.6f   // and at most this share of the way to the room's centre

enum { MOST_ROOMS_AT_A_CORNER = 8 };

static bool is_inside(const Source *source, Position at) {
    return plan_is_lattice(source->plan) ? rect_contains(source->bounds, at.cell)
                                         : position_side_passed(source->plan, at) == NO_DIRECTION;
}

static Position off_bridge(const FloorPlan *plan, Position at) {
    return (Position){plan_off_bridge(plan, at.cell), at.offset};
}

// On the map, a stairwell stands for its stair.
static Cell floor_below(const FloorPlan *plan, Cell cell) {
    return plan_room_kind(plan, cell) == ROOM_STAIRWELL
               ? plan_on_level(plan, cell, plan_level(plan, cell) - 1)
               : cell;
}

// The top of a stair is on the map of the storey above, and is changed from there.
static bool can_change(const Source *source, RoomSide side) {
    if (side.side == NO_DIRECTION || !edit_can_open(source_cells(source), side.cell, side.side)) {
        return false;
    }
    const Room room = plan_room(source->plan, side.cell, side.cell);
    return room.kind != ROOM_STAIR || side.side != room.uphill;
}

// Beside a bridge or a stairwell, only one of the two rooms that share a line has a way through it.
static bool find_changeable(const Source *source, RoomSide *side) {
    if (!can_change(source, *side)) {
        const Portal twin = plan_beside(source->plan, side->cell, side->side);
        *side = (RoomSide){twin.cell, twin.back};
    }
    return can_change(source, *side);
}

static bool change_side(const Source *source, RoomSide side, EditKind kind, EditList *edits,
                        Error *error) {
    return !find_changeable(source, &side) ||
           edit_list_add(edits, (Edit){kind, side.cell, side.side}, error);
}

typedef float SideDistance(const Room *room, Direction side, Point point);

static float from_line(const Room *room, Direction side, Point point) {
    return point_length(point_from_edge(point, room_edge(room, side)));
}

static float from_middle(const Room *room, Direction side, Point point) {
    return point_length(point_sub(point, edge_point(room_edge(room, side), 0.5f)));
}

static float from_corner(const Room *room, Direction side, Point point) {
    return point_length(point_sub(point, room->corners[side]));
}

static Direction nearest_side(const Room *room, Point point, SideDistance *distance) {
    Direction nearest = 0;
    for (Direction side = 1; side < room->sides; side++) {
        if (distance(room, side, point) < distance(room, nearest, point)) {
            nearest = side;
        }
    }
    return nearest;
}

bool stroke_side_at(const Source *source, Position at, RoomSide *side) {
    at = off_bridge(source->plan, at);
    const Room room = plan_room(source->plan, at.cell, at.cell);
    *side = (RoomSide){at.cell, nearest_side(&room, at.offset, from_line)};
    return is_inside(source, at) && find_changeable(source, side);
}

static bool erase_near(const Source *source, Position at, EditList *edits, Error *error) {
    const Room room = plan_room(source->plan, at.cell, at.cell);
    const Direction side = nearest_side(&room, at.offset, from_middle);
    const Edge edge = room_edge(&room, side);
    const float reach = fminf(ERASER_REACH * point_length(point_sub(edge.to, edge.from)),
                              ERASER_DEPTH * from_middle(&room, side, room.centre));
    return from_middle(&room, side, at.offset) > reach ||
           change_side(source, (RoomSide){at.cell, side}, EDIT_REMOVE_WALL, edits, error);
}

// A move of the line along one side, to the corner at its other end.
typedef struct {
    RoomSide side, corner;
    float distance; // from that corner to the pointer
} LineMove;

typedef struct {
    LineMove items[2 * MOST_ROOMS_AT_A_CORNER];
    size_t count;
} LineMoves;

// Goes one way round a corner, until it is back or meets the edge of the plan.
static void add_moves(const FloorPlan *plan, RoomSide corner, bool onward, Position at,
                      LineMoves *moves) {
    const Cell first = corner.cell;
    for (int32_t i = 0; i < MOST_ROOMS_AT_A_CORNER; i++) {
        const Room room = plan_room(plan, at.cell, corner.cell);
        const Direction far_corner = room_turn(&room, corner.side, onward ? 1 : -1);
        const RoomSide side = {corner.cell, onward ? corner.side : far_corner};
        moves->items[moves->count++] =
            (LineMove){side, {corner.cell, far_corner}, from_corner(&room, far_corner, at.offset)};
        const Portal twin = plan_beside(plan, side.cell, side.side);
        if (twin.back == NO_DIRECTION || cell_equal(twin.cell, first)) {
            return;
        }
        const Room next = plan_room(plan, twin.cell, twin.cell);
        corner = (RoomSide){twin.cell, room_turn(&next, twin.back, onward ? 1 : 0)};
    }
}

static LineMoves moves_from(const FloorPlan *plan, RoomSide corner, Position at) {
    LineMoves moves = {.count = 0};
    add_moves(plan, corner, true, at, &moves);
    add_moves(plan, corner, false, at, &moves);
    return moves;
}

static LineMove best_of(const LineMoves *moves) {
    LineMove best = moves->items[0];
    for (size_t i = 1; i < moves->count; i++) {
        best = moves->items[i].distance < best.distance ? moves->items[i] : best;
    }
    return best;
}

// Gives one move that brings the line nearer to the pointer, or else two, or none. It takes two
// where a ring's wall ends against the middle of a wider cell.
static size_t choose_moves(const FloorPlan *plan, RoomSide corner, Position at, LineMove way[2]) {
    const Room room = plan_room(plan, at.cell, corner.cell);
    const float pull = CORNER_PULL * fminf(plan->shape.tessellation->spacing, 1);
    float to_beat = from_corner(&room, corner.side, at.offset) - pull;
    const LineMoves firsts = moves_from(plan, corner, at);
    way[0] = best_of(&firsts);
    if (way[0].distance < to_beat) {
        return 1;
    }
    size_t count = 0;
    to_beat -= pull;
    for (size_t i = 0; to_beat > 0 && i < firsts.count; i++) {
        const LineMoves seconds = moves_from(plan, firsts.items[i].corner, at);
        const LineMove second = best_of(&seconds);
        if (second.distance < to_beat) {
            to_beat = second.distance;
            way[0] = firsts.items[i];
            way[1] = second;
            count = 2;
        }
    }
    return count;
}

static RoomSide nearest_corner(const FloorPlan *plan, Position at) {
    const Cell ground = plan_off_bridge(plan, at.cell);
    const Room room = plan_room(plan, ground, ground);
    return (RoomSide){ground, nearest_side(&room, at.offset, from_corner)};
}

static bool build_toward(Stroke *stroke, const Source *source, Position at, EditList *edits,
                         Error *error) {
    LineMove way[2];
    bool ok = true;
    for (size_t count; ok && (count = choose_moves(source->plan, stroke->corner, at, way)) > 0;) {
        for (size_t i = 0; ok && i < count; i++) {
            ok = change_side(source, way[i].side, EDIT_BUILD_WALL, edits, error);
        }
        stroke->corner = way[count - 1].corner;
    }
    // Far outside, no corner is much nearer than the next, and the line would be left behind.
    if (point_length(at.offset) > (float)ROOM_REACH) {
        stroke->corner = nearest_corner(source->plan, at);
    }
    return ok;
}

// The eraser leaves a gap as wide as a corridor, which the player fits through.
int64_t stroke_brush_radius(const Source *source, Tool tool) {
    if (!plan_is_gridless(source->plan) || tool == TOOL_START || tool == TOOL_GOAL) {
        return 0;
    }
    const float corridor = source->picture.usual_corridor;
    return tool == TOOL_WALL ? (int64_t)(corridor / 6) : max_i64((int64_t)(corridor / 2), 1);
}

// With no grid, the outermost tiles are the outer wall. And the player is wider than a tile, so
// each end needs some floor round it.
static bool must_stay(const Source *source, Edit edit) {
    const Rect near = rect_grown(rect_of_cell(edit.cell), 1);
    if (!plan_is_gridless(source->plan)) {
        return false;
    }
    if (edit.kind == EDIT_REMOVE_BLOCK) {
        return !rect_contains(rect_grown(source->bounds, -1), edit.cell);
    }
    return edit.kind == EDIT_BUILD_BLOCK &&
           (rect_contains(near, source->ends.start) ||
            rect_contains(near, ends_nearest_goal(&source->ends, edit.cell)));
}

static bool stamp(const Stroke *stroke, const Source *source, Cell centre, EditList *edits,
                  Error *error) {
    const int64_t radius = stroke_brush_radius(source, stroke->tool);
    bool ok = true;
    for (int64_t y = -radius; y <= radius; y++) {
        for (int64_t x = -radius; ok && x <= radius; x++) {
            const Edit edit = {stroke->paints, .cell = {centre.x + x, centre.y + y}};
            ok = x * x + y * y > radius * (radius + 1) || must_stay(source, edit) ||
                 edit_list_add(edits, edit, error);
        }
    }
    return ok;
}

static bool paint(Stroke *stroke, const Source *source, Position at, EditList *edits,
                  Error *error) {
    const FloorPlan *plan = source->plan;
    const Cell last = stroke->last_cell;
    const RoomKind came_from = plan_room_kind(plan, last);
    const bool on_bridge = plan_room_kind(plan, at.cell) == ROOM_UNDERPASS &&
                           (came_from == ROOM_RAMP || came_from == ROOM_BRIDGE);
    const Cell cell = on_bridge ? plan_on_level(plan, at.cell, 1) : floor_below(plan, at.cell);
    if (!is_inside(source, at) || cell_equal(cell, last)) {
        return true;
    }
    stroke->last_cell = cell;
    // Squares that meet only at a corner would make neither a wall nor a corridor.
    const bool cuts_corner = source->block_walls && source_grid(source) == GRID_SQUARE &&
                             llabs(cell.x - last.x) == 1 && llabs(cell.y - last.y) == 1;
    return (!cuts_corner || stamp(stroke, source, (Cell){cell.x, last.y}, edits, error)) &&
           stamp(stroke, source, cell, edits, error);
}

static bool move_end(const Stroke *stroke, const Source *source, EditList *edits, Error *error) {
    Cell cell = floor_below(source->plan, stroke->at.cell);
    if (!is_inside(source, stroke->at)) {
        return true;
    }
    if (plan_is_gridless(source->plan)) {
        picture_origin_floor_near(&source->picture, source_cells(source), &cell);
    }
    return edit_list_add(edits, (Edit){stroke->paints, .cell = cell}, error);
}

Stroke stroke_begin(const Source *source, Tool tool, Position at) {
    static const EditKind paints[TOOL_COUNT] = {[TOOL_WALL] = EDIT_BUILD_BLOCK,
                                                [TOOL_ERASE] = EDIT_REMOVE_BLOCK,
                                                [TOOL_MUD] = EDIT_ADD_MUD,
                                                [TOOL_START] = EDIT_MOVE_START,
                                                [TOOL_GOAL] = EDIT_MOVE_GOAL};
    const FloorPlan *plan = source->plan;
    const Maze *maze = source_cells(source);
    const bool dries = tool == TOOL_MUD && is_inside(source, at) &&
                       maze_is_rough(maze, maze_index(maze, floor_below(plan, at.cell)));
    return (Stroke){tool, at, dries ? EDIT_REMOVE_MUD : paints[tool], floor_below(plan, at.cell),
                    nearest_corner(plan, at)};
}

static bool pass_through(Stroke *stroke, const Source *source, Position at, EditList *edits,
                         Error *error) {
    if (!tool_works_on_sides(stroke->tool, source)) {
        return paint(stroke, source, at, edits, error);
    }
    return stroke->tool == TOOL_WALL ? build_toward(stroke, source, at, edits, error)
                                     : erase_near(source, at, edits, error);
}

bool stroke_extend(Stroke *stroke, const Source *source, Position to, EditList *edits,
                   Error *error) {
    const FloorPlan *plan = source->plan;
    const Position from = stroke->at;
    stroke->at = to;
    if (stroke->tool == TOOL_START || stroke->tool == TOOL_GOAL) {
        return move_end(stroke, source, edits, error);
    }
    bool ok = tool_works_on_sides(stroke->tool, source) || !is_inside(source, from) ||
              stamp(stroke, source, stroke->last_cell, edits, error);
    const Point way = position_difference(plan, from, to);
    const int64_t samples =
        1 + (int64_t)(point_length(way) / (SAMPLE_SPACING * plan_edge_length(plan)));
    for (int64_t i = 0; ok && i <= samples; i++) {
        const Position at = position_moved(plan, off_bridge(plan, from),
                                           point_scale(way, (float)i / (float)samples));
        ok = pass_through(stroke, source, at, edits, error);
    }
    return ok;
}

bool stroke_tap(const Source *source, Tool tool, Position at, EditList *edits, Error *error) {
    const Maze *maze = source_cells(source);
    RoomSide side;
    if (tool_works_on_sides(tool, source)) {
        if (!stroke_side_at(source, at, &side)) {
            return true;
        }
        const bool builds =
            tool == TOOL_WALL && maze_is_open(maze, maze_index(maze, side.cell), side.side);
        return change_side(source, side, builds ? EDIT_BUILD_WALL : EDIT_REMOVE_WALL, edits, error);
    }
    if (!is_inside(source, at)) {
        return true;
    }
    const bool on_wall = tool == TOOL_WALL && maze_is_solid(maze, maze_index(maze, at.cell));
    const Stroke stroke = stroke_begin(source, on_wall ? TOOL_ERASE : tool, at);
    return tool == TOOL_START || tool == TOOL_GOAL
               ? move_end(&stroke, source, edits, error)
               : stamp(&stroke, source, stroke.last_cell, edits, error);
}
