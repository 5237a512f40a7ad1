// Things with a shape of their own, built from boxes, cones, balls and rings. They are lit in both
// qualities, and cast shadows in `high`. scene/solids/place.h puts one in the scene.
#pragma once

#include "base/list.h"
#include "canvas/colour.h"

#include <cglm/struct.h>

// Each fills a box from -1 to 1, and stands along y. shaders/solid.glsl has the same order.
typedef enum {
    SOLID_BOX,
    SOLID_CYLINDER,
    SOLID_RING, // its tube is as thick as it is tall
    SOLID_GEM,  // an octahedron
    SOLID_BALL,
    SOLID_BUSH, // a ball, which `high` covers in leaves
    SOLID_SHAPE_COUNT
} SolidShape;

// shaders/common.glsl has the same order.
typedef enum {
    SOLID_MATT,
    SOLID_STONE,
    SOLID_WOOD,
    SOLID_METAL,
    SOLID_GLOWING,
    SOLID_UNSEEN // but for its shadow
} SolidFinish;

// As a part's colour, it stands for that of the placement.
// clang-format off
#define PLACED {0, 0, 0, 0}
// clang-format on

typedef struct {
    SolidShape shape;
    vec3s middle, radii;
    Colour colour; // or PLACED
    SolidFinish finish;
    float taper; // the share of its width that it has lost at its top: 1 makes a cone
    vec3s tilt;  // radians about x, y and z
} SolidPart;

// A model stands on y = 0 and faces -z.
typedef struct {
    const SolidPart *parts;
    size_t count;
} Model;

// NOLINTNEXTLINE(bugprone-macro-parentheses): an initialiser
#define MODEL_OF(parts)                                                                            \
    { parts, COUNT_OF(parts) }

typedef struct {
    vec3s at;
    float facing; // clockwise from north, as a pose's is
    float scale;
    Colour colour;
    bool is_unseen;
} Placement;

// shaders/solid.glsl reads these.
typedef struct {
    vec3s middle;
    float taper;
    vec3s x_axis;
    float finish;
    vec3s y_axis;
    float variety;
    vec3s z_axis;
    float unused;
    vec3s colour;
} SolidInstance;

typedef struct {
    LIST_OF(SolidInstance) of[SOLID_SHAPE_COUNT];
} Solids;

// False means out of memory.
bool solids_add(Solids *solids, Model model, Placement placement);
size_t solids_count(const Solids *solids);
void solids_empty(Solids *solids);
void solids_destroy(Solids *solids);

// From the ground to its highest point, and from its axis to its furthest.
vec2s model_size(Model model);
