// The surface that a frame is drawn on.
#pragma once

#include "world/box.h"

typedef struct {
    int32_t width, height; // in pixels
    float scale;           // of text and panels; 1 suits 1280x720
    bool touch;            // it is worked by fingers, with no keyboard
    struct {
        float left, top, right, bottom;
    } covered; // in pixels, by a notch or by buttons: no panel goes there
} Screen;

// `density` is the desktop's own scale: 2 on a typical HiDPI display.
Screen screen_create(int32_t width, int32_t height, float density);

// With its scale multiplied, as far as it has room. The help needs more room than any other panel.
Screen screen_with_text_size(Screen screen, float text_size, bool for_help);

// Where panels may go, in points.
Box screen_safe_box(Screen screen);
