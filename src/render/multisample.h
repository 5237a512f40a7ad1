// A multisampled framebuffer to draw the world in. It is ours rather than the window's, because
// whether it is affordable is only known once there is a context to ask.
#pragma once

#include "canvas/screen.h"

#include <glad/gl.h>

typedef struct {
    GLuint framebuffer;
    GLuint renderbuffers[2];
    Screen screen;
    bool usable;
} Multisample;

// Drawing between these two ends up, smoothed, in the window. If the driver has no room for the
// samples, or cannot copy them to this window, it goes there directly.
void multisample_begin(Multisample *target, Screen screen);
void multisample_end(const Multisample *target);
void multisample_destroy(const Multisample *target);
