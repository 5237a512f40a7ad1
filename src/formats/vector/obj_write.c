// Writes a Wavefront OBJ model. Each layer of a lattice's drawing is extruded into a closed solid.
#include "formats/rooms/room_model.h"
#include "formats/vector/drawing_geometry.h"
#include "formats/vector/drawing_lines.h"
#include "formats/vector/drawing_polygons.h"

#include <math.h>

static const DrawingRules rules = {"an OBJ model", .most_cells = 1 << 20, .longest_side = 1 << 16,
                                   .bytes_a_cell = {600, 3000, 3000}};

// The indices of the normals, which OBJ counts from 1. Every side faces a multiple of 30 degrees.
enum { NORMAL_UP = 1, NORMAL_DOWN, NORMAL_EAST, HEADINGS = 12 };

typedef struct {
    const char *name;
    double bottom, top;
} Solid;

static const Solid walls = {"walls", 0, 1}, slab = {"floor", -OBJ_SLAB_DEPTH, 0},
                   mud = {"mud", 0, OBJ_MUD_HEIGHT}, route = {"route", 0, OBJ_ROUTE_HEIGHT},
                   goals = {"goals", 0, OBJ_GOAL_HEIGHT}, start = {"start", 0, OBJ_START_HEIGHT};

typedef struct {
    Drawing drawing;
    ObjFile file;
    const Solid *solid; // the one being extruded
} Model;

static void begin_solid(Model *model, const Solid *solid) {
    model->solid = solid;
    model->file.unnamed = solid->name;
}

// Texture coordinates come from the position, so a texture runs on unbroken from face to face.
static void extrude_piece(void *context, const Polygon *polygon, uint8_t shade) {
    (void)shade;
    Model *model = context;
    ObjVertex top[MAX_DIRECTIONS];
    ObjVertex bottom[MAX_DIRECTIONS];
    for (size_t i = 0; i < polygon->count; i++) {
        const Vec2d point = polygon->corners[i];
        top[polygon->count - 1 - i] = (ObjVertex){point, model->solid->top, {point.x, -point.y}};
        bottom[i] = (ObjVertex){point, model->solid->bottom, point};
    }
    obj_file_add_face(&model->file, top, polygon->count, NORMAL_UP);
    obj_file_add_face(&model->file, bottom, polygon->count, NORMAL_DOWN);
}

static void extrude_side(void *context, Segment side) {
    Model *model = context;
    const Vec2d along = segment_direction(side);
    const double left = -(side.to.x * along.x + side.to.y * along.y);
    const double right = -(side.from.x * along.x + side.from.y * along.y);
    const double bottom = model->solid->bottom;
    const double top = model->solid->top;
    const ObjVertex vertices[] = {{side.to, bottom, {left, bottom}},
                                  {side.from, bottom, {right, bottom}},
                                  {side.from, top, {right, top}},
                                  {side.to, top, {left, top}}};
    const int64_t heading = llround(atan2(-along.x, along.y) * HEADINGS / (2 * M_PI));
    obj_file_add_face(&model->file, vertices, COUNT_OF(vertices),
                      NORMAL_EAST + (uint64_t)(heading + HEADINGS) % HEADINGS);
}

static void extrude_prism(Model *model, Polygon polygon) {
    extrude_piece(model, &polygon, SHADE_PLAIN);
    for (size_t i = 0; i < polygon.count; i++) {
        extrude_side(model,
                     (Segment){polygon.corners[i], polygon.corners[(i + 1) % polygon.count], 0});
    }
}

static bool extrude_layer(Model *model, const Solid *solid, DrawingLayer layer, Error *error) {
    begin_solid(model, solid);
    return drawing_trace_layer(&model->drawing, layer,
                               (PieceVisitor){extrude_piece, extrude_side, model}, error);
}

// Each run reaches past its ends by just enough to fill the outside of a bend.
static void extrude_run(void *context, Segment run) {
    Model *model = context;
    const double half = drawing_room_width(&model->drawing) * 0.15;
    const double reach = half * tan(M_PI / grid_directions(model->drawing.grid));
    const Vec2d along = segment_direction(run);
    const Vec2d left = {along.y, -along.x};
    const Vec2d from = vec2d_add_scaled(run.from, along, -reach);
    const Vec2d to = vec2d_add_scaled(run.to, along, reach);
    extrude_prism(
        model, (Polygon){{vec2d_add_scaled(from, left, half), vec2d_add_scaled(to, left, half),
                          vec2d_add_scaled(to, left, -half), vec2d_add_scaled(from, left, -half)},
                         4});
}

static void extrude_pads(Model *model, const Solid *solid, const Cell *cells, size_t count) {
    const Drawing *drawing = &model->drawing;
    begin_solid(model, solid);
    for (size_t i = 0; i < count; i++) {
        if (rect_contains(drawing->area, cells[i])) {
            extrude_prism(model, drawing_room(drawing, cells[i],
                                              drawing_pitch(drawing) / 2 -
                                                  drawing_room_width(drawing) * 0.35));
        }
    }
}

static bool extrude_floor(Model *model, Error *error) {
    const Drawing *drawing = &model->drawing;
    if (drawing->masked) {
        return extrude_layer(model, &slab, LAYER_FLOOR, error);
    }
    begin_solid(model, &slab);
    extrude_prism(model, extent_polygon(extent_grown(drawing_extent(drawing, drawing->area),
                                                     drawing_wall_thickness(drawing) / 2)));
    return true;
}

static void add_normals(ObjFile *file) {
    obj_file_add_normal(file, (Vec2d){0, 0}, 1);
    obj_file_add_normal(file, (Vec2d){0, 0}, -1);
    for (int32_t heading = 0; heading < HEADINGS; heading++) {
        const double angle = FULL_TURN * heading / HEADINGS;
        obj_file_add_normal(file, (Vec2d){cos(angle), sin(angle)}, 0);
    }
}

static bool write_model(Model *model, Error *error) {
    const Source *source = model->drawing.export->source;
    // The title does not end the line, where a backslash would join the next one to it.
    output_print(model->file.output, "# %s, from mazewalk\n",
                 drawing_title(model->drawing.export).text);
    if (drawing_is_of_rooms(&model->drawing)) {
        return room_model_write(&model->drawing.rooms, &model->file, error);
    }
    const bool muddy = source->planes & PLANE_ROUGH;
    model->drawing.sweeps_expected = 1 + model->drawing.masked + muddy;
    add_normals(&model->file);
    if (!extrude_layer(model, &walls, LAYER_WALLS, error) || !extrude_floor(model, error) ||
        (muddy && !extrude_layer(model, &mud, LAYER_MUD, error))) {
        return false;
    }
    begin_solid(model, &route);
    if (!drawing_trace_route(&model->drawing, (SegmentVisitor){extrude_run, model}, error)) {
        return false;
    }
    extrude_pads(model, &start, &source->ends.start, 1);
    extrude_pads(model, &goals, source->ends.goals, source->ends.goal_count);
    return true;
}

bool obj_forecast(const Export *export, double *bytes, Error *error) {
    return drawing_forecast(export, &rules, bytes, error);
}

bool obj_write(const Export *export, Output *output, Error *error) {
    Model model = {.file.output = output};
    const bool ok =
        drawing_create(&model.drawing, export, &rules, output, error) && write_model(&model, error);
    drawing_destroy(&model.drawing);
    return ok;
}
