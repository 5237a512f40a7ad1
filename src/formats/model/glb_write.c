// Writes a binary glTF 2.0 file: JSON that describes the scene, and then one buffer. That holds
// each primitive's vertices and indices, and then the pictures.
#include "formats/export_title.h"
#include "formats/format.h"
#include "formats/model/climbs.h"
#include "formats/model/gltf_scene.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const ModelRules rules = {"a GLB model", .longest_side = 2048,
                                 .bytes_a_cell = {850, 2400, 1800}, .cell_size = 2};

// glTF's own numbers, which are OpenGL's.
enum { UNSIGNED_INT = 5125, FLOAT = 5126, VERTEX_BUFFER = 34962, INDEX_BUFFER = 34963 };
enum { LINEAR = 9729, LINEAR_MIPMAP_LINEAR = 9987, REPEAT = 10497, MIRRORED_REPEAT = 33648 };

// A ray tracer that passes through a clear surface also misses any other in the very same plane.
#define COLLISION_SHIFT "\"translation\":[0.0011,-0.002,0.0017]"

// Without this extension, a surface gives no more light than its dark picture has.
#define GLOW_EXTENSION "KHR_materials_emissive_strength"
enum { GLOW_STRENGTH = 4 };

typedef struct {
    const GltfScene *scene;
    LIST_OF(char) text;
    bool out_of_memory;
    const Texture *images[2 * FACET_KINDS]; // each is also the texture with its number
    size_t image_count;
    uint64_t buffer_size;
} Json;

// Items are written with a comma after them, which a closing bracket takes back.
PRINTF_LIKE(2) static void put(Json *json, const char *format, ...) {
    char piece[512];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(piece, sizeof piece, format, arguments);
    va_end(arguments);
    for (const char *next = piece; *next; next++) {
        const size_t count = json->text.count;
        json->text.count -=
            (*next == ']' || *next == '}') && count > 0 && json->text.items[count - 1] == ',';
        json->out_of_memory |= !LIST_ADD(json->text, *next);
    }
}

// It has no control characters.
static void put_string(Json *json, const char *text) {
    put(json, "\"");
    for (; *text; text++) {
        if (strchr("\"\\,", *text)) {
            put(json, "\\u%04x", (unsigned)*text);
        } else {
            put(json, "%c", *text);
        }
    }
    put(json, "\",");
}

// Exact enough to give back the same float. printf would follow the locale of the library's caller.
static void put_vector(Json *json, const char *key, Vector vector) {
    const double parts[] = {vector.x, vector.up, vector.y};
    put(json, "\"%s\":[", key);
    for (size_t i = 0; i < 3; i++) {
        double whole = 0;
        const double fraction = modf(fabs(parts[i]), &whole);
        put(json, "%s%.0f.%015.0f,", parts[i] < 0 ? "-" : "", whole, floor(fraction * 1e15));
    }
    put(json, "],");
}

static bool begins_node(const GltfScene *scene, size_t index) {
    return index == 0 ||
           strcmp(scene->primitives[index].node, scene->primitives[index - 1].node) != 0;
}

// An empty node on the floor. Returns whether the export has that cell.
static bool put_end(Json *json, const char *name, Cell cell) {
    const MazeModel *model = &json->scene->model;
    if (!model_take_cell(model, &cell)) {
        return false;
    }
    const Vec2d centre = model_centre(model, cell);
    put(json, "{\"name\":\"%s\",", name);
    put_vector(json, "translation",
               model_position(
                   model, model_vertex(model, centre, climb_floor_height(model, cell, centre))));
    put(json, "},");
    return true;
}

static void put_nodes(Json *json) {
    const GltfScene *scene = json->scene;
    const Export *export = scene->model.export;
    const Ends *ends = &export->source->ends;
    size_t count = 0;
    put(json, "\"nodes\":[");
    for (size_t i = 0; i < scene->primitive_count; i++) {
        if (begins_node(scene, i)) {
            const Primitive *primitive = &scene->primitives[i];
            put(json, "{\"name\":\"%s\",\"mesh\":%zu,%s},", primitive->node, count++,
                primitive->material == MATERIAL_UNSEEN ? COLLISION_SHIFT : "");
        }
    }
    count += put_end(json, "start", ends->start);
    for (size_t i = 0; i < ends->goal_count; i++) {
        char name[32] = "goal";
        if (i > 0) {
            text_append(name, sizeof name, "_%zu", i + 1);
        }
        count += put_end(json, name, ends->goals[i]);
    }
    put(json, "],\"scene\":0,\"scenes\":[{\"name\":");
    put_string(json, export_title(export).text);
    put(json, "\"nodes\":[");
    for (size_t i = 0; i < count; i++) {
        put(json, "%zu,", i);
    }
    put(json, "]}],");
}

// A primitive has an accessor for each attribute, and then one for its indices.
static void put_meshes(Json *json) {
    static const char *const names[ATTRIBUTE_COUNT] = {"POSITION", "NORMAL", "TEXCOORD_0",
                                                       "TANGENT"};
    const GltfScene *scene = json->scene;
    size_t accessor = 0;
    put(json, "\"meshes\":[");
    for (size_t i = 0; i < scene->primitive_count; i++) {
        const Primitive *primitive = &scene->primitives[i];
        if (begins_node(scene, i)) {
            put(json, "%s{\"name\":\"%s\",\"primitives\":[", i > 0 ? "]}," : "", primitive->node);
        }
        put(json, "{\"material\":%" PRId32 ",\"attributes\":{", primitive->material);
        for (Attribute attribute = 0; attribute < primitive_attribute_count(scene, primitive);
             attribute++) {
            put(json, "\"%s\":%zu,", names[attribute], accessor++);
        }
        put(json, "},\"indices\":%zu},", accessor++);
    }
    put(json, "]}],");
}

static void put_accessors(Json *json) {
    const GltfScene *scene = json->scene;
    put(json, "\"accessors\":[");
    for (size_t i = 0; i < scene->primitive_count; i++) {
        const Primitive *primitive = &scene->primitives[i];
        for (Attribute attribute = 0; attribute < primitive_attribute_count(scene, primitive);
             attribute++) {
            const uint32_t offset = attribute_offset(attribute);
            put(json,
                "{\"bufferView\":%zu,\"byteOffset\":%" PRIu32
                ",\"componentType\":%d,\"count\":%" PRIu32 ",\"type\":\"VEC%zu\",",
                2 * i, offset, FLOAT, primitive->vertex_count,
                (attribute_offset(attribute + 1) - offset) / sizeof(float));
            if (attribute == ATTRIBUTE_POSITION) {
                put_vector(json, "min", model_position(&scene->model, primitive->least));
                put_vector(json, "max", model_position(&scene->model, primitive->most));
            }
            put(json, "},");
        }
        put(json,
            "{\"bufferView\":%zu,\"componentType\":%d,\"count\":%" PRIu32 ",\"type\":\"SCALAR\"},",
            2 * i + 1, UNSIGNED_INT, 3 * primitive->triangle_count);
    }
    put(json, "],");
}

static void put_texture(Json *json, const char *key, const Texture *texture) {
    size_t index = 0;
    while (index < json->image_count && json->images[index] != texture) {
        index++;
    }
    json->images[index] = texture;
    json->image_count += index == json->image_count;
    put(json, "\"%s\":{\"index\":%zu},", key, index);
}

// A glowing theme's pictures are grey. They are tinted, or a lamp in the scene would show them so.
static void put_textured_material(Json *json, FacetKind kind) {
    const ThemeTextures *textures = &json->scene->textures;
    const SurfaceTextures *surface = &textures->of[kind];
    const char *glow = kind == FACET_FLOOR ? "0.06,0.14,1" : "1,0.03,0.42";
    put_texture(json, "baseColorTexture", &surface->colours);
    if (textures->glows) {
        put(json, "\"baseColorFactor\":[%s,1],", glow);
    }
    put(json, "},");
    if (surface->bumps.bytes) {
        put_texture(json, "normalTexture", &surface->bumps);
    }
    if (textures->glows) {
        put_texture(json, "emissiveTexture", &surface->colours);
        put(json, "\"emissiveFactor\":[%s],", glow);
        put(json, "\"extensions\":{\"" GLOW_EXTENSION "\":{\"emissiveStrength\":%d}},",
            GLOW_STRENGTH);
    }
}

static void put_materials(Json *json) {
    static const char *const names[MATERIAL_COUNT] = {"wall",  "top",     "floor",     "mud",
                                                      "route", "red pad", "green pad", "unseen"};
    static const char *const colours[MARK_COUNT] = {"0.13,0.07,0.03", "1,0.16,0.005",
                                                    "0.72,0.003,0.013", "0,0.39,0.045"};
    if (json->scene->textures.glows) {
        put(json, "\"extensionsUsed\":[\"" GLOW_EXTENSION "\"],");
    }
    put(json, "\"materials\":[");
    for (size_t i = 0; i < MATERIAL_COUNT; i++) {
        put(json, "{\"name\":\"%s\",\"pbrMetallicRoughness\":{", names[i]);
        put(json, "\"metallicFactor\":0,\"roughnessFactor\":0.9,");
        if (i == MATERIAL_UNSEEN) {
            put(json, "\"baseColorFactor\":[1,1,1,0]},\"alphaMode\":\"MASK\"");
        } else if (i >= MATERIAL_OF_MARK) {
            put(json, "\"baseColorFactor\":[%s,1]}", colours[i - MATERIAL_OF_MARK]);
        } else {
            put_textured_material(json, (FacetKind)i);
        }
        put(json, "},");
    }
    put(json, "],");
}

// A wall's picture does not join up at its top and bottom, so there it is mirrored.
static void put_textures(Json *json) {
    const SurfaceTextures *wall = &json->scene->textures.of[FACET_WALL];
    put(json, "\"samplers\":[");
    for (size_t is_wall = 0; is_wall < 2; is_wall++) {
        put(json, "{\"magFilter\":%d,\"minFilter\":%d,\"wrapS\":%d,\"wrapT\":%d},", LINEAR,
            LINEAR_MIPMAP_LINEAR, REPEAT, is_wall ? MIRRORED_REPEAT : REPEAT);
    }
    put(json, "],\"textures\":[");
    for (size_t i = 0; i < json->image_count; i++) {
        put(json, "{\"source\":%zu,\"sampler\":%d},", i,
            json->images[i] == &wall->colours || json->images[i] == &wall->bumps);
    }
    put(json, "],\"images\":[");
    for (size_t i = 0; i < json->image_count; i++) {
        put(json, "{\"bufferView\":%zu,\"mimeType\":\"image/jpeg\"},",
            2 * json->scene->primitive_count + i);
    }
    put(json, "],");
}

static size_t padding_after(uint64_t size) {
    return (size_t)(0 - size) % 4;
}

static void begin_view(Json *json, uint64_t size) {
    put(json, "{\"buffer\":0,\"byteOffset\":%" PRIu64 ",\"byteLength\":%" PRIu64 ",",
        json->buffer_size, size);
    json->buffer_size += size + padding_after(size);
}

static void put_buffer(Json *json) {
    const GltfScene *scene = json->scene;
    put(json, "\"bufferViews\":[");
    for (size_t i = 0; i < scene->primitive_count; i++) {
        const Primitive *primitive = &scene->primitives[i];
        begin_view(json, primitive_vertex_bytes(scene, primitive));
        put(json, "\"byteStride\":%" PRIu32 ",\"target\":%d},",
            attribute_offset(primitive_attribute_count(scene, primitive)), VERTEX_BUFFER);
        begin_view(json, primitive_index_bytes(primitive));
        put(json, "\"target\":%d},", INDEX_BUFFER);
    }
    for (size_t i = 0; i < json->image_count; i++) {
        begin_view(json, json->images[i]->size);
        put(json, "},");
    }
    put(json, "],\"buffers\":[{\"byteLength\":%" PRIu64 "}],", json->buffer_size);
}

static void describe(Json *json) {
    put(json, "{\"asset\":{\"version\":\"2.0\",\"generator\":\"mazewalk\"},");
    put_nodes(json);
    put_meshes(json);
    put_accessors(json);
    put_materials(json);
    put_textures(json);
    put_buffer(json);
    put(json, "}");
    put(json, "%*s", (int)padding_after(json->text.count), "");
}

static void write_number(Output *output, uint64_t number) {
    output_write(output, &(uint32_t){(uint32_t)number}, sizeof(uint32_t));
}

static bool write_chunks(const Json *json, Output *output, Progress progress, Error *error) {
    enum { VERSION = 2, HEADERS_BYTES = 12 + 8 + 8 };
    const GltfScene *scene = json->scene;
    const uint64_t size = HEADERS_BYTES + json->text.count + json->buffer_size;
    if (size > UINT32_MAX) {
        return FAIL(
            error,
            "this model is %s, and a GLB file holds 4 GiB; pick a part with --window X,Y,WxH",
            text_bytes((double)size).text);
    }
    output_write(output, "glTF", 4);
    write_number(output, VERSION);
    write_number(output, size);
    write_number(output, json->text.count);
    output_write(output, "JSON", 4);
    output_write(output, json->text.items, json->text.count);
    write_number(output, json->buffer_size);
    output_write(output, "BIN", 4);
    for (size_t i = 0; i < scene->primitive_count; i++) {
        primitive_write(scene, &scene->primitives[i], output);
        if (!progress_report(progress, i + 1, scene->primitive_count) || output_failed(output)) {
            return FAIL_STOPPED(error);
        }
    }
    for (size_t i = 0; i < json->image_count; i++) {
        output_write(output, json->images[i]->bytes, json->images[i]->size);
        output_write(output, &(uint32_t){0}, padding_after(json->images[i]->size));
    }
    return true;
}

// A cell is always two metres.
static Export without_cell_size(const Export *export) {
    Export plain = *export;
    plain.dimensions.cell_size = 0;
    return plain;
}

bool glb_forecast(const Export *export, double *bytes, Error *error) {
    return model_forecast(export, &rules, bytes, error);
}

bool glb_write(const Export *export, Output *output, Error *error) {
    const Export plain = without_cell_size(export);
    ProgressRange building = {export->progress, 0, 0.7};
    ProgressRange writing = {export->progress, building.to, 1};
    GltfScene scene;
    Json json = {.scene = &scene};
    bool ok = gltf_scene_create(&scene, &plain, &rules, progress_in_range(&building), error);
    if (ok) {
        describe(&json);
        ok = json.out_of_memory ? FAIL_NO_MEMORY(error)
                                : write_chunks(&json, output, progress_in_range(&writing), error);
    }
    free(json.text.items);
    gltf_scene_destroy(&scene);
    return ok;
}
