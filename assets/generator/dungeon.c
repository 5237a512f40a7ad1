// Rough masonry, worn flagstones, and the banners that hang among them.
#include "paint.h"

enum { MOST_ROWS = 22 };

// A course is one row of bricks: where its top is, and how many bricks it has across the pattern. A
// list of courses ends with one of no bricks, which gives the bottom of the last row.
typedef struct {
    float top;
    int32_t bricks;
} Course;

typedef struct {
    int32_t course, key;
    float inset; // from the point being painted to the brick's edge
} Brick;

static float joint_at(const Course *courses, int32_t course, int32_t index) {
    const int32_t bricks = courses[course].bricks;
    const float jitter =
        0.55f * hash(wrapped(index, bricks), course, 1) + 0.4f * hash(0, course, 2);
    return ((float)index + jitter) * PATTERN_LENGTH / (float)bricks;
}

static Brick brick_at(const Course *courses, float x, float y) {
    int32_t course = 0;
    while (courses[course + 1].bricks > 0 && y >= courses[course + 1].top) {
        course++;
    }
    int32_t index = -2;
    while (x >= joint_at(courses, course, index + 1)) {
        index++;
    }
    const float across =
        fminf(x - joint_at(courses, course, index), joint_at(courses, course, index + 1) - x);
    const float down = fminf(y - courses[course].top, courses[course + 1].top - y);
    const float rounding = 0.022f;
    const float corner = hypotf(fmaxf(rounding - across, 0), fmaxf(rounding - down, 0));
    return (Brick){course, 40 + course * 32 + wrapped(index, courses[course].bricks),
                   corner > 0 ? rounding - corner : fminf(across, down)};
}

static Texel paint_bricks(const Course *courses, float x, float y) {
    const Brick brick = brick_at(courses, x + 0.018f * (noise(x, y, 24, 3, 1) - 0.5f),
                                 y + 0.018f * (noise(x, y, 16, 3, 2) - 0.5f));
    const int32_t key = brick.key;
    const float inset = brick.inset - 0.014f * glm_smoothstep(0.5f, 0.95f, noise(x, y, 44, 3, 3));
    const float rough = noise(x, y, 30, 5, key);
    const float grain = noise(x, y, 380, 2, 4);
    const float flakes = glm_smoothstep(0.47f, 0.53f, noise(x, y, 20, 4, key + 1));
    const float crack = hash(key, 0, 7) < 0.2f
                            ? coverage(fabsf(noise(x, y, 8, 5, key + 2) - 0.5f) - 0.004f, 0.01f)
                            : 0;

    vec3s stone = blend(rgb(0.56f, 0.57f, 0.59f), rgb(0.64f, 0.59f, 0.52f), hash(key, 0, 3));
    stone = shaded(stone, 0.58f + 0.28f * hash(key, 0, 5) + 0.32f * rough + 0.2f * grain +
                              0.04f * flakes - 0.3f * crack);
    const vec3s mortar = shaded(rgb(0.36f, 0.34f, 0.31f), 0.7f + 0.6f * grain);
    const float face = 0.005f + 0.007f * hash(key, 0, 6) + 0.011f * rough + 0.0012f * flakes;
    return (Texel){
        blend(mortar, stone, glm_smoothstep(0.001f, 0.005f, inset)),
        sqrtf(glm_smoothstep(0, 0.022f, inset)) * face + 0.0007f * grain - 0.002f * crack, 1};
}

// Moss takes hold where it is damp, and in the joints first.
static Texel add_moss(Texel texel, float x, float y, float damp) {
    const float chance = 0.62f * noise(x, y, 9, 5, 7) + 0.3f * damp - 9 * texel.height;
    const vec3s moss =
        blend(rgb(0.17f, 0.25f, 0.12f), rgb(0.33f, 0.42f, 0.19f), noise(x, y, 260, 2, 8));
    texel.colour = blend(texel.colour, moss, 0.75f * glm_smoothstep(0.36f, 0.52f, chance));
    return texel;
}

Texel paint_masonry(float x, float y) {
    static const Course courses[] = {{-0.03f, 11}, {0.08f, 23}, {0.17f, 18}, {0.28f, 25},
                                     {0.36f, 19},  {0.47f, 24}, {0.55f, 20}, {0.65f, 17},
                                     {0.75f, 13},  {0.9f, 0}};
    Texel texel = paint_bricks(courses, x, y);
    const float streaks =
        glm_smoothstep(0.5f, 0.9f, noise(x, y * 0.08f, 56, 3, 5)) * glm_smoothstep(0.8f, 0, y);
    const float damp = glm_smoothstep(0.5f, WALL_HEIGHT, y);
    texel.colour = shaded(texel.colour, 0.9f + 0.24f * noise(x, y, 5, 3, 6) - 0.24f * streaks);
    return add_moss(texel, x, y, damp);
}

static Texel paint_slabs(float x, float y, int32_t rows) {
    Course courses[MOST_ROWS + 1] = {0};
    for (int32_t row = 0; row < rows; row++) {
        const float shift = row > 0 ? 0.5f * (hash(row, 0, 9) - 0.5f) : 0;
        courses[row] = (Course){((float)row + shift) * PATTERN_LENGTH / (float)rows,
                                (int32_t)((float)rows * (0.64f + 0.32f * hash(row, 0, 10)))};
    }
    courses[rows].top = PATTERN_LENGTH;
    return add_moss(paint_bricks(courses, x, y), x, y, 0.25f);
}

Texel paint_flagstones(float x, float y) {
    const Texel slabs = paint_slabs(x, y, MOST_ROWS);
    return (Texel){shaded(slabs.colour, 0.92f), 0.6f * slabs.height, 1};
}

Texel paint_coping(float x, float y) {
    return paint_slabs(x, y, 8);
}

static Texel add_cloth(Texel texel, int32_t kind, vec2s at) {
    static const vec3s dyes[LANDMARK_COUNT] = {{{0.66f, 0.10f, 0.12f}}, {{0.16f, 0.28f, 0.72f}},
                                               {{0.12f, 0.46f, 0.26f}}, {{0.86f, 0.84f, 0.78f}},
                                               {{0.44f, 0.18f, 0.60f}}, {{0.14f, 0.14f, 0.16f}}};
    const float folds =
        sinf(at.x * (46 - 12 * at.y) + (float)kind + 1.3f * sinf(at.x * 19 + at.y * 3));
    const float x = fabsf(at.x + 0.005f * folds * at.y);
    const float hem = kind % 2 ? 0.93f - 0.65f * x : 0.78f + 0.65f * x;
    const float outside =
        fmaxf(fmaxf(x - 0.21f, 0.05f - at.y), 0.84f * (at.y - hem + 0.004f * folds));
    const float emblem =
        0.125f *
        emblem_distance(kind, (vec2s){{(at.x + 0.003f * folds) / 0.125f, (at.y - 0.42f) / 0.125f}});
    const float trim = fabsf(outside + 0.028f) - 0.006f;
    const vec3s thread = kind == 3 ? dyes[0] : rgb(0.95f, 0.78f, 0.36f);
    const vec3s cloth = blend(dyes[kind], thread, coverage(fminf(emblem, trim), 0.003f));
    texel = cover(texel, rgb(0, 0, 0), 0, 0.6f * coverage(outside - 0.012f, 0.03f));
    return cover(texel, shaded(cloth, 0.88f + (0.06f + 0.14f * at.y) * folds), 0,
                 coverage(outside, 0.003f));
}

Texel paint_banners(float x, float y) {
    const vec2s at = {{x - floorf(x) - 0.5f, y}};
    const float from_rod = y - 0.06f;
    const float rod = fminf(fmaxf(fabsf(from_rod) - 0.011f, fabsf(at.x) - 0.27f),
                            hypotf(fabsf(at.x) - 0.275f, from_rod) - 0.021f);
    return cover(add_cloth((Texel){0}, (int32_t)x, at),
                 shaded(rgb(0.48f, 0.36f, 0.18f), 1 - 34 * from_rod), 0, coverage(rod, 0.003f));
}
