// Weathered sandstone in courses, under a row of coping stones, with moss below and ivy above.
#include "paint.h"

// Where each course begins, from the top, and how many blocks it has across the pattern.
static const struct {
    float top;
    int32_t blocks;
} courses[] = {{-0.03f, 9}, {0.07f, 19}, {0.18f, 15}, {0.31f, 21}, {0.40f, 16},
               {0.52f, 19}, {0.62f, 15}, {0.74f, 12}, {0.9f, 0}};

typedef struct {
    int32_t course, index;
    float inset; // the distance from its edge
} Block;

static float joint_at(int32_t course, int32_t index) {
    const int32_t blocks = courses[course].blocks;
    const float jitter =
        0.55f * hash(wrapped(index, blocks), course, 1) + 0.4f * hash(0, course, 2);
    return ((float)index + jitter) * PATTERN_LENGTH / (float)blocks;
}

static Block block_at(float x, float y) {
    int32_t course = 0;
    while (y >= courses[course + 1].top) {
        course++;
    }
    int32_t index = -2;
    while (x >= joint_at(course, index + 1)) {
        index++;
    }
    const float across = fminf(x - joint_at(course, index), joint_at(course, index + 1) - x);
    const float down = fminf(y - courses[course].top, courses[course + 1].top - y);
    const float rounding = 0.016f;
    const float corner = hypotf(fmaxf(rounding - across, 0), fmaxf(rounding - down, 0));
    const float inset = corner > 0 ? rounding - corner : fminf(across, down);
    return (Block){course, wrapped(index, courses[course].blocks), inset};
}

static Texel paint_masonry(float x, float y) {
    const Block block = block_at(x + 0.014f * (noise(x, y, 24, 3, 1) - 0.5f),
                                 y + 0.012f * (noise(x, y, 16, 3, 2) - 0.5f));
    const int32_t salt = 40 + block.course * 16 + block.index;
    const float chipping = 0.011f * glm_smoothstep(0.55f, 0.95f, noise(x, y, 44, 3, 3));
    const float inset = block.inset - chipping;
    const float face = glm_smoothstep(0.002f, 0.005f, inset);
    const float rough = noise(x, y, 36, 5, salt);
    const float grain = noise(x, y, 420, 2, 4);

    vec3s stone = blend(rgb(0.84f, 0.73f, 0.57f), rgb(0.74f, 0.70f, 0.63f), hash(salt, 0, 3));
    stone = blend(stone, rgb(0.78f, 0.59f, 0.44f), 2.4f * (hash(salt, 0, 4) - 0.72f));
    stone = blend(stone, rgb(0.88f, 0.83f, 0.73f), block.course == 0 ? 0.75f : 0);
    const float bedding = noise(x, y * 7, 8, 3, salt + 1);
    stone = glms_vec3_scale(stone, 0.61f + 0.18f * hash(salt, 0, 5) + 0.30f * rough +
                                       0.16f * grain + 0.14f * bedding);
    const vec3s mortar = glms_vec3_scale(rgb(0.44f, 0.40f, 0.34f), 0.8f + 0.4f * grain);

    const float standing_out = block.course == 0 ? 0.016f : 0.007f + 0.005f * hash(salt, 0, 6);
    const float height =
        glm_smoothstep(0.001f, 0.013f, inset) * (standing_out + 0.007f * rough) + 0.0006f * grain;
    return (Texel){blend(mortar, stone, face), height};
}

static Texel weather(Texel texel, float x, float y) {
    const float below_coping = y - courses[1].top;
    const float streaks = glm_smoothstep(0.5f, 0.9f, noise(x, y * 0.08f, 56, 3, 5)) *
                          glm_smoothstep(0.8f, 0, below_coping);
    const float overhang = glm_smoothstep(0.05f, 0, below_coping);
    const float damp = glm_smoothstep(0.55f, WALL_PICTURE_HEIGHT, y);
    const float shade =
        below_coping > 0 ? 0.16f * streaks + 0.22f * overhang + 0.30f * damp * damp : 0;
    texel.colour = glms_vec3_scale(texel.colour, 0.93f + 0.14f * noise(x, y, 5, 3, 6) - shade);

    // Moss takes hold low down, and in the joints first.
    const float chance = 0.62f * noise(x, y, 9, 5, 7) + 0.36f * damp - 11 * texel.height;
    const vec3s moss =
        blend(rgb(0.19f, 0.27f, 0.11f), rgb(0.38f, 0.45f, 0.18f), noise(x, y, 260, 2, 8));
    texel.colour = blend(texel.colour, moss, 0.8f * glm_smoothstep(0.42f, 0.58f, chance));
    return texel;
}

// How far down the ivy hangs: in strands, and only along some stretches.
static float ivy_reach(float x) {
    return glm_smoothstep(0.50f, 0.72f, noise(x, 0.3f, 5, 1, 9)) *
           (0.07f + 0.85f * powf(noise(x, 0.3f, 52, 1, 10), 2.2f));
}

// Below 1 inside a leaf of radius 1 that has five lobes and points along +y.
static float leaf_outline(float across, float along) {
    const float angle = atan2f(across, along);
    return hypotf(across, along) / (0.74f + 0.14f * cosf(5 * angle) + 0.16f * cosf(angle));
}

static Texel add_leaf(Texel texel, float x, float y, int32_t column, int32_t row, int32_t columns) {
    const float pitch = PATTERN_LENGTH / (float)columns;
    const int32_t key = wrapped(column, columns);
    const vec2s centre = {
        {((float)column + hash(key, row, 11)) * pitch, ((float)row + hash(key, row, 12)) * pitch}};
    const float radius = pitch * (0.85f + 0.5f * hash(key, row, 13));
    if (hypotf(x - centre.x, y - centre.y) > 1.8f * radius ||
        centre.y + 0.02f > ivy_reach(centre.x) || ivy_reach(centre.x) < 0.03f) {
        return texel;
    }
    const float turn = 1.8f * (hash(key, row, 14) - 0.5f);
    const vec2s at =
        glms_vec2_rotate((vec2s){{(x - centre.x) / radius, (y - centre.y) / radius}}, turn);
    const float shadow = glm_smoothstep(1.4f, 0.6f, hypotf(at.x, at.y - 0.35f));
    const float body = glm_smoothstep(1.05f, 0.92f, leaf_outline(at.x, at.y));
    const float vein = glm_smoothstep(0.93f, 1, cosf(5 * atan2f(at.x, at.y)));
    const vec3s green =
        blend(rgb(0.24f, 0.44f, 0.18f), rgb(0.54f, 0.70f, 0.26f), hash(key, row, 15));
    const vec3s leaf = glms_vec3_scale(green, 0.95f + 0.16f * vein - 0.14f * at.y + 0.1f * at.x);
    const float height = 0.018f + 0.003f * at.y + 0.006f * at.x * (hash(key, row, 16) - 0.5f);
    return (Texel){blend(glms_vec3_scale(texel.colour, 1 - 0.3f * shadow), leaf, body),
                   glm_lerp(texel.height, height, body)};
}

Texel paint_wall(float x, float y) {
    enum { LEAF_COLUMNS = 176, LEAF_REACH = 3 };
    Texel texel = weather(paint_masonry(x, y), x, y);
    const int32_t column = (int32_t)(x / PATTERN_LENGTH * LEAF_COLUMNS);
    const int32_t row = (int32_t)(y / PATTERN_LENGTH * LEAF_COLUMNS);
    // Upper leaves lie over lower ones.
    for (int32_t down = LEAF_REACH; down >= -LEAF_REACH; down--) {
        for (int32_t across = -LEAF_REACH; across <= LEAF_REACH; across++) {
            texel = add_leaf(texel, x, y, column + across, row + down, LEAF_COLUMNS);
        }
    }
    return texel;
}
