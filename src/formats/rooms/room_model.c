#include "formats/rooms/room_model.h"

#include "formats/rooms/room_lines.h"
#include "maze/mesh.h"

#include <inttypes.h>
#include <stdio.h>

enum { RIBBON_PIECES = 6 };

typedef enum { PART_WALLS, PART_FLOOR, PART_CEILING, PART_MUD, PART_COUNT } Part;

typedef struct {
    const RoomDrawing *drawing;
    ObjFile *file;
    Mesher mesher;
    Part part;      // the one being written, in its own pass over the rooms
    int32_t storey; // whose object is open
    char name[32];  // of that object
    bool after_outer_face;
} Model;

typedef struct {
    double x, y, up;
} Vector;

static Vector between(ObjVertex from, ObjVertex to) {
    return (Vector){to.point.x - from.point.x, to.point.y - from.point.y, to.height - from.height};
}

// Toward the side from which the three run anticlockwise.
static Vector facing(ObjVertex first, ObjVertex second, ObjVertex third) {
    const Vector a = between(first, second);
    const Vector b = between(first, third);
    return (Vector){a.up * b.y - a.y * b.up, a.x * b.up - a.up * b.x, a.y * b.x - a.x * b.y};
}

static double dot(Vector a, Vector b) {
    return a.x * b.x + a.y * b.y + a.up * b.up;
}

static void add_convex(const Model *model, const ObjVertex *vertices, size_t count) {
    const Vector normal = facing(vertices[0], vertices[1], vertices[count - 1]);
    const double length = sqrt(dot(normal, normal));
    if (length > 0) {
        obj_file_add_face(model->file, vertices, count,
                          obj_file_add_normal(model->file,
                                              (Vec2d){normal.x / length, normal.y / length},
                                              normal.up / length));
    }
}

// A quad may repeat a corner, or be dented where it follows an arc. Then it is cut in two.
static void add_quad(const Model *model, const ObjVertex quad[4]) {
    const Vector first = facing(quad[0], quad[1], quad[3]);
    bool is_convex = true;
    for (size_t i = 1; i < 4; i++) {
        is_convex &= dot(first, facing(quad[i], quad[(i + 1) % 4], quad[i - 1])) > 0;
    }
    if (is_convex) {
        add_convex(model, quad, 4);
    } else {
        add_convex(model, quad, 3);
        add_convex(model, (ObjVertex[]){quad[0], quad[2], quad[3]}, 3);
    }
}

// `point` and `height` are the mesher's. The texture is as seen from above.
static ObjVertex vertex_at(const Model *model, Point point, double height) {
    const Vec2d origin =
        vec2d_add_scaled(model->mesher.origin, room_drawing_shift(model->drawing, 0), 1);
    const Vec2d at = vec2d_add_scaled(origin, vec2d_of(point), 1);
    return (ObjVertex){at, height + model->storey * (double)LEVEL_HEIGHT, {at.x, -at.y}};
}

static ObjVertex upright_vertex(const Model *model, Point point, double height, double along) {
    ObjVertex vertex = vertex_at(model, point, height);
    vertex.texture = (Vec2d){along, vertex.height};
    return vertex;
}

// The outer wall goes on down the edge of the slab.
static void on_face(void *context, const MeshFace *face) {
    Model *model = context;
    model->after_outer_face = face->is_outer;
    if (model->part != PART_WALLS) {
        return;
    }
    const double base = face->is_outer && model->storey == 0 ? -OBJ_SLAB_DEPTH : (double)face->base;
    const double end = face->along + (double)point_length(point_sub(face->to, face->from));
    add_quad(model,
             (ObjVertex[]){upright_vertex(model, face->from, base, face->along),
                           upright_vertex(model, face->to, base, end),
                           upright_vertex(model, face->to, (double)face->to_top, end),
                           upright_vertex(model, face->from, (double)face->from_top, face->along)});
}

static void on_quad(void *context, const MeshQuad *quad) {
    static const Part parts[] = {[MESH_FLOOR] = PART_FLOOR,
                                 [MESH_RISER] = PART_FLOOR,
                                 [MESH_CEILING] = PART_CEILING,
                                 [MESH_WALL_TOP] = PART_WALLS};
    Model *model = context;
    ObjVertex vertices[4];
    ObjVertex underside[4];
    for (size_t i = 0; i < 4; i++) {
        vertices[(4 - i) % 4] = vertex_at(model, quad->outline[i], (double)quad->heights[i]);
        underside[i] = vertex_at(model, quad->outline[i], -OBJ_SLAB_DEPTH);
    }
    if (model->part == parts[quad->surface]) {
        add_quad(model, vertices);
    }
    // The mesher gives the top of a wall straight after its face.
    if (model->part == PART_FLOOR && model->after_outer_face && model->storey == 0) {
        add_quad(model, underside);
    }
    model->after_outer_face = false;
}

// Gives a room's outline to the object that is open, whichever way it faces.
static void add_outline(Model *model, Cell cell, MeshSurface surface, double height) {
    const Part part = model->part;
    model->part = surface == MESH_CEILING ? PART_CEILING : PART_FLOOR;
    mesh_outline(&model->mesher, cell, surface, (float)height);
    model->part = part;
}

// A point of a room that is measured from its own centre, `lift` above its floor.
static ObjVertex on_floor(const Model *model, Cell cell, const Room *room, Point point,
                          double lift) {
    const Vec2d at =
        vec2d_add_scaled(room_drawing_footprint(model->drawing, cell).centre, vec2d_of(point), 1);
    return (ObjVertex){at, (double)room_floor_height(room, point) + lift, {at.x, -at.y}};
}

static void add_pad(const Model *model, Cell cell, float share, double lift) {
    const Room room = plan_room(model->drawing->plan, cell, cell);
    ObjVertex vertices[MAX_DIRECTIONS];
    for (Direction i = 0; i < room.sides; i++) {
        vertices[room.sides - 1 - i] =
            on_floor(model, cell, &room, point_scale(room.corners[i], share), lift);
    }
    add_convex(model, vertices, room.sides);
}

static void add_mud(Model *model, Cell cell) {
    if (plan_room_kind(model->drawing->plan, cell) > ROOM_PLAIN) {
        add_pad(model, cell, 1, OBJ_MUD_HEIGHT);
    } else {
        add_outline(model, cell, MESH_FLOOR, OBJ_MUD_HEIGHT);
    }
}

// Each storey has objects of its own, so that those above can be hidden.
static void enter_storey(Model *model, int32_t storey) {
    static const char *const names[PART_COUNT] = {"walls", "floor", "ceiling", "mud"};
    model->storey = storey;
    snprintf(model->name, sizeof model->name, "%s", names[model->part]);
    if (storey > 0) {
        text_append(model->name, sizeof model->name, "_%" PRId32, storey + 1);
    }
    model->file->unnamed = model->name;
}

static bool add_rooms(void *context, RoomBatch batch, Error *error) {
    (void)error;
    Model *model = context;
    const FloorPlan *plan = model->drawing->plan;
    if (plan_storey(plan, batch.cells[0]) != model->storey) {
        enter_storey(model, plan_storey(plan, batch.cells[0]));
    }
    for (size_t i = 0; i < batch.count; i++) {
        const Cell cell = batch.cells[i];
        const Vec2d centre = plan_footprint(plan, cell).centre;
        model->mesher.origin = (Vec2d){floor(centre.x), floor(centre.y)};
        if (model->part != PART_MUD) {
            mesh_room(&model->mesher, cell);
        } else if (maze_is_rough(model->drawing->maze, plan_index(plan, cell))) {
            add_mud(model, cell);
        }
        if (model->part == PART_FLOOR && plan_level(plan, cell) == 0) {
            add_outline(model, cell, MESH_CEILING, -OBJ_SLAB_DEPTH);
        }
    }
    return !output_failed(model->file->output);
}

static void add_ribbon(void *context, Waypoint waypoint) {
    const Model *model = context;
    const Room room = plan_room(model->drawing->plan, waypoint.cell, waypoint.cell);
    const float half = 0.15f * (float)fmin(room_drawing_corridor(model->drawing), 1);
    ObjVertex quad[4];
    for (int32_t i = 0; waypoint.back != waypoint.onward && i <= RIBBON_PIECES; i++) {
        const float share = (float)i / RIBBON_PIECES;
        const Point at = room_path_point(&room, waypoint.back, waypoint.onward, share);
        const Edge chord = {room_path_point(&room, waypoint.back, waypoint.onward, share - 0.01f),
                            room_path_point(&room, waypoint.back, waypoint.onward, share + 0.01f),
                            0};
        const Point along = edge_direction(chord, 0);
        const Point left = {along.y * half, -along.x * half};
        quad[2] = on_floor(model, waypoint.cell, &room, point_sub(at, left), OBJ_ROUTE_HEIGHT);
        quad[3] = on_floor(model, waypoint.cell, &room, point_add(at, left), OBJ_ROUTE_HEIGHT);
        if (i > 0) {
            add_quad(model, quad);
        }
        quad[0] = quad[3];
        quad[1] = quad[2];
    }
}

static void add_ends(const Model *model, const char *name, const Cell *cells, size_t count,
                     double lift) {
    model->file->unnamed = name;
    for (size_t i = 0; i < count; i++) {
        if (room_drawing_shows(model->drawing, cells[i])) {
            add_pad(model, cells[i], 0.6f, lift);
        }
    }
}

// Each room gives half of its walls, so a window is made a closed maze of its own.
static bool copy_shown_cells(const RoomDrawing *drawing, Maze *copy, Error *error) {
    if (!maze_create_on(copy, drawing->plan, PLANE_SOLID, error)) {
        return false;
    }
    for (CellIndex index = 0; index < copy->index_count; index++) {
        if (!(drawing->sides[index] & ROOM_IS_SHOWN)) {
            bit_set(copy->solid, index);
            continue;
        }
        for (Direction side = 0; side < maze_sides(copy); side++) {
            if (maze_is_open(drawing->maze, index, side) &&
                drawing->sides[maze_next(copy, index, side)] & ROOM_IS_SHOWN) {
                maze_open(copy, index, side);
            }
        }
    }
    return true;
}

bool room_model_write(const RoomDrawing *drawing, ObjFile *file, Error *error) {
    const Export *export = drawing->export;
    const Ends *ends = &export->source->ends;
    const float height = LEVEL_HEIGHT - (drawing->plan->levels > 1 ? (float)OBJ_SLAB_DEPTH : 0);
    Maze shown = {0};
    Model model = {drawing, file,
                   .mesher = {&shown, .wall_thickness = (float)drawing->wall_thickness,
                              .wall_height = height, on_face, on_quad, &model}};
    bool ok = copy_shown_cells(drawing, &shown, error);
    for (; ok && model.part < PART_COUNT; model.part++) {
        ProgressRange pass = progress_step(export->progress, model.part, PART_COUNT + 1);
        enter_storey(&model, 0);
        ok = (model.part == PART_CEILING && drawing->plan->levels == 1) ||
             room_visit_batches(drawing, (RoomBatchVisitor){add_rooms, &model},
                                progress_in_range(&pass), error);
    }
    maze_destroy(&shown);
    ProgressRange last = progress_step(export->progress, PART_COUNT, PART_COUNT + 1);
    file->unnamed = "route";
    ok = ok && export_write_route(export, (RouteVisitor){add_ribbon, &model, NULL},
                                  progress_in_range(&last), error);
    add_ends(&model, "start", &ends->start, 1, OBJ_START_HEIGHT);
    add_ends(&model, "goals", ends->goals, ends->goal_count, OBJ_GOAL_HEIGHT);
    return ok;
}
