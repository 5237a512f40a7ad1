#include "scene/walls/skyline.h"

#define NEAREST_DEPTH 0.06f // just past the near plane
#define OVERLAP 0.01f       // strips are rounded to whole pixels

// A level edge of a face as it appears, with the screen running from 0 to 1 each way.
typedef struct {
    Point left, right;
} ScreenLine;

static Point on_screen(vec4s point, vec4s other_end) {
    if (point.w < NEAREST_DEPTH) {
        point =
            glms_vec4_lerp(point, other_end, (NEAREST_DEPTH - point.w) / (other_end.w - point.w));
    }
    return (Point){0.5f + 0.5f * point.x / point.w, 0.5f + 0.5f * point.y / point.w};
}

static ScreenLine line_at(const Camera *camera, const FaceInstance *face, float height) {
    const vec4s from =
        glms_mat4_mulv(camera->view_projection, (vec4s){{face->from.x, height, face->from.y, 1}});
    const vec4s to =
        glms_mat4_mulv(camera->view_projection, (vec4s){{face->to.x, height, face->to.y, 1}});
    return fmaxf(from.w, to.w) > NEAREST_DEPTH
               ? (ScreenLine){on_screen(from, to), on_screen(to, from)}
               : (ScreenLine){{0, 0}, {0, 0}};
}

static float line_height(ScreenLine line, float x) {
    return glm_lerp(line.left.y, line.right.y, (x - line.left.x) / (line.right.x - line.left.x));
}

// A face that is taller than the eye, and spans a strip, has only floor below it and sky above.
static void hide_behind(Skyline *skyline, const Camera *camera, const FaceInstance *face) {
    const ScreenLine foot = line_at(camera, face, 0);
    const ScreenLine top = line_at(camera, face, fminf(face->from_height, face->to_height));
    for (size_t i = 0; i < SKYLINE_STRIPS; i++) {
        const float left = (float)i / SKYLINE_STRIPS - OVERLAP;
        const float right = (float)(i + 1) / SKYLINE_STRIPS + OVERLAP;
        if (fmaxf(foot.left.x, top.left.x) < left && fminf(foot.right.x, top.right.x) > right) {
            Strip *strip = &skyline->strips[i];
            strip->floor_top = glm_clamp(fmaxf(line_height(foot, left), line_height(foot, right)),
                                         0, strip->floor_top);
            strip->sky_bottom = glm_clamp(fminf(line_height(top, left), line_height(top, right)),
                                          strip->sky_bottom, 1);
        }
    }
}

Skyline skyline_level(Strip strip) {
    Skyline skyline;
    for (size_t i = 0; i < SKYLINE_STRIPS; i++) {
        skyline.strips[i] = strip;
    }
    return skyline;
}

Skyline skyline_of(const Camera *camera, const Sight *sight, const DrawList *walls) {
    const Strip widest = sight && isfinite(sight->depth)
                             ? (Strip){camera_screen_height(camera, sight->depth, 0),
                                       camera_screen_height(camera, sight->depth, WALL_HEIGHT)}
                             : (Strip){1, 0};
    Skyline skyline = skyline_level(widest);
    for (size_t i = 0; sight && i < walls->spans.count; i++) {
        const FaceInstance *face = &walls->spans.items[i];
        if (face->base <= 0 && fminf(face->from_height, face->to_height) > camera->eye.y) {
            hide_behind(&skyline, camera, face);
        }
    }
    return skyline;
}
