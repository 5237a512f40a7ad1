// Clipped hedges on a stone footing, and the flowers that climb them.
#include "paint.h"

enum { LEAF_LAYERS = 5 };

#define FOOTING_HEIGHT 0.062f

// Negative inside a pointed leaf that runs from -1 to 1 along y.
static float leaf_distance(vec2s at) {
    return hypotf(fabsf(at.x) + 0.58f, at.y) - 1.14f;
}

// Leaves gather in sprays, which stand out and catch the light.
static float spray_at(vec2s point, int32_t leaves_across) {
    return 0.7f * noise(point.x, point.y, leaves_across / 4, 2, 40) +
           0.3f * noise(point.x, point.y, leaves_across / 14, 2, 41);
}

static Texel add_leaf(Texel texel, ScatterPoint leaf, int32_t layer, int32_t across) {
    const float size = 0.62f + 0.3f * hash(leaf.key, layer, 1);
    if (glms_vec2_norm(leaf.away) > size) {
        return texel;
    }
    const float spray = glm_smoothstep(0.25f, 0.75f, spray_at(leaf.centre, across));
    const float outward = (float)layer / (LEAF_LAYERS - 1);
    if (hash(leaf.key, layer, 2) > 1.25f - 1.15f * outward + 0.85f * spray) {
        return texel;
    }
    const vec2s at =
        glms_vec2_rotate(glms_vec2_divs(leaf.away, size), 4.2f * (hash(leaf.key, layer, 3) - 0.5f));
    const float youth = 0.45f * outward + 0.33f * spray + 0.36f * hash(leaf.key, layer, 4) - 0.1f;
    vec3s green = blend(rgb(0.13f, 0.27f, 0.14f), rgb(0.33f, 0.52f, 0.19f), youth * 1.5f);
    green = blend(green, rgb(0.58f, 0.70f, 0.27f), youth * 2.4f - 1.55f);
    const float midrib = coverage(fabsf(at.x) - 0.03f, 0.07f);
    const float tilt =
        at.x * (hash(leaf.key, layer, 5) - 0.5f) + at.y * (hash(leaf.key, layer, 6) - 0.5f);
    const float height = 0.026f * outward + 0.012f * spray + 0.011f * tilt + 0.005f * fabsf(at.x);
    return cover(texel, shaded(green, 1 + 0.13f * midrib - 0.1f * at.y), height,
                 coverage(leaf_distance(at), 0.07f));
}

static Texel paint_leaves(float x, float y, int32_t across) {
    Texel texel = {.colour = rgb(0.06f, 0.12f, 0.07f)};
    for (int32_t layer = 0; layer < LEAF_LAYERS; layer++) {
        for (int32_t which = 0; which < POINTS_NEARBY; which++) {
            texel = add_leaf(texel, scatter_point_near(x, y, across, layer, which), layer, across);
        }
    }
    return texel;
}

static Texel paint_footing(float x, float down) {
    enum { BLOCKS = 18 };
    const float along = x / PATTERN_LENGTH * BLOCKS;
    const float inset = (0.5f - fabsf(along - floorf(along) - 0.5f)) * PATTERN_LENGTH / BLOCKS;
    const float face = glm_smoothstep(0.001f, 0.006f, inset);
    const float rough = noise(x, down, 48, 4, 42);
    vec3s stone = shaded(rgb(0.80f, 0.75f, 0.64f),
                         (0.68f + 0.16f * hash((int32_t)along, 0, 43) + 0.3f * rough) *
                             (0.55f + 0.45f * face));
    stone = blend(stone, rgb(0.32f, 0.40f, 0.18f),
                  glm_smoothstep(0.7f, 1.1f, noise(x, down, 16, 5, 44) + 5 * down));
    return (Texel){stone, 0.022f + 0.004f * (face + rough + glm_smoothstep(0, 0.016f, down)), 1};
}

Texel paint_hedge(float x, float y) {
    enum { LEAVES_ACROSS = 148 };
    const float below_leaves = y - (WALL_HEIGHT - FOOTING_HEIGHT);
    if (below_leaves < -0.002f) {
        Texel texel = paint_leaves(x, y, LEAVES_ACROSS);
        texel.colour = shaded(texel.colour, 1.12f - 0.24f * y / WALL_HEIGHT);
        return texel;
    }
    // The outermost leaves hang over the stone.
    Texel texel = paint_footing(x, fmaxf(below_leaves, 0));
    for (int32_t layer = 2; layer < LEAF_LAYERS; layer++) {
        for (int32_t which = 0; which < POINTS_NEARBY; which++) {
            const ScatterPoint leaf = scatter_point_near(x, y, LEAVES_ACROSS, layer, which);
            if (leaf.centre.y < WALL_HEIGHT - FOOTING_HEIGHT + 0.004f) {
                texel = add_leaf(texel, leaf, layer, LEAVES_ACROSS);
            }
        }
    }
    return texel;
}

Texel paint_hedge_top(float x, float y) {
    Texel texel = paint_leaves(x, y, 70);
    texel.colour = blend(texel.colour, rgb(0.46f, 0.62f, 0.22f), 0.22f);
    return texel;
}

typedef struct {
    vec3s petal, heart;
    float petals, radius;
    int32_t blooms;
} Flower;

static const Flower flowers[LANDMARK_COUNT] = {
    {{{0.90f, 0.13f, 0.20f}}, {{0.50f, 0.03f, 0.10f}}, 5, 0.046f, 26},
    {{{0.98f, 0.98f, 0.95f}}, {{0.98f, 0.76f, 0.14f}}, 11, 0.040f, 34},
    {{{1.00f, 0.80f, 0.14f}}, {{0.40f, 0.22f, 0.08f}}, 13, 0.062f, 13},
    {{{0.44f, 0.52f, 0.98f}}, {{0.95f, 0.95f, 1.00f}}, 5, 0.024f, 110},
    {{{0.99f, 0.56f, 0.74f}}, {{0.98f, 0.88f, 0.56f}}, 6, 0.038f, 42},
    {{{0.66f, 0.32f, 0.88f}}, {{0.98f, 0.92f, 0.70f}}, 4, 0.050f, 24},
};

// `at` is measured from the bloom's centre, in radii of the bloom.
static Texel add_bloom(Texel texel, const Flower *flower, vec2s at, float chance) {
    texel = cover(texel, rgb(0.02f, 0.05f, 0.02f), 0,
                  0.6f * coverage(hypotf(at.x, at.y - 0.3f) - 0.95f, 0.35f));
    const float radius = glms_vec2_norm(at);
    for (int32_t ring = 0; ring < 2; ring++) {
        const float angle =
            atan2f(at.x, at.y) * flower->petals / 2 + 9 * chance + (float)ring * 1.6f;
        const float lobe = sqrtf(fabsf(cosf(angle)));
        const float reach = (0.58f + 0.42f * lobe) * (ring ? 0.68f : 1);
        const float light =
            0.58f + 0.26f * radius / reach + 0.12f * lobe + 0.1f * chance - 0.08f * at.y;
        texel = cover(texel, shaded(flower->petal, light), 0, coverage(radius - reach, 0.06f));
    }
    return cover(texel, shaded(flower->heart, 0.92f - 0.6f * at.y), 0,
                 coverage(radius - 0.23f, 0.06f));
}

Texel paint_flowers(float x, float y) {
    const int32_t kind = (int32_t)x;
    const Flower *flower = &flowers[kind];
    Texel texel = {0};
    for (int32_t bloom = 0; bloom < flower->blooms; bloom++) {
        // Blooms lie on a jittered spiral, which is dense in the middle but hides few of them.
        const float share = 1 - ((float)bloom + 0.5f) / (float)flower->blooms;
        const vec2s arm = glms_vec2_rotate((vec2s){{0.37f * powf(share, 0.65f), 0}},
                                           2.4f * (float)bloom + 0.9f * hash(bloom, kind, 50));
        const float size = flower->radius * (1.15f - 0.4f * share * hash(bloom, kind, 51));
        const vec2s away = {{(x - (float)kind - 0.5f - arm.x) / size,
                             (y - 0.5f - 0.9f * arm.y + 0.25f * arm.x) / size}};
        if (glms_vec2_norm(away) < 1.7f) {
            vec2s at = glms_vec2_rotate(away, hash(bloom, kind, 52) - 0.5f);
            at.y *= 1 + 0.3f * hash(bloom, kind, 53);
            texel = add_bloom(texel, flower, at, hash(bloom, kind, 54));
        }
    }
    return texel;
}
