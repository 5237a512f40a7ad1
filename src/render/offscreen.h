// An OpenGL context that needs no display, through EGL.
#pragma once

#include "base/error.h"

typedef struct {
    void *display;
    void *context;
    void *surface;
} Offscreen;

// Makes the context current. Destroy it whether or not this succeeds.
bool offscreen_create(Offscreen *offscreen, int32_t width, int32_t height, Error *error);
void offscreen_destroy(Offscreen *offscreen);
