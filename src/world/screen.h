// The surface that a frame is drawn on.
#pragma once

#include "maze/geometry.h"

typedef struct {
    int32_t width, height; // in pixels
    float scale;           // of text and panels; 1 suits 1280x720
    bool touch;            // it is worked by fingers, with no keyboard
    struct {
        float left, top, right, bottom;
    } covered; // in pixels, by a notch or by buttons: no panel goes there
} Screen;

// From the top left.
typedef struct {
    float x, y, width, height;
} Box;

static inline bool box_contains(Box box, Point point) {
    return point.x >= box.x && point.x < box.x + box.width && point.y >= box.y &&
           point.y < box.y + box.height;
}

// `density` is the desktop's own scale: 2 on a typical HiDPI display.
Screen screen_create(int32_t width, int32_t height, float density);

// With its scale multiplied, as far as it has room. The help needs more room than any other panel.
Screen screen_with_text_size(Screen screen, float text_size, bool for_help);

// Where panels may go, in points.
Box screen_safe_box(Screen screen);
