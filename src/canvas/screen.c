#include "canvas/screen.h"

#define USUAL_ROOM ((Point){800, 520})
#define USUAL_HEIGHT 860.0f // a taller screen gets larger text
#define LEAST_ROOM ((Point){240, 280})
#define LARGEST_TEXT 2.0f

static float largest_scale(Screen screen, Point room) {
    return fminf((float)screen.width / room.x, (float)screen.height / room.y);
}

// In steps, so that dragging a window's corner does not bake the font anew for every pixel.
static Screen scaled(Screen screen, float wanted, Point room) {
    const float scale = floorf(fminf(wanted, largest_scale(screen, room)) * 8) / 8;
    screen.scale = fminf(fmaxf(scale, 0.25f), 6);
    return screen;
}

Screen screen_for_picture(int32_t width, int32_t height) {
    return scaled((Screen){.width = width, .height = height},
                  fmaxf(1, (float)height / USUAL_HEIGHT), USUAL_ROOM);
}

Screen screen_for_display(int32_t width, int32_t height, float density) {
    Screen screen = screen_for_picture(width, height);
    screen.scale = fmaxf(screen.scale, density);
    return screen;
}

// Where the largest text does not fit, the sizes above 100% share what room there is.
Screen screen_with_text_size(Screen screen, float text_size) {
    const float most = fminf(largest_scale(screen, LEAST_ROOM) / screen.scale, LARGEST_TEXT);
    const float factor =
        text_size > 1 ? 1 + (most - 1) * (text_size - 1) / (LARGEST_TEXT - 1) : text_size;
    return scaled(screen, screen.scale * factor, LEAST_ROOM);
}

Box screen_safe_box(Screen screen) {
    const float across = (float)screen.width - screen.covered.left - screen.covered.right;
    const float down = (float)screen.height - screen.covered.top - screen.covered.bottom;
    return (Box){screen.covered.left / screen.scale, screen.covered.top / screen.scale,
                 across / screen.scale, down / screen.scale};
}
