// Ground with no straight lines in it: a garden's crazy paving and lawn, and bare rock.
#include "paint.h"

typedef struct {
    int32_t key;
    float inset; // from the point being painted to the stone's edge
} Stone;

// The stones are Voronoi cells round scattered points, with their corners rounded.
static Stone stone_at(float x, float y, int32_t across) {
    const float warped_x = x + 0.02f * (noise(x, y, 24, 3, 22) - 0.5f);
    const float warped_y = y + 0.02f * (noise(x, y, 24, 3, 23) - 0.5f);
    ScatterPoint points[POINTS_NEARBY];
    int32_t nearest = 0;
    for (int32_t i = 0; i < POINTS_NEARBY; i++) {
        points[i] = scatter_point_near(warped_x, warped_y, across, 20, i);
        if (glms_vec2_norm2(points[i].away) < glms_vec2_norm2(points[nearest].away)) {
            nearest = i;
        }
    }
    const float rounding = 0.03f;
    float closeness = 0;
    for (int32_t i = 0; i < POINTS_NEARBY; i++) {
        if (i != nearest) {
            const vec2s middle = glms_vec2_lerp(points[i].away, points[nearest].away, 0.5f);
            const vec2s outward =
                glms_vec2_normalize(glms_vec2_sub(points[i].away, points[nearest].away));
            closeness += expf(-glms_vec2_dot(middle, outward) / rounding);
        }
    }
    return (Stone){points[nearest].key,
                   -rounding * logf(closeness) * PATTERN_LENGTH / (float)across};
}

static Texel add_fallen_leaves(Texel texel, float x, float y) {
    for (int32_t which = 0; which < POINTS_NEARBY; which++) {
        const ScatterPoint leaf = scatter_point_near(x, y, 24, 29, which);
        const vec2s at = glms_vec2_rotate(glms_vec2_scale(leaf.away, 9), 7 * hash(leaf.key, 0, 1));
        const vec3s colour =
            blend(rgb(0.42f, 0.52f, 0.18f), rgb(0.76f, 0.58f, 0.22f), hash(leaf.key, 0, 2));
        if (hash(leaf.key, 0, 3) < 0.35f) {
            texel = cover(texel, colour, 0.012f,
                          coverage(hypotf(fabsf(at.x) + 0.6f, at.y) - 1.14f, 0.14f));
        }
    }
    return texel;
}

Texel paint_path(float x, float y) {
    const Stone stone = stone_at(x, y, 24);
    const float rough = noise(x, y, 28, 4, 300 + stone.key);
    const float grain = noise(x, y, 300, 1, 24);
    vec3s colour =
        blend(rgb(0.79f, 0.75f, 0.68f), rgb(0.85f, 0.75f, 0.59f), hash(stone.key, 0, 25));
    colour = shaded(colour, 0.74f + 0.14f * hash(stone.key, 0, 26) + 0.22f * rough + 0.1f * grain);

    const float overgrown = glm_smoothstep(0.35f, 0.85f, noise(x, y, 6, 4, 27));
    const vec3s grass = blend(rgb(0.28f, 0.40f, 0.14f), rgb(0.52f, 0.62f, 0.24f), grain);
    const vec3s joint =
        blend(shaded(rgb(0.52f, 0.46f, 0.36f), 0.7f + 0.6f * grain), grass, 1.6f * overgrown);
    const float joint_width = 0.001f + 0.016f * overgrown * noise(x, y, 110, 2, 28);
    const float face = glm_smoothstep(joint_width, joint_width + 0.005f, stone.inset);
    const float height = glm_smoothstep(0, 0.014f, stone.inset) * (0.002f + 0.007f * rough);
    return add_fallen_leaves((Texel){blend(joint, colour, face), height + 0.0005f * grain, 1}, x,
                             y);
}

Texel paint_lawn(float x, float y) {
    const float mown = glm_smoothstep(-0.25f, 0.25f, sinf(x / PATTERN_LENGTH * 2 * GLM_PIf));
    const float blades = noise(x, y, 110, 2, 30);
    const vec3s grass = blend(rgb(0.38f, 0.55f, 0.22f), rgb(0.52f, 0.65f, 0.28f),
                              0.3f * mown + 0.7f * noise(x, y, 12, 3, 31));
    return (Texel){shaded(grass, 0.84f + 0.28f * blades), 0.004f * blades, 1};
}

Texel paint_rock(float x, float y) {
    const Stone stone = stone_at(x, y, 14);
    const float rough = noise(x, y, 10, 5, 32);
    const float face = glm_smoothstep(0, 0.02f, stone.inset + 0.05f * (rough - 0.45f));
    const vec3s rock = blend(rgb(0.31f, 0.31f, 0.32f), rgb(0.22f, 0.28f, 0.20f),
                             glm_smoothstep(0.4f, 0.7f, noise(x, y, 7, 4, 33)));
    return (Texel){shaded(rock, 0.6f + 0.2f * face + 0.12f * hash(stone.key, 0, 34) + 0.3f * rough),
                   0.008f * face + 0.03f * rough, 1};
}
