#include "formats/model/gltf_scene.h"

#include "formats/model/structure.h"

#include <inttypes.h>

static bool is_textured(const Primitive *primitive) {
    return primitive->material < MATERIAL_OF_MARK;
}

static bool has_facet(const Primitive *primitive, const Facet *facet) {
    return !is_textured(primitive) ||
           (facet->kind == primitive->material && facet->storey == primitive->storey);
}

static void include_vertex(Primitive *primitive, Vertex vertex) {
    const Vertex least = primitive->least;
    const Vertex most = primitive->most;
    primitive->least =
        (Vertex){(int32_t)min_i64(least.x, vertex.x), (int32_t)min_i64(least.y, vertex.y),
                 (int32_t)min_i64(least.up, vertex.up)};
    primitive->most =
        (Vertex){(int32_t)max_i64(most.x, vertex.x), (int32_t)max_i64(most.y, vertex.y),
                 (int32_t)max_i64(most.up, vertex.up)};
}

// It is left out if it has no facet. Upper storeys have nodes of their own, so that they can be
// hidden.
static void add_primitive(GltfScene *scene, const char *node, const Polyhedron *solid,
                          int32_t material, int32_t storey) {
    Primitive primitive = {solid, material, storey, .least = {INT32_MAX, INT32_MAX, INT32_MAX},
                           .most = {INT32_MIN, INT32_MIN, INT32_MIN}};
    text_append(primitive.node, sizeof primitive.node, "%s", node);
    if (storey > 0) {
        text_append(primitive.node, sizeof primitive.node, "_%" PRId32, storey + 1);
    }
    for (size_t i = 0; i < solid->facets.count; i++) {
        const Facet *facet = &solid->facets.items[i];
        if (has_facet(&primitive, facet)) {
            const FacetEnd end = facet_end(solid, i);
            primitive.vertex_count += end.corner - facet->first_corner;
            primitive.triangle_count += end.triangle - facet->first_triangle;
            for (uint32_t corner = facet->first_corner; corner < end.corner; corner++) {
                include_vertex(&primitive, polyhedron_corner(solid, corner));
            }
        }
    }
    if (material == MATERIAL_UNSEEN) { // it has no normals, so its facets share their vertices
        primitive.vertex_count = (uint32_t)solid->vertices.count;
    }
    if (primitive.triangle_count > 0) {
        scene->primitives[scene->primitive_count++] = primitive;
    }
}

bool gltf_scene_create(GltfScene *scene, const Export *export, const ModelRules *rules,
                       Progress progress, Error *error) {
    *scene = (GltfScene){0};
    if (!textures_load(&scene->textures, export->theme, error) ||
        !model_create(&scene->model, export, rules, error)) {
        return false;
    }
    model_open_ends(&scene->model, true);
    ProgressRange building = {progress, 0, 0.9};
    ProgressRange marking = {progress, building.to, 1};
    bool ok = structure_build(&scene->model, STRUCTURE_WHOLE, &scene->structure,
                              progress_in_range(&building), error);
    for (int32_t storey = 0; ok && storey < model_storeys(&scene->model); storey++) {
        for (FacetKind kind = 0; kind < FACET_KINDS; kind++) {
            add_primitive(scene, kind == FACET_FLOOR ? "floor" : "walls", &scene->structure,
                          (int32_t)kind, storey);
        }
    }
    for (ModelMark mark = 0; ok && mark < MARK_COUNT; mark++) {
        ok = mark_build(&scene->model, mark, &scene->marks[mark], progress_in_range(&marking),
                        error);
        if (ok) {
            add_primitive(scene, mark < MARK_GOALS ? mark_names[mark] : "pads", &scene->marks[mark],
                          MATERIAL_OF_MARK + (int32_t)mark, 0);
        }
    }
    if (ok) {
        add_primitive(scene, "collision", &scene->structure, MATERIAL_UNSEEN, 0);
    }
    return ok;
}

void gltf_scene_destroy(GltfScene *scene) {
    model_destroy(&scene->model);
    textures_destroy(&scene->textures);
    polyhedron_destroy(&scene->structure);
    for (ModelMark mark = 0; mark < MARK_COUNT; mark++) {
        polyhedron_destroy(&scene->marks[mark]);
    }
}

typedef struct {
    float position[3], normal[3], texture[2], tangent[4];
} GltfVertex;

uint32_t attribute_offset(Attribute attribute) {
    static const uint32_t offsets[ATTRIBUTE_COUNT + 1] = {
        offsetof(GltfVertex, position), offsetof(GltfVertex, normal), offsetof(GltfVertex, texture),
        offsetof(GltfVertex, tangent), sizeof(GltfVertex)};
    return offsets[attribute];
}

Attribute primitive_attribute_count(const GltfScene *scene, const Primitive *primitive) {
    if (is_textured(primitive)) {
        return scene->textures.of[primitive->material].bumps.bytes ? ATTRIBUTE_COUNT
                                                                   : ATTRIBUTE_TANGENT;
    }
    return primitive->material == MATERIAL_UNSEEN ? ATTRIBUTE_NORMAL : ATTRIBUTE_TEXTURE;
}

uint64_t primitive_vertex_bytes(const GltfScene *scene, const Primitive *primitive) {
    return (uint64_t)primitive->vertex_count *
           attribute_offset(primitive_attribute_count(scene, primitive));
}

static void set_floats(float floats[3], Vector vector) {
    floats[0] = (float)vector.x;
    floats[1] = (float)vector.up;
    floats[2] = (float)vector.y;
}

// The tangent points to the picture's right. Its last part is -1 where the picture is seen
// mirrored.
static GltfVertex vertex_facing(Vector normal) {
    GltfVertex vertex = {.tangent[3] = normal.up < 0 ? -1.0f : 1.0f};
    const Vector right = normal.up == 0
                             ? (Vector){normal.y, -normal.x, 0}
                             : (Vector){fabs(normal.up), 0, -normal.x * copysign(1, normal.up)};
    const double length = sqrt(right.x * right.x + right.y * right.y + right.up * right.up);
    set_floats(vertex.normal, normal);
    set_floats(vertex.tangent, (Vector){right.x / length, right.y / length, right.up / length});
    return vertex;
}

// A wall's picture is as high as the wall. glTF counts down from a picture's top.
static Vec2d place_in_picture(const GltfScene *scene, const Facet *facet, Vector normal,
                              uint32_t corner) {
    const MazeModel *model = &scene->model;
    const SurfaceTextures *surface = &scene->textures.of[facet->kind];
    const Vec2d point = model_texture_point(model, &scene->structure, facet, normal, corner);
    if (facet->kind == FACET_WALL) {
        return (Vec2d){point.x / (model->wall_height * surface->colours.aspect),
                       (model_wall_top(model, facet->storey) - point.y) / model->wall_height};
    }
    const double width = surface->cells_across * model->pitch;
    return (Vec2d){point.x / width,
                   (normal.up == 0 ? -point.y : point.y) * surface->colours.aspect / width};
}

static void write_facet_vertices(const GltfScene *scene, const Primitive *primitive, size_t index,
                                 Output *output) {
    const Polyhedron *solid = primitive->solid;
    const Facet *facet = &solid->facets.items[index];
    const Vector normal = facet_normal(solid, facet);
    const size_t size = attribute_offset(primitive_attribute_count(scene, primitive));
    const uint32_t end = facet_end(solid, index).corner;
    GltfVertex vertex = vertex_facing(normal);
    for (uint32_t corner = facet->first_corner; corner < end; corner++) {
        set_floats(vertex.position,
                   model_position(&scene->model, polyhedron_corner(solid, corner)));
        if (is_textured(primitive)) {
            const Vec2d place = place_in_picture(scene, facet, normal, corner);
            vertex.texture[0] = (float)place.x;
            vertex.texture[1] = (float)place.y;
        }
        output_write(output, &vertex, size);
    }
}

static void write_plain(const MazeModel *model, const Polyhedron *solid, Output *output) {
    for (size_t i = 0; i < solid->vertices.count; i++) {
        float position[3];
        set_floats(position, model_position(model, solid->vertices.items[i]));
        output_write(output, position, sizeof position);
    }
    const uint32_t *vertices = solid->corners.items;
    for (size_t i = 0; i < solid->triangles.count; i++) {
        const uint32_t *corners = solid->triangles.items[i].corners;
        output_write(output,
                     (uint32_t[]){vertices[corners[0]], vertices[corners[1]], vertices[corners[2]]},
                     sizeof(Triangle));
    }
}

void primitive_write(const GltfScene *scene, const Primitive *primitive, Output *output) {
    const Polyhedron *solid = primitive->solid;
    if (primitive->material == MATERIAL_UNSEEN) {
        write_plain(&scene->model, solid, output);
        return;
    }
    for (size_t i = 0; i < solid->facets.count; i++) {
        if (has_facet(primitive, &solid->facets.items[i])) {
            write_facet_vertices(scene, primitive, i, output);
        }
    }
    uint32_t skipped = 0; // the corners so far that belong to other primitives
    for (size_t i = 0; i < solid->facets.count; i++) {
        const Facet *facet = &solid->facets.items[i];
        const FacetEnd end = facet_end(solid, i);
        if (!has_facet(primitive, facet)) {
            skipped += end.corner - facet->first_corner;
            continue;
        }
        for (uint32_t triangle = facet->first_triangle; triangle < end.triangle; triangle++) {
            const uint32_t *corners = solid->triangles.items[triangle].corners;
            output_write(
                output,
                (uint32_t[]){corners[0] - skipped, corners[1] - skipped, corners[2] - skipped},
                sizeof(Triangle));
        }
    }
}
