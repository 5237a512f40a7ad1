#include "scene/walls/wall_rise.h"

#include "base/random.h"

#include <cglm/util.h>

// The wave lifts walls only to below eye level, or the nearest would hide the rest of it. Then they
// all rise the rest of the way together.
#define WAVE_HEIGHT 0.4f
#define WAVE_ENDS 0.8f
#define FINISH_BEGINS 0.68f
#define WAVE_WIDTH 0.16f

#define HALFWAY_DISTANCE 7.0f // the wave is slowest near the player, where it can be seen
#define PATCH_SIZE 1.7f

static float squeezed(float distance) {
    return distance / (fabsf(distance) + HALFWAY_DISTANCE);
}

static float smooth_noise(uint64_t seed, Point point) {
    float sum = 0;
    for (int64_t corner = 0; corner < 4; corner++) {
        const int64_t x = (int64_t)floorf(point.x) + corner % 2;
        const int64_t y = (int64_t)floorf(point.y) + corner / 2;
        const uint64_t draw = random_at(random_from_seed(seed), (uint64_t)x, (uint64_t)y);
        sum += (float)(draw % 256) / 255 * (1 - fabsf(point.x - (float)x)) *
               (1 - fabsf(point.y - (float)y));
    }
    return sum;
}

// From 0 for the first walls to 1 for the last.
static float delay_at(uint64_t pattern, Point point) {
    const float bearing = (float)(pattern / WAVE_COUNT % 8) * GLM_PI_4f;
    const Point ahead = {cosf(bearing), sinf(bearing)};
    switch (pattern % WAVE_COUNT) {
    case WAVE_OUTWARD:
        return squeezed(point_length(point));
    case WAVE_SWEEP:
        return 0.5f + 0.5f * squeezed(2 * point_dot(point, ahead));
    case WAVE_SPIRAL:
        return 0.5f * squeezed(point_length(point)) + 0.25f +
               0.25f * atan2f(point_cross(ahead, point), point_dot(ahead, point)) / GLM_PIf;
    default:
        return smooth_noise(pattern, point_scale(point, 1 / PATCH_SIZE));
    }
}

float wall_rise_share(const WallRise *rise, Point from_centre) {
    if (!wall_rise_is_on(rise)) {
        return 1;
    }
    const float now = (float)(1 - rise->seconds_left / RISE_SECONDS);
    const float arrives = delay_at(rise->pattern, from_centre) * (WAVE_ENDS - WAVE_WIDTH);
    return glm_smoothstep(arrives, arrives + WAVE_WIDTH, now) *
           glm_lerp(WAVE_HEIGHT, 1, glm_smoothstep(FINISH_BEGINS, 1, now));
}
