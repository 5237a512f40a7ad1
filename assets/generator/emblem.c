// Signed distances to the shapes on banners and signs. The shapes let a player tell landmarks apart
// without their colours.
#include "paint.h"

static float star(vec2s point, float tips, float waist) {
    const float sector = 2 * GLM_PIf / tips;
    const float angle = fabsf(remainderf(atan2f(point.x, -point.y), sector));
    const float radius = glms_vec2_norm(point);
    const vec2s edge = {{waist * cosf(sector / 2) - 1, waist * sinf(sector / 2)}};
    return ((radius * cosf(angle) - 1) * edge.y - radius * sinf(angle) * edge.x) /
           glms_vec2_norm(edge);
}

float emblem_distance(int32_t which, vec2s point) {
    const float x = fabsf(point.x);
    const float y = fabsf(point.y);
    switch (which) {
    case 0:
        return star(point, 5, 0.48f);
    case 1: // a crescent
        return fmaxf(hypotf(x, y) - 0.88f, 0.7f - hypotf(point.x - 0.42f, point.y + 0.2f));
    case 2: // a ring
        return fabsf(hypotf(x, y) - 0.66f) - 0.2f;
    case 3: // a saltire, since an upright red cross on white is a protected sign
        return fmaxf(0.707f * (x + y) - 0.9f, 0.707f * fabsf(x - y) - 0.2f);
    case 4: // a triangle
        return star((vec2s){{point.x, point.y - 0.2f}}, 3, 0.5f);
    default: // a diamond
        return 0.82f * x + 0.57f * y - 0.56f;
    }
}
