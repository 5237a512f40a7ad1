#include "render/programs.h"

#include "maze/mesh.h"
#include "render/context.h"
#include "render/high/shadow_map_size.h"
#include "render/shader_source.h"
#include "scene/horizon/far_levels.h"
#include "scene/walls/relief.h"

#include <stdio.h>
#include <string.h>

#define MARKED (VARIANT_OVERLAY | VARIANT_TERRAIN | VARIANT_TRAIL)

static const struct {
    const char *name;   // of its two files
    Variant variants;   // those that make a difference to it
    const char *macro;  // which tells it from others that have the same files; may be NULL
    const char *vertex; // the name of its vertex shader, where that differs
} program_table[PROGRAM_COUNT] = {
    [PROGRAM_SHADE] = {"shade", .variants = 0},
    [PROGRAM_TORCHLIGHT] = {"torchlight", .variants = VARIANT_HEX | VARIANT_OVERLAY},
    [PROGRAM_ROOM_TORCHLIGHT] = {"room_torchlight", .variants = VARIANT_OVERLAY},
    [PROGRAM_WALL] = {"wall", .variants = VARIANT_ROOMS},
    [PROGRAM_FRINGE] = {"wall", VARIANT_ROOMS, .macro = "FRINGE"},
    [PROGRAM_LANDMARK] = {"wall", VARIANT_ROOMS, .macro = "LANDMARK"},
    [PROGRAM_TORCH] = {"torch", .variants = 0},
    [PROGRAM_TOP] = {"top", .variants = VARIANT_OVERLAY},
    [PROGRAM_FLOOR] = {"floor", .variants = VARIANT_HEX | VARIANT_ROOMS | MARKED},
    [PROGRAM_GROUND] = {"floor", 0, .macro = "GROUND"},
    [PROGRAM_CEILING] = {"ceiling", .variants = 0},
    [PROGRAM_RIBBON] = {"mark", .variants = 0},
    [PROGRAM_DOT] = {"mark", 0, .macro = "DOT"},
    [PROGRAM_SKY] = {"sky", .variants = 0},
    [PROGRAM_HORIZON] = {"horizon", .variants = VARIANT_OVERLAY},
    [PROGRAM_SOLID] = {"solid", .variants = 0},
    [PROGRAM_START_PAD] = {"marker", 0, .macro = "MARKER start_pad", .vertex = "decal"},
    [PROGRAM_GOAL_PAD] = {"marker", 0, .macro = "MARKER goal_pad", .vertex = "decal"},
    [PROGRAM_FLAG] = {"marker", 0, .macro = "MARKER flag", .vertex = "decal"},
    [PROGRAM_GEM] = {"marker", 0, .macro = "MARKER gem", .vertex = "decal"},
    [PROGRAM_BEAM] = {"marker", 0, .macro = "MARKER beam", .vertex = "decal"},
    [PROGRAM_LINK] = {"marker", 0, .macro = "MARKER dashes", .vertex = "decal"},
    [PROGRAM_SHADOW] = {"marker", 0, .macro = "MARKER shadow", .vertex = "decal"},
    [PROGRAM_FIGURE] = {"marker", 0, .macro = "MARKER figure", .vertex = "decal"},
    [PROGRAM_ARROW] = {"marker", 0, .macro = "MARKER arrow", .vertex = "decal"},
    [PROGRAM_RIPPLE] = {"decal", 0, .macro = "DECAL ripple"},
    [PROGRAM_PAW] = {"decal", 0, .macro = "DECAL paw"},
    [PROGRAM_CHALK] = {"decal", 0, .macro = "DECAL chalk"},
    [PROGRAM_GLOW] = {"decal", 0, .macro = "DECAL glow"},
    [PROGRAM_GLINT] = {"decal", 0, .macro = "DECAL glint"},
    [PROGRAM_KEY_BEAM] = {"decal", 0, .macro = "DECAL beam"},
    [PROGRAM_SNORE] = {"decal", 0, .macro = "DECAL snore"},
    [PROGRAM_LABEL] = {"label", .variants = 0},
    [PROGRAM_MAP] = {"map", .variants = VARIANT_HEX | MARKED},
    [PROGRAM_MAP_ON_ORIGINAL] = {"map", MARKED, .macro = "ORIGINAL"},
    [PROGRAM_MAP_PICTURE] = {"map_picture", 0, .macro = "PICTURE", .vertex = "map"},
    [PROGRAM_CANVAS] = {"canvas", .variants = 0},
    [PROGRAM_BASELINE] = {"baseline", 0, .vertex = "whole"},

    [PROGRAM_NOISE] = {"high/noise", 0, .vertex = "whole"},
    [PROGRAM_OCCLUSION] = {"high/occlusion", .variants = 0},
    [PROGRAM_FACE_CASTER] = {"high/caster", 0, .macro = "FACE"},
    [PROGRAM_QUAD_CASTER] = {"high/caster", 0, .macro = "QUAD"},
    [PROGRAM_SOLID_CASTER] = {"high/caster", 0, .macro = "SOLID"},
    [PROGRAM_HIGH_WALL] = {"high/wall", .variants = 0},
    [PROGRAM_MASONRY] = {"high/wall", 0, .macro = "MASONRY"},
    [PROGRAM_STONES] = {"high/wall", 0, .macro = "STONES", .vertex = "high/stones"},
    [PROGRAM_RAILS] = {"high/wall", VARIANT_OVERLAY, .vertex = "high/rails"},
    [PROGRAM_LEAVES] = {"high/leaf", 0, .vertex = "high/leaves"},
    [PROGRAM_BLOOMS] = {"high/leaf", 0, .macro = "BLOOMS", .vertex = "high/blooms"},
    [PROGRAM_FOLIAGE] = {"high/leaf", 0, .vertex = "high/foliage"},
    [PROGRAM_HIGH_LANDMARK] = {"high/landmark", .variants = 0},
    [PROGRAM_FLAME] = {"high/flame", .variants = 0},
    [PROGRAM_HIGH_TOP] = {"high/top", VARIANT_OVERLAY, .vertex = "top"},
    [PROGRAM_COPING] = {"high/top", VARIANT_OVERLAY, .macro = "COPING", .vertex = "top"},
    [PROGRAM_HIGH_FLOOR] = {"high/floor", .variants = VARIANT_HEX | VARIANT_ROOMS | MARKED},
    [PROGRAM_HIGH_CEILING] = {"high/ceiling", 0, .vertex = "high/floor"},
    [PROGRAM_HIGH_SOLID] = {"high/solid", 0, .vertex = "solid"},
    [PROGRAM_LAND] = {"high/land", 0, .macro = "LAND", .vertex = "sky"},
    [PROGRAM_HIGH_SKY] = {"high/sky", 0, .vertex = "sky"},
    [PROGRAM_HIGH_HORIZON] = {"horizon", VARIANT_OVERLAY, .vertex = "high/horizon"},
    [PROGRAM_FIRST_BLOOM] = {"high/bloom", 0, .macro = "FIRST", .vertex = "whole"},
    [PROGRAM_BLOOM] = {"high/bloom", 0, .vertex = "whole"},
    [PROGRAM_SMOOTHED_TONE] = {"high/tone", 0, .macro = "SMOOTHED", .vertex = "whole"},
    [PROGRAM_TONE] = {"high/tone", 0, .vertex = "whole"},
};

static const char *const sampler_names[UNIT_COUNT] = {[UNIT_PICTURE] = "picture",
                                                      [UNIT_BUMPS] = "bumps",
                                                      [UNIT_SHAPES] = "shapes",
                                                      [UNIT_TINTS] = "tints",
                                                      [UNIT_TRAIL] = "trail_texels",
                                                      [UNIT_LIGHT_MAP] = "light_map",
                                                      [UNIT_FAR_LEVELS] = "far_levels",
                                                      [UNIT_NOISE] = "noise_texels",
                                                      [UNIT_SHADOW_MAP] = "shadow_map",
                                                      [UNIT_MIRRORED] = "mirrored",
                                                      [UNIT_BLOOM] = "bloom"};

typedef struct {
    char text[4096];
} Preamble;

static Preamble preamble_for(const Programs *programs, ProgramName name, Variant variant) {
    const Theme *theme = programs->theme;
    const Daylight *daylight = &programs->daylight;
    const struct {
        const char *name;
        int32_t value;
    } switches[] = {{"HEX", (variant & VARIANT_HEX) != 0},
                    {"OVERLAY", (variant & VARIANT_OVERLAY) != 0},
                    {"TERRAIN", (variant & VARIANT_TERRAIN) != 0},
                    {"TRAIL", (variant & VARIANT_TRAIL) != 0},
                    {"ROOMS", (variant & VARIANT_ROOMS) != 0},
                    {"HAS_SUNLIGHT", glms_vec3_max(theme->sunlight) > 0},
                    {"MATERIAL", (int32_t)theme->material},
                    {"PICTURES", MATERIAL_PICTURES},
                    {"HEDGE", MATERIAL_HEDGE},
                    {"STONEWORK", MATERIAL_STONEWORK},
                    {"PANELS", MATERIAL_PANELS}};
    const struct {
        const char *name;
        float value;
    } numbers[] = {{"WALL_PATTERN_LENGTH", WALL_PATTERN_LENGTH},
                   {"WALL_HEIGHT", WALL_HEIGHT},
                   {"WALL_THICKNESS", WALL_THICKNESS},
                   {"TORCH_REACH", TORCH_REACH},
                   {"FLAME_STANDOFF", FLAME_STANDOFF},
                   {"LANDMARK_SIZE", LANDMARK_SIZE},
                   {"STEPS_A_UNIT", STAIR_STEPS / LEVEL_HEIGHT},
                   {"FRINGE_RANGE", FRINGE_RANGE},
                   {"FRINGE_SIZE", theme->fringe},
                   {"FAR_SIDE", FAR_SIDE},
                   {"FAR_RADIUS", FAR_RADIUS},
                   {"LEVEL_HEIGHT", LEVEL_HEIGHT},
                   {"TORCH_HEIGHT", TORCH_HEIGHT},
                   {"FLAME_FOOT", FLAME_FOOT},
                   {"FINISH_MUD", FINISH_MUD},
                   {"FINISH_RISER", FINISH_RISER},
                   {"SCONCE_STANDOFF", SCONCE_STANDOFF},
                   {"SHADOW_SIDE", SHADOW_SIDE},
                   {"RELIEF_RANGE", relief_range(theme->material)},
                   {"PATCH_QUADS", LEAF_PATCH_QUADS},
                   {"SIDE_LEAVES", SIDE_LEAVES},
                   {"TOP_LEAVES", TOP_LEAVES},
                   {"MIRROR", theme->mirror}};
    const struct {
        const char *name;
        vec3s value;
    } vectors[] = {{"SHADOW_DENSITIES", SHADOW_DENSITIES},
                   {"TORCHLIGHT", theme->torchlight},
                   {"LANTERN", theme->lantern},
                   {"GLOW", theme->glow},
                   {"FAR_GLOW", theme->far_glow},
                   {"TO_SUN", daylight->to_sun},
                   {"TO_LIGHT", daylight->to_light},
                   {"SUNLIGHT", daylight->sunlight},
                   {"SKYLIGHT", daylight->skylight},
                   {"HAZE", daylight->haze},
                   {"SUNWARD_HAZE", daylight->sunward_haze},
                   {"ZENITH", daylight->zenith},
                   {"SKY_TINT", daylight->sky_tint}};

    Preamble preamble = {""};
    for (size_t i = 0; i < COUNT_OF(switches); i++) {
        text_append(preamble.text, sizeof preamble.text, "#define %s %d\n", switches[i].name,
                    switches[i].value);
    }
    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        text_append(preamble.text, sizeof preamble.text, "#define %s %f\n", numbers[i].name,
                    (double)numbers[i].value);
    }
    for (size_t i = 0; i < COUNT_OF(vectors); i++) {
        const vec3s value = vectors[i].value;
        text_append(preamble.text, sizeof preamble.text, "#define %s vec3(%f, %f, %f)\n",
                    vectors[i].name, (double)value.x, (double)value.y, (double)value.z);
    }
    if (program_table[name].macro) {
        text_append(preamble.text, sizeof preamble.text, "#define %s\n", program_table[name].macro);
    }
    return preamble;
}

static void attach_stage(Programs *programs, GLuint program, GLenum stage, ProgramName name,
                         Variant variant) {
    const Preamble preamble = preamble_for(programs, name, variant);
    const bool fragment = stage == GL_FRAGMENT_SHADER;
    const char *vertex = program_table[name].vertex;
    char file[32];
    snprintf(file, sizeof file, "%s.%s", !fragment && vertex ? vertex : program_table[name].name,
             fragment ? "frag" : "vert");
    ShaderSource source = {0};
    shader_source_add_text(&source, context_shader_opening());
    shader_source_add_text(&source, preamble.text);
    shader_source_add_file(&source, "common.glsl");
    shader_source_add_file(&source, file);

    const GLuint shader = glCreateShader(stage);
    glShaderSource(shader, source.count, source.pieces, source.lengths);
    glCompileShader(shader);
    GLint compiled = GL_FALSE;
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    if (!compiled) {
        char log[512] = "";
        glGetShaderInfoLog(shader, sizeof log, NULL, log);
        programs->failed = true;
        FAIL(&programs->error, "the graphics driver refused %s: %s", file, log);
    }
    glAttachShader(program, shader);
    glDeleteShader(shader);
}

static GLuint build(Programs *programs, ProgramName name, Variant variant) {
    const GLuint program = glCreateProgram();
    attach_stage(programs, program, GL_VERTEX_SHADER, name, variant);
    attach_stage(programs, program, GL_FRAGMENT_SHADER, name, variant);
    glLinkProgram(program);
    GLint linked = GL_FALSE;
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    if (!linked && !programs->failed) {
        char log[512] = "";
        glGetProgramInfoLog(program, sizeof log, NULL, log);
        programs->failed = true;
        FAIL(&programs->error, "the graphics driver refused the %s shaders: %s",
             program_table[name].name, log);
    }
    glUseProgram(program);
    for (GLint unit = 0; unit < UNIT_COUNT; unit++) {
        glUniform1i(glGetUniformLocation(program, sampler_names[unit]), unit);
    }
    return program;
}

static vec3s flip_of(const Programs *programs) {
    return (vec3s){{1, programs->upside_down ? -1 : 1, 1}};
}

static void set_world_uniforms(GLuint program, const Programs *programs) {
    const Camera *camera = programs->camera;
    const vec3s flip = flip_of(programs);
    uniform_matrix(program, "view_projection", glms_scale(camera->view_projection, flip));
    uniform_vector(program, "eye", glms_vec3_mul(camera->eye, flip));
    uniform_point(program, "player", camera->player);
    uniform_float(program, "altitude", camera_altitude(camera));
    uniform_float(program, "fog", camera->has_fog ? 1 / glm_pow2(camera->haze_distance) : 0);
    uniform_float(program, "seconds", programs->seconds);
    uniform_vector4(program, "light_frame", programs->light_frame);
    uniform_vector4(program, "land_frame", programs->land_frame);
}

GLuint programs_use(Programs *programs, ProgramName name) {
    const Variant variant = programs->variant & program_table[name].variants;
    GLuint *program = &programs->compiled[name][variant];
    if (!*program) {
        *program = build(programs, name, variant);
    }
    glUseProgram(*program);
    if (programs->camera) {
        set_world_uniforms(*program, programs);
    }
    return *program;
}

void programs_set_daylight(Programs *programs, Daylight daylight) {
    // NOLINTNEXTLINE(bugprone-suspicious-memory-comparison,cert-exp42-c,cert-flp37-c): any change
    if (memcmp(&daylight, &programs->daylight, sizeof daylight) != 0) {
        programs_destroy(programs);
        memset(programs->compiled, 0, sizeof programs->compiled);
        programs->daylight = daylight;
    }
}

void programs_destroy(Programs *programs) {
    for (size_t name = 0; name < PROGRAM_COUNT; name++) {
        for (size_t variant = 0; variant < VARIANT_COUNT; variant++) {
            glDeleteProgram(programs->compiled[name][variant]);
        }
    }
}

void uniform_rays(GLuint program, const Programs *programs) {
    const vec3s flip = flip_of(programs);
    uniform_vector(program, "forward", glms_vec3_mul(programs->camera->forward, flip));
    uniform_vector(program, "right", glms_vec3_mul(programs->camera->right, flip));
    uniform_vector(program, "up", glms_vec3_mul(programs->camera->up, flip));
}

void uniform_float(GLuint program, const char *name, float value) {
    glUniform1f(glGetUniformLocation(program, name), value);
}

void uniform_point(GLuint program, const char *name, Point point) {
    glUniform2f(glGetUniformLocation(program, name), point.x, point.y);
}

void uniform_vector(GLuint program, const char *name, vec3s vector) {
    glUniform3fv(glGetUniformLocation(program, name), 1, vector.raw);
}

void uniform_vector4(GLuint program, const char *name, vec4s vector) {
    glUniform4fv(glGetUniformLocation(program, name), 1, vector.raw);
}

void uniform_matrix(GLuint program, const char *name, mat4s matrix) {
    glUniformMatrix4fv(glGetUniformLocation(program, name), 1, GL_FALSE, matrix.raw[0]);
}

void uniform_colour(GLuint program, const char *name, Colour colour) {
    uniform_vector(program, name, glms_vec3(colour_vector(colour)));
}
