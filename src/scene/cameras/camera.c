#include "scene/cameras/camera.h"

#include "sim/dimensions.h"

#include <assert.h>

#define NEAR_PLANE 0.05f
#define FULL_REACH_HEIGHT 20.0f

// The near plane's corners stay closer than any wall can come. From high up it can be far from the
// eye, which keeps the depth buffer precise.
static float near_plane(float height, float half_width, float half_height) {
    const float room = fmaxf(height - WALL_HEIGHT, PLAYER_RADIUS);
    return room * fminf(NEAR_PLANE / PLAYER_RADIUS,
                        0.9f / glms_vec3_norm((vec3s){{half_width, half_height, 1}}));
}

Camera camera_create(Grid grid, Viewpoint viewpoint, Position player, float aspect) {
    assert(aspect > 0 && viewpoint.height > 0);
    const Pose pose = viewpoint.pose;
    const Cell cell = pose.position.cell;
    const Cell origin = {cell.x & -CAMERA_ORIGIN_STEP, cell.y & -CAMERA_ORIGIN_STEP};
    const Point ground = geometry_point(grid, origin, pose.position);
    Camera camera = {
        .origin = origin,
        .player = geometry_point(grid, origin, player),
        .ahead = facing_direction(pose.facing),
        .pitch = pose.pitch,
        .eye = {{ground.x, viewpoint.height, ground.y}},
        .reach = glm_lerp(VIEW_DISTANCE, HIGH_VIEW_DISTANCE,
                          glm_smoothstep(CLEAR_OF_WALLS, FULL_REACH_HEIGHT, viewpoint.height)),
        .forward = look_direction(pose.facing, pose.pitch),
    };
    const Insets margins = viewpoint.margins;
    const Point filled = {1 - margins.left - margins.right, 1 - margins.top - margins.bottom};
    const float filled_aspect = fminf(aspect * filled.x / filled.y, WIDEST_ASPECT);
    const float half_width =
        fmaxf(viewpoint.lens.half_height * filled_aspect, viewpoint.lens.least_half_width) /
        filled.x;
    const float half_height = half_width / aspect;
    const vec3s right = {{-camera.ahead.y, 0, camera.ahead.x}};
    const vec3s up = glms_vec3_cross(right, camera.forward);
    camera.right = glms_vec3_scale(right, half_width);
    camera.up = glms_vec3_scale(up, half_height);
    mat4s projection =
        glms_perspective(2 * atanf(half_height), aspect,
                         near_plane(viewpoint.height, half_width, half_height), 4 * camera.reach);
    // Uneven margins shift the picture, without turning the camera.
    const Point shift = {margins.left - margins.right, margins.bottom - margins.top};
    projection.raw[2][0] -= shift.x;
    projection.raw[2][1] -= shift.y;
    // From the middle of a hex, two corners lie exactly abreast of the eye, and a browser's
    // software renderer smears any wall that has a corner there.
    const vec3s behind = glms_vec3_sub(camera.eye, glms_vec3_scale(camera.forward, 0.001f));
    camera.view_projection = glms_mat4_mul(projection, glms_look(behind, camera.forward, up));
    glms_frustum_planes(camera.view_projection, camera.frustum);
    camera.forward = glms_vec3_muladds(camera.right, -shift.x, camera.forward);
    camera.forward = glms_vec3_muladds(camera.up, -shift.y, camera.forward);
    return camera;
}

bool camera_may_see(const Camera *camera, Point a, Point b, float margin) {
    vec3s box[2] = {
        {{glm_min(a.x, b.x) - margin, 0, glm_min(a.y, b.y) - margin}},
        {{glm_max(a.x, b.x) + margin, WALL_HEIGHT, glm_max(a.y, b.y) + margin}},
    };
    const Point eye = camera_ground(camera);
    const Point nearest = {glm_clamp(eye.x, box[0].x, box[1].x),
                           glm_clamp(eye.y, box[0].z, box[1].z)};
    return point_length(point_sub(nearest, eye)) <= camera->reach &&
           glms_aabb_frustum(box, (vec4s *)camera->frustum);
}

float camera_screen_height(const Camera *camera, float depth, float height) {
    const float half_view = atanf(glms_vec3_norm(camera->up));
    const float elevation = atan2f(height - camera->eye.y, depth) - camera->pitch;
    return 0.5f + 0.5f * tanf(glm_clamp(elevation, -half_view, half_view)) / tanf(half_view);
}
