// The level surfaces: crazy paving with grass in its joints, and the plain stone on top of walls.
#include "paint.h"

enum { STONES_ACROSS = 22 };

typedef struct {
    int32_t key;
    float inset; // the distance from its edge
} Stone;

static int32_t stone_key(int32_t column, int32_t row) {
    return wrapped(row, STONES_ACROSS) * STONES_ACROSS + wrapped(column, STONES_ACROSS);
}

// Each stone is the ground nearest to one scattered point, with its corners worn round.
static Stone stone_at(float x, float y) {
    enum { REACH = 2, SIDE = 2 * REACH + 1, NEARBY = SIDE * SIDE };
    const float pitch = PATTERN_LENGTH / STONES_ACROSS;
    vec2s to_points[NEARBY];
    int32_t keys[NEARBY];
    int32_t nearest = 0;
    for (int32_t i = 0; i < NEARBY; i++) {
        const int32_t column = (int32_t)floorf(x / pitch) + i % SIDE - REACH;
        const int32_t row = (int32_t)floorf(y / pitch) + i / SIDE - REACH;
        keys[i] = stone_key(column, row);
        to_points[i] = (vec2s){{((float)column + 0.1f + 0.8f * hash(keys[i], 0, 20)) * pitch - x,
                                ((float)row + 0.1f + 0.8f * hash(keys[i], 0, 21)) * pitch - y}};
        nearest = glms_vec2_norm2(to_points[i]) < glms_vec2_norm2(to_points[nearest]) ? i : nearest;
    }
    const float rounding = 0.007f;
    float closeness = 0;
    for (int32_t i = 0; i < NEARBY; i++) {
        if (i != nearest) {
            const vec2s middle =
                glms_vec2_scale(glms_vec2_add(to_points[i], to_points[nearest]), 0.5f);
            const vec2s outward =
                glms_vec2_normalize(glms_vec2_sub(to_points[i], to_points[nearest]));
            closeness += expf(-glms_vec2_dot(middle, outward) / rounding);
        }
    }
    return (Stone){keys[nearest], -rounding * logf(closeness)};
}

Texel paint_floor(float x, float y) {
    const Stone stone = stone_at(x + 0.02f * (noise(x, y, 24, 3, 22) - 0.5f),
                                 y + 0.02f * (noise(x, y, 24, 3, 23) - 0.5f));
    const float rough = noise(x, y, 28, 4, 300 + stone.key);
    const float grain = noise(x, y, 300, 1, 24);
    vec3s colour =
        blend(rgb(0.62f, 0.62f, 0.62f), rgb(0.71f, 0.64f, 0.54f), hash(stone.key, 0, 25));
    colour = glms_vec3_scale(colour,
                             0.72f + 0.22f * hash(stone.key, 0, 26) + 0.22f * rough + 0.1f * grain);

    const float overgrown = glm_smoothstep(0.35f, 0.8f, noise(x, y, 5, 4, 27));
    const vec3s grass = blend(rgb(0.20f, 0.30f, 0.11f), rgb(0.42f, 0.52f, 0.20f), grain);
    const vec3s joint = blend(glms_vec3_scale(rgb(0.30f, 0.27f, 0.22f), 0.7f + 0.6f * grain), grass,
                              1.5f * overgrown);
    const float joint_width = 0.003f + 0.014f * overgrown * noise(x, y, 110, 2, 28);
    const float face = glm_smoothstep(joint_width, joint_width + 0.005f, stone.inset);
    return (Texel){blend(joint, colour, face),
                   glm_smoothstep(0, 0.024f, stone.inset) * (0.007f + 0.007f * rough) +
                       0.0006f * grain};
}

Texel paint_top(float x, float y) {
    const float rough = noise(x, y, 12, 4, 30);
    const vec3s stone = glms_vec3_scale(rgb(0.80f, 0.76f, 0.68f), 0.88f + 0.2f * rough);
    const float lichen = glm_smoothstep(0.62f, 0.85f, noise(x, y, 7, 5, 31));
    return (Texel){blend(stone, rgb(0.52f, 0.57f, 0.34f), 0.55f * lichen), 0.01f * rough};
}
