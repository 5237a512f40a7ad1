// The shader programs. Each comes in variants chosen by the preprocessor, since a software renderer
// pays for both sides of every branch; a variant is compiled when it is first used.
#pragma once

#include "canvas/screen.h"
#include "scene/cameras/camera.h"
#include "scene/daylight.h"
#include "scene/palette.h"

#include <glad/gl.h>

typedef enum {
    PROGRAM_SHADE,
    PROGRAM_TORCHLIGHT,
    PROGRAM_ROOM_TORCHLIGHT,
    PROGRAM_WALL,
    PROGRAM_FRINGE,
    PROGRAM_LANDMARK,
    PROGRAM_TORCH,
    PROGRAM_TOP,
    PROGRAM_FLOOR,
    PROGRAM_GROUND,
    PROGRAM_CEILING,
    PROGRAM_RIBBON,
    PROGRAM_DOT,
    PROGRAM_SKY,
    PROGRAM_HORIZON,
    PROGRAM_SOLID,
    PROGRAM_START_PAD,
    PROGRAM_GOAL_PAD,
    PROGRAM_FLAG,
    PROGRAM_GEM,
    PROGRAM_BEAM,
    PROGRAM_LINK,
    PROGRAM_SHADOW,
    PROGRAM_FIGURE,
    PROGRAM_ARROW,
    PROGRAM_RIPPLE, // one for each DecalKind
    PROGRAM_PAW,
    PROGRAM_CHALK,
    PROGRAM_GLOW,
    PROGRAM_GLINT,
    PROGRAM_KEY_BEAM,
    PROGRAM_SNORE,
    PROGRAM_LABEL,
    PROGRAM_MAP,
    PROGRAM_MAP_ON_ORIGINAL,
    PROGRAM_MAP_PICTURE,
    PROGRAM_CANVAS,
    PROGRAM_BASELINE,

    // For `high`.
    PROGRAM_NOISE,
    PROGRAM_OCCLUSION,
    PROGRAM_FACE_CASTER,
    PROGRAM_QUAD_CASTER,
    PROGRAM_SOLID_CASTER,
    PROGRAM_HIGH_WALL,
    PROGRAM_MASONRY,
    PROGRAM_STONES,
    PROGRAM_RAILS,
    PROGRAM_LEAVES,
    PROGRAM_BLOOMS,
    PROGRAM_FOLIAGE,
    PROGRAM_HIGH_LANDMARK,
    PROGRAM_FLAME,
    PROGRAM_HIGH_TOP,
    PROGRAM_COPING,
    PROGRAM_HIGH_FLOOR,
    PROGRAM_HIGH_CEILING,
    PROGRAM_HIGH_SOLID,
    PROGRAM_LAND,
    PROGRAM_HIGH_SKY,
    PROGRAM_HIGH_HORIZON,
    PROGRAM_FIRST_BLOOM,
    PROGRAM_BLOOM,
    PROGRAM_TONE,
    PROGRAM_SMOOTHED_TONE,
    PROGRAM_COUNT,
} ProgramName;

typedef enum {
    VARIANT_HEX = 1,
    VARIANT_OVERLAY = 2,
    VARIANT_TERRAIN = 4,
    VARIANT_TRAIL = 8,
    VARIANT_ROOMS = 16, // a stored plan
    VARIANT_COUNT = 32
} Variant;

// Every shader's samplers have these names, and read from these texture units.
typedef enum {
    UNIT_PICTURE,
    UNIT_BUMPS,
    UNIT_SHAPES,
    UNIT_TINTS,
    UNIT_TRAIL,
    UNIT_LIGHT_MAP,
    UNIT_FAR_LEVELS,
    UNIT_NOISE,
    UNIT_SHADOW_MAP,
    UNIT_MIRRORED,
    UNIT_BLOOM,
    UNIT_COUNT
} TextureUnit;

typedef struct {
    GLuint compiled[PROGRAM_COUNT][VARIANT_COUNT];
    const Theme *theme; // compiled in, so that what it does not use costs nothing
    Daylight daylight;  // likewise: as uniforms, it made a software renderer a fifth slower

    // For this frame. shaders/common.glsl says what they mean.
    Variant variant;
    Screen screen;        // what the world is drawn on, which may be smaller than the window
    const Camera *camera; // may be NULL
    bool upside_down;     // for a mirror on the floor
    float seconds;
    vec4s light_frame, land_frame;

    bool failed; // a driver refused a shader, and `error` has its words
    Error error;
} Programs;

GLuint programs_use(Programs *programs, ProgramName name);

// If that is a change, each program is compiled again when it is next used.
void programs_set_daylight(Programs *programs, Daylight daylight);
void programs_destroy(Programs *programs);

// For a pass over the whole screen: the ways from the eye to its middle, and on to its edges.
void uniform_rays(GLuint program, const Programs *programs);
void uniform_float(GLuint program, const char *name, float value);
void uniform_point(GLuint program, const char *name, Point point);
void uniform_vector(GLuint program, const char *name, vec3s vector);
void uniform_vector4(GLuint program, const char *name, vec4s vector);
void uniform_matrix(GLuint program, const char *name, mat4s matrix);
void uniform_colour(GLuint program, const char *name, Colour colour);
