// The surface that a frame is drawn on.
#pragma once

#include "canvas/box.h"

typedef struct {
    int32_t width, height; // in pixels
    float scale;           // of text and panels; 1 suits 1280x720
    bool touch;            // it is worked by fingers, with no keyboard
    // No panel goes in either of these, which are in pixels.
    Insets covered;  // by a notch or by the page's buttons
    Box reserved[2]; // for the page's touch stick and its hint; may be empty
} Screen;

// For a picture: panels shrink with it, and so keep their usual places.
Screen screen_for_picture(int32_t width, int32_t height);

// For a window or a phone, where text stays readable however small that is. `density` is the
// display's own scale: 2 on a typical HiDPI one.
Screen screen_for_display(int32_t width, int32_t height, float density);

// With its scale multiplied, as far as the menu has room.
Screen screen_with_text_size(Screen screen, float text_size);

// Where panels may go, in points.
Box screen_safe_box(Screen screen);
