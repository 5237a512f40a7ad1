#include "world/screen.h"

#define ROOM_FOR_HELP ((Point){800, 520})
#define LEAST_ROOM ((Point){360, 340})

// In steps, so that dragging a window's corner does not bake the font anew for every pixel.
static Screen scaled(Screen screen, float wanted, Point room) {
    const float fitting = fminf((float)screen.width / room.x, (float)screen.height / room.y);
    screen.scale = fminf(fmaxf(floorf(fminf(wanted, fitting) * 8) / 8, 0.25f), 6);
    return screen;
}

Screen screen_create(int32_t width, int32_t height, float density) {
    return scaled((Screen){.width = width, .height = height}, fmaxf(density, (float)height / 860),
                  ROOM_FOR_HELP);
}

Screen screen_with_text_size(Screen screen, float text_size, bool for_help) {
    return scaled(screen, screen.scale * text_size, for_help ? ROOM_FOR_HELP : LEAST_ROOM);
}

Box screen_safe_box(Screen screen) {
    const float across = (float)screen.width - screen.covered.left - screen.covered.right;
    const float down = (float)screen.height - screen.covered.top - screen.covered.bottom;
    return (Box){screen.covered.left / screen.scale, screen.covered.top / screen.scale,
                 across / screen.scale, down / screen.scale};
}
