// A picture to draw in, off the screen.
#pragma once

#include "base/common.h"

#include <glad/gl.h>

typedef struct {
    int32_t width, height;
    bool half_float; // else a byte for each channel
    bool has_depth;
    bool multisampled; // where the driver has room for it
} TargetFormat;

// One that is all zero is ready to use.
typedef struct {
    TargetFormat format;
    GLuint texture, framebuffer;
    GLuint sampled_framebuffer; // drawn in first; 0 without multisampling
    GLuint samples, depths;
} Target;

// Makes it anew if its format has changed, and draws in it from now on.
void target_begin(Target *target, TargetFormat format);

// Brings its texture up to date.
void target_finish(const Target *target);

// Stretches that over the window, and draws there from now on.
void target_show(const Target *target, int32_t width, int32_t height);

void target_destroy(Target *target);
