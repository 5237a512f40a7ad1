#include "render/programs.h"

#include "render/context.h"
#include "render/embedded.h"
#include "world/draw_list.h"

#include <stdio.h>

static const struct {
    const char *name;
    Variant variants; // those that make a difference to it
    bool reads_sheet;
} recipes[PROGRAM_COUNT] = {
    [PROGRAM_WALL] = {"wall", VARIANT_HIGH, false},
    [PROGRAM_TOP] = {"top", 0, false},
    [PROGRAM_FLOOR] = {"floor",
                       VARIANT_HEX | VARIANT_HIGH | VARIANT_OVERLAY | VARIANT_TERRAIN |
                           VARIANT_FOOTPRINTS,
                       true},
    [PROGRAM_SKY] = {"sky", 0, false},
    [PROGRAM_MARKER] = {"marker", 0, false},
    [PROGRAM_MAP] = {"map", VARIANT_HEX | VARIANT_OVERLAY | VARIANT_TERRAIN | VARIANT_FOOTPRINTS,
                     true},
    [PROGRAM_CANVAS] = {"canvas", 0, false},
    [PROGRAM_YARDSTICK] = {"yardstick", 0, false},
};

static const char *const sampler_names[UNIT_COUNT] = {[UNIT_PICTURE] = "picture",
                                                      [UNIT_BUMPS] = "bumps",
                                                      [UNIT_SHAPES] = "shapes",
                                                      [UNIT_TINTS] = "tints",
                                                      [UNIT_FOOTPRINTS] = "footprints"};

static const char *source_of(const char *file) {
    return (const char *)embedded_find(file)->bytes;
}

static void attach_stage(Programs *programs, GLuint program, GLenum stage, ProgramName name,
                         Variant variant) {
    char preamble[512];
    snprintf(
        preamble, sizeof preamble,
        "#define HEX %d\n#define HIGH %d\n#define OVERLAY %d\n#define TERRAIN %d\n"
        "#define FOOTPRINTS %d\n"
        "#define VIEW_DISTANCE %d.0\n#define WALL_PATTERN_LENGTH %d.0\n#define WALL_HEIGHT %f\n",
        (variant & VARIANT_HEX) != 0, (variant & VARIANT_HIGH) != 0,
        (variant & VARIANT_OVERLAY) != 0, (variant & VARIANT_TERRAIN) != 0,
        (variant & VARIANT_FOOTPRINTS) != 0, VIEW_DISTANCE, WALL_PATTERN_LENGTH,
        (double)WALL_HEIGHT);
    const bool fragment = stage == GL_FRAGMENT_SHADER;
    char file[32];
    snprintf(file, sizeof file, "%s.%s", recipes[name].name, fragment ? "frag" : "vert");
    const char *parts[] = {context_shader_opening(),
                           preamble,
                           source_of("common.glsl"),
                           fragment && recipes[name].reads_sheet ? source_of("sheet.glsl") : "",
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
        FAIL(&programs->error, "the graphics driver refused the %s shaders: %s", recipes[name].name,
             log);
    }
    glUseProgram(program);
    for (GLint unit = 0; unit < UNIT_COUNT; unit++) {
        glUniform1i(glGetUniformLocation(program, sampler_names[unit]), unit);
    }
    return program;
}

GLuint programs_use(Programs *programs, ProgramName name) {
    const Variant variant = programs->variant & recipes[name].variants;
    GLuint *program = &programs->compiled[name][variant];
    if (!*program) {
        *program = build(programs, name, variant);
    }
    glUseProgram(*program);
    if (programs->camera) {
        glUniformMatrix4fv(glGetUniformLocation(*program, "view_projection"), 1, GL_FALSE,
                           programs->camera->view_projection.raw[0]);
        uniform_vector(*program, "eye", programs->camera->eye);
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
