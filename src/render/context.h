// The current OpenGL context, whoever made it.
#pragma once

#include "base/output.h"

typedef void (*GlFunction)(void);
typedef GlFunction (*GlLoader)(const char *name);

// Loads OpenGL's functions. Short of version 3.3 it fails, saying what it found and what to try.
bool context_load(GlLoader loader, Error *error);

// The same message, for a driver that gave no context at all.
bool context_refused(const char *cause, Error *error);

// What that message says to try, on this system.
extern const char context_driver_advice[];

const char *context_renderer_name(void);
bool context_is_software(void);

// Whether it can draw in textures of half floats.
bool context_has_half_float(void);

// The lines that every shader begins with.
const char *context_shader_opening(void);

// Fails if the driver has found fault with a call since the last check.
bool context_check(Error *error);

// Returns once everything drawn so far is really done.
void context_finish(void);

// Saves what has been drawn as a PNG.
bool context_write_picture(int32_t width, int32_t height, Output *output, Error *error);
bool context_save_picture(int32_t width, int32_t height, const char *path, Error *error);

// Rows of RGBA from the bottom up, for the caller to free.
uint8_t *context_read_pixels(int32_t width, int32_t height, Error *error);
