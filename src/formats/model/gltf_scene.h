// What a glTF file holds of a model: its primitives, each of which is some facets of one solid with
// one material. Lengths are in metres, the map's x is X, its y is Z, and Y is up.
#pragma once

#include "base/output.h"
#include "formats/model/marks.h"
#include "formats/model/textures.h"

// The textured ones are numbered as FacetKinds, and then come one for each ModelMark.
enum {
    MATERIAL_OF_MARK = FACET_KINDS,
    MATERIAL_UNSEEN = MATERIAL_OF_MARK + MARK_COUNT,
    MATERIAL_COUNT
};

typedef struct {
    const Polyhedron *solid;
    int32_t material, storey;
    char node[16]; // primitives that follow one another with the same name are one node's mesh
    uint32_t vertex_count, triangle_count;
    Vertex least, most;
} Primitive;

typedef struct {
    MazeModel model;
    ThemeTextures textures;
    Polyhedron structure, marks[MARK_COUNT];
    Primitive primitives[MOST_STOREYS * FACET_KINDS + MARK_COUNT + 1];
    size_t primitive_count;
} GltfScene;

// Destroy it whether or not this succeeds.
bool gltf_scene_create(GltfScene *scene, const Export *export, const ModelRules *rules,
                       Progress progress, Error *error);
void gltf_scene_destroy(GltfScene *scene);

// A vertex has the first few of these, as floats.
typedef enum {
    ATTRIBUTE_POSITION,
    ATTRIBUTE_NORMAL,
    ATTRIBUTE_TEXTURE,
    ATTRIBUTE_TANGENT,
    ATTRIBUTE_COUNT
} Attribute;

// Where an attribute begins in a vertex, in bytes.
uint32_t attribute_offset(Attribute attribute);

// The first attribute that a primitive lacks, whose offset is the size of its vertices.
Attribute primitive_attribute_count(const GltfScene *scene, const Primitive *primitive);

uint64_t primitive_vertex_bytes(const GltfScene *scene, const Primitive *primitive);

static inline uint64_t primitive_index_bytes(const Primitive *primitive) {
    return (uint64_t)primitive->triangle_count * sizeof(Triangle);
}

// Writes its vertices, and then its indices.
void primitive_write(const GltfScene *scene, const Primitive *primitive, Output *output);
