// The surface that a frame is drawn on.
#pragma once

#include "base/common.h"

typedef struct {
    int32_t width, height; // in pixels
    float scale;           // of text and panels; 1 suits 1280x720
} Screen;

// From the top left.
typedef struct {
    float x, y, width, height;
} Box;

// `density` is the desktop's own scale: 2 on a typical HiDPI display.
Screen screen_create(int32_t width, int32_t height, float density);
