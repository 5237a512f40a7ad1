#include "ui/menu/shape_icon.h"

#include "ui/menu/shape_choice.h"

#define SIDES 116.0 // of all its cells together, which is about what an icon has room for
#define LINE_WIDTH 1.3f
#define MOST_BEND_OF_A_LINE 0.3f // radians

// Storeys are drawn from the side, one above another.
#define STOREY_SLANT 0.4f
#define STOREY_FLATTENING 0.45f
#define STOREY_RISE 1.9f

enum { LEAST_SIDE_WITH_BRIDGE = 5, SEED = 4 };

typedef struct {
    Edge edges[COUNT_OF(((ShapeIcon){0}).lines)];
    ShapeIcon icon; // whose lines get their ends last, when the scale is known
    const FloorPlan *plan;
} Sketch;

static Point projected(const Sketch *sketch, Point point, int32_t level) {
    return plan_has_storeys(sketch->plan)
               ? (Point){point.x - STOREY_SLANT * point.y,
                         STOREY_FLATTENING * point.y - STOREY_RISE * (float)level}
               : point;
}

static void add_line(Sketch *sketch, Point from, Point to, bool accented) {
    if (sketch->icon.count < COUNT_OF(sketch->edges)) {
        sketch->edges[sketch->icon.count] = (Edge){from, to, 0};
        sketch->icon.lines[sketch->icon.count++].accented = accented;
    }
}

static void add_wall(Sketch *sketch, const Room *room, Direction side) {
    const Edge edge = room_edge(room, side);
    const int32_t pieces = (int32_t)(fabsf(edge.bend) / MOST_BEND_OF_A_LINE) + 1;
    for (int32_t piece = 0; piece < pieces; piece++) {
        const Point from = edge_point(edge, (float)piece / (float)pieces);
        const Point to = edge_point(edge, (float)(piece + 1) / (float)pieces);
        add_line(sketch, projected(sketch, from, room->level), projected(sketch, to, room->level),
                 false);
    }
}

// A bridge's rails reach halfway along its ramps.
static void add_rail(Sketch *sketch, const Room *room, Direction side) {
    const Edge edge = room_edge(room, side);
    const Point half = point_sub(edge.to, edge.from);
    const Point middle =
        point_along(room->centre, point_sub(edge_point(edge, 0.5f), room->centre), 0.5f);
    add_line(sketch, point_sub(middle, half), point_add(middle, half), true);
}

static void add_room(Sketch *sketch, const Maze *maze, Cell cell) {
    const CellIndex index = maze_index(maze, cell);
    const Room room = plan_room(maze->plan, (Cell){0, 0}, cell);
    for (Direction side = 0; room.kind != ROOM_UNDERPASS && side < room.sides; side++) {
        const Portal behind = plan_portal(maze->plan, cell, side);
        const bool is_drawn_from_behind = behind.back != NO_DIRECTION &&
                                          rect_contains(maze->area, behind.cell) &&
                                          maze_index(maze, behind.cell) < index;
        if (!maze_is_open(maze, index, side) && !is_drawn_from_behind) {
            (room.kind == ROOM_BRIDGE ? add_rail : add_wall)(sketch, &room, side);
        }
    }
    if (room.kind == ROOM_STAIR) {
        add_line(sketch, projected(sketch, room.centre, room.level),
                 projected(sketch, room.centre, room.level + 1), true);
    }
}

static void place_lines(Sketch *sketch) {
    Point least = {INFINITY, INFINITY};
    Point most = {-INFINITY, -INFINITY};
    for (size_t i = 0; i < 2 * sketch->icon.count; i++) {
        const Point end = i % 2 ? sketch->edges[i / 2].to : sketch->edges[i / 2].from;
        least = (Point){fminf(least.x, end.x), fminf(least.y, end.y)};
        most = (Point){fmaxf(most.x, end.x), fmaxf(most.y, end.y)};
    }
    const Point middle = point_scale(point_add(least, most), 0.5f);
    const float scale = (UINT8_MAX - 1) / fmaxf(most.x - least.x, most.y - least.y);
    for (size_t i = 0; i < 2 * sketch->icon.count; i++) {
        const Edge edge = sketch->edges[i / 2];
        const Point end = point_scale(point_sub(i % 2 ? edge.to : edge.from, middle), scale);
        uint8_t *placed = i % 2 ? sketch->icon.lines[i / 2].to : sketch->icon.lines[i / 2].from;
        placed[0] = (uint8_t)(end.x + 128);
        placed[1] = (uint8_t)(end.y + 128);
    }
}

ShapeIcon shape_icon_create(size_t choice) {
    const Recipe usual = recipe_default();
    Recipe recipe = usual;
    recipe.seed = SEED;
    shape_choice_apply(&recipe, choice, &usual);
    shape_choice_fit_cells(&recipe, SIDES / recipe.tessellation->sides);
    if (recipe.weave > 0) {
        recipe_set_side(&recipe, LEAST_SIDE_WITH_BRIDGE);
    }
    Carving carving;
    Error unused;
    Sketch sketch = {0};
    const Maze *maze = &carving.maze;
    if (recipe_carve(&recipe, NO_OBSERVER, NO_PROGRESS, &carving, &unused)) {
        sketch.plan = maze->plan;
        for (Cell cell = {0, 0}; cell.y < maze->area.height; cell.y++) {
            for (cell.x = 0; cell.x < maze->area.width; cell.x++) {
                if (!maze_is_solid(maze, maze_index(maze, cell))) {
                    add_room(&sketch, maze, cell);
                }
            }
        }
        place_lines(&sketch);
    }
    carving_destroy(&carving);
    return sketch.icon;
}

void shape_icon_paint(Canvas *canvas, const ShapeIcon *icon, Box box, Colour walls, Colour accent) {
    const float side = fminf(box.width, box.height);
    const Point corner = point_sub(box_middle(box), (Point){side / 2, side / 2});
    for (const IconLine *line = icon->lines; line < icon->lines + icon->count; line++) {
        canvas_line(canvas,
                    point_along(corner, (Point){line->from[0], line->from[1]}, side / UINT8_MAX),
                    point_along(corner, (Point){line->to[0], line->to[1]}, side / UINT8_MAX),
                    LINE_WIDTH, line->accented ? accent : walls);
    }
}
