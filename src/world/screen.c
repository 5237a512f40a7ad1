#include "world/screen.h"

#include <math.h>

// The room that the largest panel needs.
#define LEAST_WIDTH 800.0f
#define LEAST_HEIGHT 520.0f

Screen screen_create(int32_t width, int32_t height, float density) {
    const float wanted = fmaxf(density, (float)height / 860);
    const float fitting = fminf((float)width / LEAST_WIDTH, (float)height / LEAST_HEIGHT);
    // In steps, so that dragging a window's corner does not bake the font anew for every pixel.
    const float scale = floorf(fminf(wanted, fitting) * 8) / 8;
    return (Screen){width, height, fminf(fmaxf(scale, 0.25f), 6)};
}
