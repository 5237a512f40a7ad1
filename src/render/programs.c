#include "render/programs.h"

#include "maze/mesh.h"
#include "render/context.h"
#include "render/embedded.h"
#include "scene/horizon/far_levels.h"
#include "scene/walls/draw_list.h"

#include <stdio.h>

#define LIT (VARIANT_ROOMS | VARIANT_HIGH)
#define MARKED (VARIANT_OVERLAY | VARIANT_TERRAIN | VARIANT_TRAIL)

// The shared files that a program needs.
enum { READS_FACES = 1, READS_LIGHT = 2, READS_OVERLAY = 4, READS_QUADS = 8, READS_MARKS = 16 };

static const struct {
    const char *name; // of its two files
    Variant variants; // those that make a difference to it
    uint32_t reads;
    const char *macro; // which tells it from others that have the same files; may be NULL
} program_table[PROGRAM_COUNT] = {
    [PROGRAM_SHADE] = {"shade", 0, READS_FACES, NULL},
    [PROGRAM_TORCHLIGHT] = {"torchlight", VARIANT_HEX | VARIANT_OVERLAY,
                            READS_FACES | READS_OVERLAY, NULL},
    [PROGRAM_ROOM_TORCHLIGHT] = {"room_torchlight", VARIANT_OVERLAY, 0, NULL},
    [PROGRAM_WALL] = {"wall", LIT, READS_FACES | READS_LIGHT, NULL},
    [PROGRAM_REFLECTION] = {"wall", LIT, READS_FACES | READS_LIGHT, "REFLECTION"},
    [PROGRAM_FRINGE] = {"wall", LIT, READS_FACES | READS_LIGHT, "FRINGE"},
    [PROGRAM_LANDMARK] = {"wall", LIT, READS_FACES | READS_LIGHT, "LANDMARK"},
    [PROGRAM_TORCH] = {"torch", 0, READS_FACES, NULL},
    [PROGRAM_TOP] = {"top", VARIANT_HIGH | VARIANT_OVERLAY, READS_QUADS | READS_LIGHT, NULL},
    [PROGRAM_FLOOR] = {"floor", VARIANT_HEX | LIT | MARKED,
                       READS_QUADS | READS_LIGHT | READS_OVERLAY | READS_MARKS, NULL},
    [PROGRAM_GROUND] = {"floor", VARIANT_HIGH, READS_QUADS | READS_LIGHT | READS_OVERLAY, "GROUND"},
    [PROGRAM_CEILING] = {"ceiling", VARIANT_HIGH, READS_QUADS | READS_LIGHT, NULL},
    [PROGRAM_RIBBON] = {"mark", 0, READS_QUADS | READS_MARKS, NULL},
    [PROGRAM_DOT] = {"mark", 0, READS_QUADS | READS_MARKS, "DOT"},
    [PROGRAM_SKY] = {"sky", VARIANT_HIGH, 0, NULL},
    [PROGRAM_HORIZON] = {"horizon", VARIANT_OVERLAY, 0, NULL},
    [PROGRAM_START_PAD] = {"marker", 0, 0, "MARKER start_pad"},
    [PROGRAM_GOAL_PAD] = {"marker", 0, 0, "MARKER goal_pad"},
    [PROGRAM_FLAG] = {"marker", 0, 0, "MARKER flag"},
    [PROGRAM_GEM] = {"marker", 0, 0, "MARKER gem"},
    [PROGRAM_BEAM] = {"marker", 0, 0, "MARKER beam"},
    [PROGRAM_LINK] = {"marker", 0, 0, "MARKER dashes"},
    [PROGRAM_SHADOW] = {"marker", 0, 0, "MARKER shadow"},
    [PROGRAM_FIGURE] = {"marker", 0, 0, "MARKER figure"},
    [PROGRAM_ARROW] = {"marker", 0, 0, "MARKER arrow"},
    [PROGRAM_MAP] = {"map", VARIANT_HEX | MARKED, READS_OVERLAY, NULL},
    [PROGRAM_MAP_ON_ORIGINAL] = {"map", MARKED, READS_OVERLAY, "ORIGINAL"},
    [PROGRAM_MAP_PICTURE] = {"map_picture", 0, 0, NULL},
    [PROGRAM_CANVAS] = {"canvas", 0, 0, NULL},
    [PROGRAM_BASELINE] = {"baseline", 0, 0, NULL},
};

static const char *const sampler_names[UNIT_COUNT] = {
    [UNIT_PICTURE] = "picture",      [UNIT_BUMPS] = "bumps",        [UNIT_SHAPES] = "shapes",
    [UNIT_TINTS] = "tints",          [UNIT_TRAIL] = "trail_texels", [UNIT_LIGHT_MAP] = "light_map",
    [UNIT_FAR_LEVELS] = "far_levels"};

static const char *source_of(const char *file) {
    return (const char *)embedded_find(file)->bytes;
}

typedef struct {
    char text[1536];
} Preamble;

static Preamble preamble_for(const Theme *theme, ProgramName name, Variant variant) {
    const struct {
        const char *name;
        Variant bit;
    } switches[] = {{"HEX", VARIANT_HEX},         {"HIGH", VARIANT_HIGH},
                    {"OVERLAY", VARIANT_OVERLAY}, {"TERRAIN", VARIANT_TERRAIN},
                    {"TRAIL", VARIANT_TRAIL},     {"ROOMS", VARIANT_ROOMS}};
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
                   {"SHEEN", theme->sheen},
                   {"MIRROR", theme->mirror}};
    const struct {
        const char *name;
        vec3s value;
    } vectors[] = {{"TO_SUN", TO_SUN},
                   {"HAZE", theme->haze},
                   {"SKYLIGHT", theme->skylight},
                   {"SUNLIGHT", theme->sunlight},
                   {"TORCHLIGHT", theme->torchlight},
                   {"LANTERN", theme->lantern},
                   {"GLOW", theme->glow},
                   {"FAR_GLOW", theme->far_glow}};

    Preamble preamble = {""};
    for (size_t i = 0; i < COUNT_OF(switches); i++) {
        text_append(preamble.text, sizeof preamble.text, "#define %s %d\n", switches[i].name,
                    (variant & switches[i].bit) != 0);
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
    const Preamble preamble = preamble_for(programs->theme, name, variant);
    const uint32_t reads = program_table[name].reads;
    const bool fragment = stage == GL_FRAGMENT_SHADER;
    char file[32];
    snprintf(file, sizeof file, "%s.%s", program_table[name].name, fragment ? "frag" : "vert");
    const char *parts[] = {context_shader_opening(),
                           preamble.text,
                           source_of("common.glsl"),
                           !fragment && reads & READS_FACES ? source_of("face.glsl") : "",
                           !fragment && reads & READS_QUADS ? source_of("quad.glsl") : "",
                           fragment && reads & READS_MARKS ? source_of("marks.glsl") : "",
                           fragment && reads & READS_LIGHT ? source_of("light.glsl") : "",
                           fragment && reads & READS_OVERLAY ? source_of("overlay.glsl") : "",
                           "#line 1\n",
                           source_of(file)};

    const GLuint shader = glCreateShader(stage);
    glShaderSource(shader, COUNT_OF(parts), parts, NULL);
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

GLuint programs_use(Programs *programs, ProgramName name) {
    const Variant variant = programs->variant & program_table[name].variants;
    GLuint *program = &programs->compiled[name][variant];
    if (!*program) {
        *program = build(programs, name, variant);
    }
    glUseProgram(*program);
    if (programs->camera) {
        glUniformMatrix4fv(glGetUniformLocation(*program, "view_projection"), 1, GL_FALSE,
                           programs->camera->view_projection.raw[0]);
        uniform_vector(*program, "eye", programs->camera->eye);
        uniform_point(*program, "player", programs->camera->player);
        uniform_float(*program, "altitude", programs_altitude(programs));
        uniform_float(*program, "fog",
                      programs->camera->has_fog ? 1 / glm_pow2(programs->camera->haze_distance)
                                                : 0);
        uniform_float(*program, "seconds", programs->seconds);
        glUniform4fv(glGetUniformLocation(*program, "light_frame"), 1, programs->light_frame.raw);
        glUniform4fv(glGetUniformLocation(*program, "land_frame"), 1, programs->land_frame.raw);
    }
    return *program;
}

void programs_destroy(Programs *programs) {
    for (size_t name = 0; name < PROGRAM_COUNT; name++) {
        for (size_t variant = 0; variant < VARIANT_COUNT; variant++) {
            glDeleteProgram(programs->compiled[name][variant]);
        }
    }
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

void uniform_colour(GLuint program, const char *name, Colour colour) {
    uniform_vector(program, name, colour_vector(colour));
}
