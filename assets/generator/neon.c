// Dark panels traced with light. Surfaces are grey, since the theme's glow gives them their colour.
#include "paint.h"

static vec3s grey(float level) {
    return rgb(level, level, level);
}

// A lit line with its halo.
static float tube(float distance, float half_width, float halo) {
    return coverage(distance - half_width, 0.002f) * 0.7f + 0.3f * expf(-distance / halo);
}

// The distance to a track of a circuit board, which steps aside once and ends in a ring.
static float track_distance(vec2s at, int32_t panel, int32_t track) {
    const float jog = hash(panel, 0, 1) < 0.5f ? -0.06f : 0.06f;
    const float lane = 0.028f * (float)track - 0.1f + 0.1f * hash(panel, 0, 2) - jog / 2;
    const float bend = 0.2f + 0.16f * hash(panel, 0, 3) + 0.2f * jog * (float)track;
    const float end = 0.47f + 0.22f * hash(panel, track, 4);
    const float aside = glm_clamp_zo((at.y - bend) / 0.06f);
    const float line = fabsf(at.x - lane - jog * aside) * (aside > 0 && aside < 1 ? 0.71f : 1);
    const float ring = fabsf(hypotf(at.x - lane - jog, at.y - end) - 0.008f);
    return fminf(hypotf(line, fmaxf(at.y - end + 0.008f, 0)), ring);
}

static float circuit_light(vec2s at, int32_t panel) {
    float distance = 1;
    for (int32_t track = 0; track < 2 + (int32_t)(3 * hash(panel, 0, 5)); track++) {
        distance = fminf(distance, track_distance(at, panel, track));
    }
    return 0.72f * tube(distance, 0.0018f, 0.014f);
}

// A stack of bars, lit part of the way up.
static float meter_light(vec2s at, int32_t panel) {
    const float bar = glm_clamp(roundf(at.y / 0.036f), 7, 17);
    const float outside = fmaxf(fabsf(at.x) - 0.05f, fabsf(at.y - bar * 0.036f) - 0.006f);
    const float lit = bar < 11 + 6 * hash(panel, 0, 6) ? 0.6f : 0.1f;
    return lit * coverage(outside, 0.002f);
}

Texel paint_panels(float x, float y) {
    enum { PANELS = 10 };
    const float width = PATTERN_LENGTH / PANELS;
    const int32_t panel = (int32_t)(x / width);
    const vec2s at = {{x - ((float)panel + 0.5f) * width, WALL_HEIGHT - y}};
    const float across = width / 2 - fabsf(at.x);
    const float up = WALL_HEIGHT / 2 - 0.075f - fabsf(y - WALL_HEIGHT / 2);
    const float inset = fminf(fminf(across, up), (across + up - 0.04f) * 0.71f);
    const float face = glm_smoothstep(0.005f, 0.014f, inset);
    const float light = panel % 5 == 1   ? meter_light(at, panel)
                        : panel % 5 == 3 ? 0
                                         : circuit_light(at, panel);
    const float sheen = 0.1f + 0.03f * hash(panel, 0, 7) + 0.07f * y;
    const float edge = 0.1f * coverage(fabsf(inset - 0.012f) - 0.001f, 0.002f);
    return (Texel){grey(glm_lerp(0.06f, sheen + light, face) + edge), 0.008f * face, 1};
}

Texel paint_panel_top(float x, float y) {
    return (Texel){grey(0.5f + 0.06f * noise(x, y, 4, 2, 9)), 0, 1};
}

static float lattice_distance(float x, float y, float spacing) {
    return fminf(fabsf(remainderf(x, spacing)), fabsf(remainderf(y, spacing)));
}

Texel paint_grid(float x, float y) {
    const float major = lattice_distance(x - 0.25f, y - 0.25f, 0.5f);
    const float minor = lattice_distance(x, y, 0.125f);
    const float light = 0.42f * tube(major, 0.004f, 0.03f) + 0.07f * tube(minor, 0.002f, 0.004f);
    return (Texel){grey(0.07f + light), 0, 1};
}

Texel paint_signs(float x, float y) {
    static const vec3s gases[LANDMARK_COUNT] = {{{1.0f, 0.85f, 0.2f}},  {{0.3f, 0.7f, 1.0f}},
                                                {{0.3f, 1.0f, 0.5f}},   {{1.0f, 0.25f, 0.25f}},
                                                {{1.0f, 0.55f, 0.15f}}, {{0.85f, 0.85f, 1.0f}}};
    const int32_t kind = (int32_t)x;
    const vec2s at = {{x - (float)kind - 0.5f, y - 0.5f}};
    const float board = glms_vec2_norm(at) - 0.36f;
    const float distance = 0.24f * fabsf(emblem_distance(kind, glms_vec2_divs(at, 0.24f)));
    Texel texel = cover((Texel){0}, rgb(0.02f, 0.02f, 0.05f), 0, coverage(board, 0.003f));
    texel = cover(texel, gases[kind], 0, 0.5f * coverage(fabsf(board) - 0.002f, 0.003f));
    texel = cover(texel, gases[kind], 0, 0.6f * expf(-distance / 0.035f) * coverage(board, 0.003f));
    texel = cover(texel, gases[kind], 0, coverage(distance - 0.012f, 0.004f));
    return cover(texel, grey(1), 0, 0.85f * coverage(distance - 0.004f, 0.005f));
}
