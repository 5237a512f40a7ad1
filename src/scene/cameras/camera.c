#include "scene/cameras/camera.h"

#include "maze/mesh.h"
#include "sim/dimensions.h"

#include <assert.h>

#define NEAR_PLANE 0.05f
#define FULL_REACH_HEIGHT 20.0f

// Above the walls the fog lifts, and the haze then lies further off the higher the eye is.
#define OPEN_AIR_HEIGHT 2.0f
#define LEAST_HAZE_DISTANCE 260.0f
#define HAZE_HEIGHTS 24.0f

// The near plane's corners stay closer than any wall can come. From high up it can be far from the
// eye, which keeps the depth buffer precise.
static float near_plane(float height, float half_width, float half_height) {
    const float room = fmaxf(height - WALL_HEIGHT, PLAYER_RADIUS);
    return room * fminf(NEAR_PLANE / PLAYER_RADIUS,
                        0.9f / glms_vec3_norm((vec3s){{half_width, half_height, 1}}));
}

Point camera_point(const Camera *camera, Position position) {
    const Vec2d origin = {(double)camera->origin.x, (double)camera->origin.y};
    return plan_is_meshed(camera->plan)
               ? vec2d_offset(origin, plan_coordinates(camera->plan, position))
               : geometry_point(camera->grid, camera->origin, position);
}

static Cell origin_near(const FloorPlan *plan, Position position) {
    Cell cell = position.cell;
    if (plan_is_meshed(plan)) {
        const Vec2d point = plan_coordinates(plan, position);
        cell = (Cell){llrint(point.x), llrint(point.y)};
    }
    return (Cell){cell.x & -CAMERA_ORIGIN_STEP, cell.y & -CAMERA_ORIGIN_STEP};
}

// Fills in the lens and the frustum of a camera that has its place and its direction.
static void project(Camera *camera, const Viewpoint *viewpoint, float aspect) {
    const Insets margins = viewpoint->margins;
    const Point filled = {1 - margins.left - margins.right, 1 - margins.top - margins.bottom};
    const float filled_aspect = fminf(aspect * filled.x / filled.y, WIDEST_ASPECT);
    const float half_width =
        fmaxf(viewpoint->lens.half_height * filled_aspect, viewpoint->lens.least_half_width) /
        filled.x;
    const float half_height = half_width / aspect;
    const vec3s right = {{-camera->ahead.y, 0, camera->ahead.x}};
    const vec3s up = glms_vec3_cross(right, camera->forward);
    camera->right = glms_vec3_scale(right, half_width);
    camera->up = glms_vec3_scale(up, half_height);
    mat4s projection =
        glms_perspective(2 * atanf(half_height), aspect,
                         near_plane(viewpoint->height - viewpoint->floor, half_width, half_height),
                         4 * fmaxf(camera->reach, viewpoint->height));
    // Uneven margins shift the picture, without turning the camera.
    const Point shift = {margins.left - margins.right, margins.bottom - margins.top};
    projection.raw[2][0] -= shift.x;
    projection.raw[2][1] -= shift.y;
    // From the middle of a hex, two corners lie exactly abreast of the eye, and a browser's
    // software renderer smears any wall that has a corner there.
    const vec3s behind = glms_vec3_sub(camera->eye, glms_vec3_scale(camera->forward, 0.001f));
    // Turned and moved in two steps, since from high up the direction would be lost in the sum.
    const mat4s turn = glms_look(glms_vec3_zero(), camera->forward, up);
    camera->view_projection =
        glms_mat4_mul(projection, glms_translate(turn, glms_vec3_negate(behind)));
    glms_frustum_planes(camera->view_projection, camera->frustum);
    camera->forward = glms_vec3_muladds(camera->right, -shift.x, camera->forward);
    camera->forward = glms_vec3_muladds(camera->up, -shift.y, camera->forward);
}

Camera camera_create(const FloorPlan *plan, Viewpoint viewpoint, Position player, float aspect) {
    assert(aspect > 0 && viewpoint.height > 0);
    const Pose pose = viewpoint.pose;
    const bool apart = viewpoint_has_storeys_apart(&viewpoint);
    const Position middle =
        apart || viewpoint.height > FAR_ONLY_HEIGHT ? viewpoint.subject : pose.position;
    // A stair has walls all round it, but from a ramp one soon looks over them.
    const float floor = plan_has_storeys(plan) ? viewpoint.floor : 0;
    Camera camera = {
        .plan = plan,
        .grid = plan_is_meshed(plan) ? GRID_SQUARE : plan_grid(plan),
        .origin = origin_near(plan, middle),
        .storey = plan_storey(plan, pose.position.cell),
        .lowest = plan_has_storeys(plan) ? -LEVEL_HEIGHT * (float)(plan->levels - 1) : 0,
        .highest = plan_has_storeys(plan) ? LEVEL_HEIGHT * (float)plan->levels
                   : plan->levels > 1     ? LEVEL_HEIGHT + PARAPET_HEIGHT
                                          : WALL_HEIGHT,
        .is_among_walls = viewpoint.height < floor + WALL_HEIGHT,
        .has_fog = !apart,
        .ahead = facing_direction(pose.facing),
        .pitch = pose.pitch,
        .reach =
            apart ? viewpoint.stack.reach
                  : glm_lerp(VIEW_DISTANCE, HIGH_VIEW_DISTANCE,
                             glm_smoothstep(CLEAR_OF_WALLS, FULL_REACH_HEIGHT, viewpoint.height)),
        .forward = look_direction(pose.facing, pose.pitch),
    };
    const Point ground = camera_point(&camera, pose.position);
    camera.eye = point_at_height(ground, viewpoint.height);
    camera.haze_distance = glm_lerp(
        camera.reach, LEAST_HAZE_DISTANCE + HAZE_HEIGHTS * viewpoint.height,
        glm_pow2(glm_smoothstep(WALL_HEIGHT, OPEN_AIR_HEIGHT, viewpoint.height - viewpoint.floor)));
    camera.middle = camera_point(&camera, middle);
    camera.player = camera_point(&camera, player);
    project(&camera, &viewpoint, aspect);
    return camera;
}

Camera camera_of_storey(const Camera *camera, int32_t storey, vec3s offset) {
    Camera moved = *camera;
    moved.storey = storey;
    moved.eye = glms_vec3_sub(camera->eye, offset);
    moved.view_projection = glms_translate(camera->view_projection, offset);
    glms_frustum_planes(moved.view_projection, moved.frustum);
    return moved;
}

bool camera_reaches(const Camera *camera, Point a, Point b, float margin) {
    const Point middle = camera->middle;
    const Point nearest = {
        glm_clamp(middle.x, glm_min(a.x, b.x) - margin, glm_max(a.x, b.x) + margin),
        glm_clamp(middle.y, glm_min(a.y, b.y) - margin, glm_max(a.y, b.y) + margin)};
    return point_length(point_sub(nearest, middle)) <= camera->reach;
}

bool camera_may_see(const Camera *camera, Point a, Point b, float margin) {
    vec3s box[2] = {
        {{glm_min(a.x, b.x) - margin, camera->lowest, glm_min(a.y, b.y) - margin}},
        {{glm_max(a.x, b.x) + margin, camera->highest, glm_max(a.y, b.y) + margin}},
    };
    return camera_reaches(camera, a, b, margin) && glms_aabb_frustum(box, (vec4s *)camera->frustum);
}

float camera_screen_height(const Camera *camera, float depth, float height) {
    const float half_view = atanf(glms_vec3_norm(camera->up));
    const float elevation = atan2f(height - camera->eye.y, depth) - camera->pitch;
    return 0.5f + 0.5f * tanf(glm_clamp(elevation, -half_view, half_view)) / tanf(half_view);
}
