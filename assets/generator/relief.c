#include "relief.h"

static float height_at(const Relief *relief, int32_t x, int32_t y) {
    const int64_t row =
        relief->upright ? clamp_i64(y, 0, relief->height - 1) : wrapped(y, relief->height);
    return relief->texels[row * relief->width + wrapped(x, relief->width)].height;
}

vec3s relief_normal(const Relief *relief, int32_t x, int32_t y, int32_t span) {
    return glms_vec3_normalize(
        (vec3s){{height_at(relief, x - 1, y) - height_at(relief, x + span, y),
                 height_at(relief, x, y + span) - height_at(relief, x, y - 1),
                 (float)(span + 1) * relief->texel_size}});
}

// From 0 to 1: how much of the sky is hidden in one direction.
static float horizon(const Relief *relief, int32_t x, int32_t y, int32_t across, int32_t down) {
    const float here = height_at(relief, x, y);
    float steepest = 0;
    for (int32_t step = 2; step < 20; step *= 2) {
        const float rise = height_at(relief, x + step * across, y + step * down) - here;
        steepest = glm_max(steepest, rise / ((float)step * relief->texel_size));
    }
    return steepest / (1 + steepest);
}

float relief_shade(const Relief *relief, int32_t x, int32_t y) {
    const float above = horizon(relief, x, y, 0, -1);
    const float around =
        horizon(relief, x, y, 1, 0) + horizon(relief, x, y, -1, 0) + horizon(relief, x, y, 0, 1);
    const vec3s normal = relief_normal(relief, x, y, 1);
    const float from_above = relief->upright ? 0.24f * normal.y - 0.3f * above : 0.08f * normal.y;
    return 1.04f - 0.12f * (above + around) + from_above;
}
