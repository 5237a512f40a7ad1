// Writes a Wavefront OBJ model, by extruding each layer of the drawing into a closed solid. The
// drawing's x is X, its y is Z, and Y is up.
#include "formats/vector/drawing_geometry.h"
#include "formats/vector/drawing_lines.h"
#include "formats/vector/drawing_polygons.h"
#include "formats/vector/string_builder.h"

#include <math.h>

static const DrawingRules rules = {"an OBJ model", .most_cells = 1 << 20, .longest_side = 1 << 16,
                                   .bytes_a_cell = {600, 3000}};

// The indices of the normals, which OBJ counts from 1. Every side faces a multiple of 30 degrees.
enum { NORMAL_UP = 1, NORMAL_DOWN, NORMAL_EAST, HEADINGS = 12 };

typedef struct {
    const char *name;
    double bottom, top;
} Solid;

// What lies on the floor is stacked, so that no two upper faces share a plane.
static const Solid walls = {"walls", 0, 1}, slab = {"floor", -0.125, 0}, mud = {"mud", 0, 0.01},
                   route = {"route", 0, 0.02}, goals = {"goals", 0, 0.03},
                   start = {"start", 0, 0.04};

typedef struct {
    Drawing drawing;
    Output *output;
    const Solid *solid; // the one being extruded
    const Solid *named; // the last one named; naming waits for a face, so no object is empty
    uint64_t vertex_count;
} Model;

typedef struct {
    Vec2d point;
    double height;
    Vec2d texture;
} Vertex;

// The vertices must run anticlockwise, seen from outside.
static void write_face(Model *model, const Vertex *vertices, size_t count, int32_t normal) {
    if (model->named != model->solid) {
        model->named = model->solid;
        output_print(model->output, "o %s\n", model->solid->name);
    }
    StringBuilder line = {0};
    for (size_t i = 0; i < count; i++) {
        string_builder_add(&line, "v ", vertices[i].point.x);
        string_builder_add(&line, " ", vertices[i].height);
        string_builder_add(&line, " ", vertices[i].point.y);
        string_builder_add(&line, "\nvt ", vertices[i].texture.x);
        string_builder_add(&line, " ", vertices[i].texture.y);
        string_builder_write(&line, "\n", model->output);
    }
    for (size_t i = 0; i < count; i++) {
        const double number = (double)++model->vertex_count;
        string_builder_add(&line, i ? " " : "f ", number);
        string_builder_add(&line, "/", number);
        string_builder_add(&line, "/", normal);
    }
    string_builder_write(&line, "\n", model->output);
}

// Texture coordinates come from the position, so a texture runs on unbroken from face to face.
static void extrude_piece(void *context, const Polygon *polygon, uint8_t shade) {
    (void)shade;
    Model *model = context;
    Vertex top[MAX_DIRECTIONS];
    Vertex bottom[MAX_DIRECTIONS];
    for (size_t i = 0; i < polygon->count; i++) {
        const Vec2d point = polygon->corners[i];
        top[polygon->count - 1 - i] = (Vertex){point, model->solid->top, {point.x, -point.y}};
        bottom[i] = (Vertex){point, model->solid->bottom, point};
    }
    write_face(model, top, polygon->count, NORMAL_UP);
    write_face(model, bottom, polygon->count, NORMAL_DOWN);
}

static void extrude_side(void *context, Segment side) {
    Model *model = context;
    const Vec2d along = segment_direction(side);
    const double left = -(side.to.x * along.x + side.to.y * along.y);
    const double right = -(side.from.x * along.x + side.from.y * along.y);
    const double bottom = model->solid->bottom;
    const double top = model->solid->top;
    const Vertex vertices[] = {{side.to, bottom, {left, bottom}},
                               {side.from, bottom, {right, bottom}},
                               {side.from, top, {right, top}},
                               {side.to, top, {left, top}}};
    const int32_t heading = (int32_t)lround(atan2(-along.x, along.y) * HEADINGS / (2 * M_PI));
    write_face(model, vertices, COUNT_OF(vertices), NORMAL_EAST + (heading + HEADINGS) % HEADINGS);
}

static void extrude_prism(Model *model, Polygon polygon) {
    extrude_piece(model, &polygon, SHADE_PLAIN);
    for (size_t i = 0; i < polygon.count; i++) {
        extrude_side(model,
                     (Segment){polygon.corners[i], polygon.corners[(i + 1) % polygon.count]});
    }
}

static bool extrude_layer(Model *model, const Solid *solid, DrawingLayer layer, Error *error) {
    model->solid = solid;
    return drawing_trace_layer(&model->drawing, layer,
                               (PieceVisitor){extrude_piece, extrude_side, model}, error);
}

// Each run reaches past its ends by just enough to fill the outside of a bend.
static void extrude_run(void *context, Segment run) {
    Model *model = context;
    const double half = drawing_room_width(&model->drawing) * 0.15;
    const double reach = model->drawing.grid == GRID_HEX ? half * tan(M_PI / 6) : half;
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
    model->solid = solid;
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
    model->solid = &slab;
    extrude_prism(model, extent_polygon(extent_grown(drawing_extent(drawing, drawing->area),
                                                     drawing_wall_thickness(drawing) / 2)));
    return true;
}

static void write_header(const Model *model) {
    // The title does not end the line, where a backslash would join the next one to it.
    output_print(model->output, "# %s, from mazewalk\nvn 0 1 0\nvn 0 -1 0\n",
                 drawing_title(model->drawing.export).text);
    for (int32_t heading = 0; heading < HEADINGS; heading++) {
        StringBuilder line = {0};
        string_builder_add(&line, "vn ", cos(2 * M_PI * heading / HEADINGS));
        string_builder_add(&line, " 0 ", sin(2 * M_PI * heading / HEADINGS));
        string_builder_write(&line, "\n", model->output);
    }
}

static bool write_model(Model *model, Error *error) {
    const Source *source = model->drawing.export->source;
    const bool muddy = source->planes & PLANE_ROUGH;
    model->drawing.sweeps_expected = 1 + model->drawing.masked + muddy;
    write_header(model);
    if (!extrude_layer(model, &walls, LAYER_WALLS, error) || !extrude_floor(model, error) ||
        (muddy && !extrude_layer(model, &mud, LAYER_MUD, error))) {
        return false;
    }
    model->solid = &route;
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
    Model model = {.output = output};
    const bool ok =
        drawing_create(&model.drawing, export, &rules, output, error) && write_model(&model, error);
    drawing_destroy(&model.drawing);
    return ok;
}
