#include "formats/model/marks.h"

#include "formats/model/climbs.h"

#include <stdlib.h>

enum { CURVE_PIECES = 4 };

#define LAYER_HEIGHT 0.01
#define MUD_SHARE 0.99 // of a cell's width, so that no patch shares an edge with another or a wall

const char *const mark_names[MARK_COUNT] = {"mud", "route", "goals", "start"};

// An upright edge of a mark: a point of the floor, and the same point on the mark's top.
typedef struct {
    Vertex low, high;
} MarkCorner;

static MarkCorner corner_at(const MazeModel *model, ModelMark mark, Vec2d point, double floor) {
    return (MarkCorner){model_vertex(model, point, floor),
                        model_vertex(model, point, floor + LAYER_HEIGHT * (mark + 1))};
}

// Seen from outside, `left` is on the left.
static void add_side(Polyhedron *solid, MarkCorner left, MarkCorner right) {
    polyhedron_add_polygon(solid, (Vertex[]){left.low, right.low, right.high, left.high}, 4);
}

// The top and the bottom between three corners that run clockwise on the map.
static void add_covers(Polyhedron *solid, MarkCorner a, MarkCorner b, MarkCorner c) {
    polyhedron_add_polygon(solid, (Vertex[]){a.high, c.high, b.high}, 3);
    polyhedron_add_polygon(solid, (Vertex[]){a.low, b.low, c.low}, 3);
}

// The cell's own shape, scaled about its centre.
static void add_pad(const MazeModel *model, ModelMark mark, Cell cell, double share,
                    Polyhedron *solid) {
    const Room room = plan_room(model->plan, cell, cell);
    const Vec2d centre = model_centre(model, cell);
    MarkCorner corners[MAX_DIRECTIONS];
    for (Direction i = 0; i < room.sides; i++) {
        const Vec2d point = vec2d_add_scaled(centre, vec2d_of(room.corners[i]), share);
        corners[i] = corner_at(model, mark, point, climb_floor_height(model, cell, point));
    }
    // The fan begins at the last corner, which is the only one that can be nearly straight.
    for (Direction i = 0; i < room.sides; i++) {
        add_side(solid, corners[room_turn(&room, i, 1)], corners[i]);
        if (i + 2 < room.sides) {
            add_covers(solid, corners[room.sides - 1], corners[i], corners[i + 1]);
        }
    }
}

// How much of a cell's width its walls leave.
static double room_share(const MazeModel *model, Cell cell) {
    const double clearance = model_clearance(model, cell);
    return clearance / (clearance + model->wall_thickness / 2);
}

static void add_mud(const MazeModel *model, Polyhedron *solid) {
    const Maze *maze = &model->maze;
    for (Cell cell = {.y = maze->area.y}; cell.y < maze->area.y + maze->area.height; cell.y++) {
        for (cell.x = 0; cell.x < maze->area.width; cell.x++) {
            const CellIndex index = maze_index(maze, cell);
            const RoomKind kind = model_room_kind(model, cell);
            if (maze_is_rough(maze, index) && !maze_is_solid(maze, index) && kind != ROOM_NONE) {
                add_pad(model, MARK_MUD, cell,
                        MUD_SHARE * (kind == ROOM_PLAIN ? 1 : room_share(model, cell)), solid);
            }
        }
    }
}

static void add_end(const MazeModel *model, ModelMark mark, Cell cell, Polyhedron *solid) {
    if (model_take_cell(model, &cell) && model_room_kind(model, cell) != ROOM_NONE) {
        // A start on a goal is the smaller, so that the two share no edge.
        const Ends *ends = &model->export->source->ends;
        const double share = mark == MARK_START && ends_is_goal(ends, ends->start) ? 0.5 : 0.7;
        add_pad(model, mark, cell,
                share * room_share(model, cell) / (double)plan_edge_length(model->plan), solid);
    }
}

// The route is a line of points, which becomes a ribbon wherever it ends or leaves the model.
typedef struct {
    const MazeModel *model;
    Polyhedron *solid;
    LIST_OF(Vector) line;
} Ribbon;

static Vec2d on_map(Vector point) {
    return (Vec2d){point.x, point.y};
}

static Vec2d direction_between(Vector from, Vector to) {
    const double length = hypot(to.x - from.x, to.y - from.y);
    return (Vec2d){(to.x - from.x) / length, (to.y - from.y) / length};
}

// From a point of the line to the ribbon's right-hand edge, for a half width of 1.
static Vec2d mitre_at(const Vector *line, size_t count, size_t i) {
    const Vec2d in =
        i > 0 ? direction_between(line[i - 1], line[i]) : direction_between(line[0], line[1]);
    const Vec2d out = i + 1 < count ? direction_between(line[i], line[i + 1]) : in;
    const double spread = fmax(1 + in.x * out.x + in.y * out.y, 0.5);
    return (Vec2d){-(in.y + out.y) / spread, (in.x + out.x) / spread};
}

static void finish_ribbon(Ribbon *ribbon) {
    const MazeModel *model = ribbon->model;
    const Vector *line = ribbon->line.items;
    const size_t count = ribbon->line.count;
    const double half = 0.15 * (model->pitch - model->wall_thickness);
    MarkCorner last[2] = {0};
    for (size_t i = 0; count > 1 && i < count; i++) {
        const Vec2d mitre = mitre_at(line, count, i);
        const MarkCorner left = corner_at(
            model, MARK_ROUTE, vec2d_add_scaled(on_map(line[i]), mitre, -half), line[i].up);
        const MarkCorner right = corner_at(
            model, MARK_ROUTE, vec2d_add_scaled(on_map(line[i]), mitre, half), line[i].up);
        if (i == 0) {
            add_side(ribbon->solid, left, right);
        } else {
            add_side(ribbon->solid, left, last[0]);
            add_side(ribbon->solid, last[1], right);
            add_covers(ribbon->solid, last[0], left, right);
            add_covers(ribbon->solid, last[0], right, last[1]);
        }
        if (i + 1 == count) {
            add_side(ribbon->solid, right, left);
        }
        last[0] = left;
        last[1] = right;
    }
    ribbon->line.count = 0;
}

static bool is_in_line(Vector a, Vector b, Vector c) {
    const Vec2d in = direction_between(a, b);
    const Vec2d out = direction_between(b, c);
    return a.up == b.up && b.up == c.up && in.x * out.x + in.y * out.y > 0.99999;
}

// `offset` is from the cell's centre.
static void add_point(Ribbon *ribbon, Cell cell, Vec2d offset) {
    const Vec2d at = vec2d_add_scaled(model_centre(ribbon->model, cell), offset, 1);
    const Vector point = {at.x, at.y, climb_floor_height(ribbon->model, cell, at)};
    const Vector *line = ribbon->line.items;
    const size_t count = ribbon->line.count;
    if (count >= 2 && is_in_line(line[count - 2], line[count - 1], point)) {
        ribbon->line.count--;
    }
    ribbon->solid->out_of_memory |= !LIST_ADD(ribbon->line, point);
}

static bool leaves_model(const MazeModel *model, Cell cell, Direction side) {
    if (side == NO_DIRECTION) {
        return false;
    }
    const Cell next = plan_portal(model->plan, cell, side).cell;
    return !mesh_has_room(&model->maze, next) || model_room_kind(model, next) == ROOM_NONE;
}

// Where the way from a square's or a hex's centre through one of its sides bends or ends, if it
// does.
static void add_way_out(Ribbon *ribbon, Cell cell, const Room *room, Direction side) {
    const MazeModel *model = ribbon->model;
    if (side == NO_DIRECTION) {
        return;
    }
    const Vec2d middle = vec2d_of(edge_point(room_edge(room, side), 0.5f));
    if (room_kind_slopes(model_room_kind(model, cell))) {
        add_point(ribbon, cell, vec2d_add_scaled((Vec2d){0, 0}, middle, room_share(model, cell)));
    } else if (leaves_model(model, cell, side)) {
        add_point(ribbon, cell, middle);
    }
}

static void add_waypoint(void *context, Waypoint waypoint) {
    Ribbon *ribbon = context;
    const MazeModel *model = ribbon->model;
    Cell cell = waypoint.cell;
    if (!model_take_cell(model, &cell) || model_room_kind(model, cell) == ROOM_NONE ||
        waypoint.back == waypoint.onward) {
        return;
    }
    const Room room = plan_room(model->plan, cell, cell);
    const bool ends = waypoint.onward == NO_DIRECTION || leaves_model(model, cell, waypoint.onward);
    if (model->plan->shape.tessellation->grid != NO_GRID) {
        add_way_out(ribbon, cell, &room, waypoint.back);
        add_point(ribbon, cell, (Vec2d){0, 0});
        add_way_out(ribbon, cell, &room, waypoint.onward);
    } else {
        for (int32_t piece = 0; piece < CURVE_PIECES + ends; piece++) {
            add_point(ribbon, cell,
                      vec2d_of(room_path_point(&room, waypoint.back, waypoint.onward,
                                               (float)piece / CURVE_PIECES)));
        }
    }
    if (ends) {
        finish_ribbon(ribbon);
    }
}

bool mark_build(const MazeModel *model, ModelMark mark, Polyhedron *solid, Progress progress,
                Error *error) {
    const Ends *ends = &model->export->source->ends;
    *solid = (Polyhedron){0};
    bool ok = true;
    if (mark == MARK_MUD && model->maze.rough) {
        add_mud(model, solid);
    } else if (mark == MARK_ROUTE) {
        Ribbon ribbon = {model, .solid = solid};
        ok = export_write_route(model->export, (RouteVisitor){add_waypoint, &ribbon, NULL},
                                progress, error);
        finish_ribbon(&ribbon);
        free(ribbon.line.items);
    } else if (mark == MARK_START) {
        add_end(model, mark, ends->start, solid);
    }
    for (size_t i = 0; mark == MARK_GOALS && i < ends->goal_count; i++) {
        if (!goal_is_repeated(ends, i)) {
            add_end(model, mark, ends->goals[i], solid);
        }
    }
    return ok && (!solid->out_of_memory || FAIL_NO_MEMORY(error));
}
