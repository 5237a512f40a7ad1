#include "base/random.h"
#include "paint.h"

float hash(int32_t x, int32_t y, int32_t salt) {
    const uint64_t place = (uint64_t)(uint32_t)x << 32 | (uint32_t)y;
    return (float)(random_mix(place + random_mix((uint64_t)salt + 1)) >> 40) / (1 << 24);
}

// The dot product of a lattice point's random gradient with the offset from that point.
static float slope_term(int32_t column, int32_t row, int32_t features, int32_t salt, vec2s away) {
    const int32_t x = wrapped(column, features);
    const int32_t y = wrapped(row, features);
    return (hash(x, y, salt) - 0.5f) * away.x + (hash(x, y, salt + 500) - 0.5f) * away.y;
}

static float gradient_noise(float x, float y, int32_t features, int32_t salt) {
    const vec2s at = {{x / PATTERN_LENGTH * (float)features, y / PATTERN_LENGTH * (float)features}};
    const int32_t column = (int32_t)floorf(at.x);
    const int32_t row = (int32_t)floorf(at.y);
    float sum = 0;
    for (int32_t corner = 0; corner < 4; corner++) {
        const int32_t corner_column = column + corner % 2;
        const int32_t corner_row = row + corner / 2;
        const vec2s away = {{at.x - (float)corner_column, at.y - (float)corner_row}};
        sum += slope_term(corner_column, corner_row, features, salt, away) *
               glm_smooth(1 - fabsf(away.x)) * glm_smooth(1 - fabsf(away.y));
    }
    return sum;
}

float noise(float x, float y, int32_t features, int32_t octaves, int32_t salt) {
    float sum = 0.5f;
    float weight = 1.1f;
    for (int32_t octave = 0; octave < octaves; octave++) {
        sum += weight * gradient_noise(x, y, features << octave, salt * 16 + octave);
        weight *= 0.56f;
    }
    return glm_clamp_zo(sum);
}

ScatterPoint scatter_point_near(float x, float y, int32_t across, int32_t salt, int32_t which) {
    const float pitch = PATTERN_LENGTH / (float)across;
    const int32_t column = (int32_t)floorf(x / pitch) + which % 3 - 1;
    const int32_t row = (int32_t)floorf(y / pitch) + which / 3 - 1;
    const int32_t key = wrapped(row, across) * across + wrapped(column, across);
    const vec2s at = {{(float)column + 0.1f + 0.8f * hash(key, salt, 20),
                       (float)row + 0.1f + 0.8f * hash(key, salt, 21)}};
    return (ScatterPoint){key, glms_vec2_scale(at, pitch), {{x / pitch - at.x, y / pitch - at.y}}};
}
