#include "world/camera.h"

#include "world/dimensions.h"

// The near plane's corners stay inside the player's radius even at the widest view.
#define NEAR_PLANE 0.05f
#define FAR_PLANE (4.0f * VIEW_DISTANCE)
#define HALF_HEIGHT 0.66f // tangents of half the field of view
#define LEAST_HALF_WIDTH 0.62f
#define MOST_HALF_WIDTH 1.7f

#define OVERHEAD_HEIGHT 7.0f
#define OVERHEAD_PITCH (-1.08f)

const char *const camera_names[CAMERA_COUNT] = {
    [CAMERA_WALK] = "walk", [CAMERA_OVERHEAD] = "overhead", [CAMERA_MAP] = "map"};

Camera camera_create(CameraMode mode, Grid grid, Pose pose, float aspect) {
    const Cell cell = pose.position.cell;
    Camera camera = {.origin = {cell.x & -CAMERA_ORIGIN_STEP, cell.y & -CAMERA_ORIGIN_STEP}};
    camera.player = geometry_point(grid, camera.origin, pose.position);
    camera.eye = (vec3s){{camera.player.x, EYE_HEIGHT, camera.player.y}};

    const float pitch = mode == CAMERA_OVERHEAD ? OVERHEAD_PITCH : pose.pitch;
    const Point ahead = facing_direction(pose.facing);
    camera.ahead = ahead;
    camera.pitch = pitch;
    camera.forward = (vec3s){{ahead.x * cosf(pitch), sinf(pitch), ahead.y * cosf(pitch)}};
    if (mode == CAMERA_OVERHEAD) {
        const float distance = OVERHEAD_HEIGHT * geometries[grid].pitch.y / -camera.forward.y;
        camera.eye = glms_vec3_sub(camera.eye, glms_vec3_scale(camera.forward, distance));
    }

    const float half_width = glm_clamp(HALF_HEIGHT * aspect, LEAST_HALF_WIDTH, MOST_HALF_WIDTH);
    const float half_height = half_width / aspect;
    const vec3s right = {{-ahead.y, 0, ahead.x}};
    const vec3s up = glms_vec3_cross(right, camera.forward);
    camera.right = glms_vec3_scale(right, half_width);
    camera.up = glms_vec3_scale(up, half_height);
    camera.view_projection =
        glms_mat4_mul(glms_perspective(2 * atanf(half_height), aspect, NEAR_PLANE, FAR_PLANE),
                      glms_look(camera.eye, camera.forward, up));
    glms_frustum_planes(camera.view_projection, camera.frustum);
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
    return point_length(point_sub(nearest, eye)) <= VIEW_DISTANCE &&
           glms_aabb_frustum(box, (vec4s *)camera->frustum);
}

float camera_screen_height(const Camera *camera, float depth, float height) {
    const float half_view = atanf(glms_vec3_norm(camera->up));
    const float elevation = atan2f(height - camera->eye.y, depth) - camera->pitch;
    return 0.5f + 0.5f * tanf(glm_clamp(elevation, -half_view, half_view)) / tanf(half_view);
}
