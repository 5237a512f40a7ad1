#include "scene/cameras/storeys_camera.h"

#define PITCH 0.72f      // radians below level
#define HALF_HEIGHT 0.1f // a long lens, so that every storey is seen from much the same angle
#define GAP 1.6f         // units between storeys as they appear, and between columns
#define MOST_AREA 16000  // of floor that is shown, in all
#define WIDEST_REACH 24.0f
#define SPREAD_SECONDS 1.1f
#define ZOOM_SECONDS 0.12f
#define ZOOM_STEP 0.2f

void storeys_camera_zoom(StoreysCamera *camera, int32_t steps) {
    camera->wanted_zoom = glm_clamp_zo(camera->wanted_zoom + ZOOM_STEP * (float)steps);
}

void storeys_camera_advance(StoreysCamera *camera, float seconds, bool reduced_motion) {
    camera->spread = reduced_motion ? 1 : fminf(camera->spread + seconds / SPREAD_SECONDS, 1);
    camera->zoom =
        reduced_motion || fabsf(camera->zoom - camera->wanted_zoom) < 1e-3f
            ? camera->wanted_zoom
            : glm_lerp(camera->zoom, camera->wanted_zoom, eased_share(seconds, ZOOM_SECONDS));
}

bool storeys_camera_is_moving(const StoreysCamera *camera) {
    return camera->spread < 1 || camera->zoom != camera->wanted_zoom;
}

vec3s storey_stack_offset(StoreyStack stack, int32_t storey) {
    const int32_t column = storey / stack.rows;
    return (vec3s){{stack.spread * stack.pitch.x * (float)column,
                    glm_lerp(LEVEL_HEIGHT * (float)storey,
                             stack.pitch.y * (float)(storey % stack.rows), stack.spread),
                    0}};
}

// Half the size of some columns and rows of storeys, as it appears.
static Point half_picture(StoreyStack stack, int64_t columns, int64_t rows) {
    return (Point){stack.pitch.x * (float)columns / 2,
                   stack.pitch.y * cosf(PITCH) * (float)rows / 2};
}

// One column shows best where the stairs lead, so more must make the storeys much larger.
static int32_t best_rows(StoreyStack stack, int32_t storeys, float aspect) {
    int32_t best = storeys;
    float least = INFINITY;
    for (int32_t rows = storeys; rows >= 1; rows--) {
        const Point half = half_picture(stack, divide_up(storeys, rows), rows);
        const float span = fmaxf(half.x / aspect, half.y) * (rows < storeys ? 2.2f : 1);
        best = span < least ? rows : best;
        least = fminf(span, least);
    }
    return best;
}

Viewpoint storeys_camera_viewpoint(const StoreysCamera *camera, const FloorPlan *plan,
                                   Position player, Insets margins, float aspect) {
    const float reach = fminf(sqrtf(MOST_AREA / GLM_PIf / (float)plan->levels), WIDEST_REACH);
    const Point size = vec2d_offset((Vec2d){0, 0}, plan->patch.extent.most);
    const Point half = {fminf(size.x / 2, reach + 1), fminf(size.y / 2, reach + 1)};
    const float inset = point_length(size) / 2 < reach ? INFINITY : reach / 2;
    const Position subject = position_kept_within(
        plan, player, plan->bounds, (Point){fminf(inset, size.x), fminf(inset, size.y)});
    StoreyStack stack = {
        glm_smooth(camera->spread),
        .pitch = {2 * half.x + GAP, 2 * half.y * tanf(PITCH + HALF_HEIGHT / 2) + GAP},
        .reach = reach};
    stack.rows = best_rows(stack, plan->levels, aspect);

    const int32_t columns = (int32_t)divide_up(plan->levels, stack.rows);
    const vec3s middle = {{storey_stack_offset(stack, plan->levels - 1).x / 2,
                           storey_stack_offset(stack, stack.rows - 1).y / 2, 0}};
    const vec3s aim = glms_vec3_lerp(
        middle, storey_stack_offset(stack, plan_storey(plan, player.cell)), camera->zoom);
    const Point all = half_picture(stack, columns, stack.rows);
    const Point shown = point_along(all, point_sub(half_picture(stack, 1, 1), all), camera->zoom);
    const float distance = 1.06f * shown.y / HALF_HEIGHT;
    const Position ground = {plan_on_level(plan, subject.cell, 0),
                             point_add(subject.offset, (Point){aim.x, distance * cosf(PITCH)})};
    return (Viewpoint){{ground, 0, -PITCH},
                       aim.y + distance * sinf(PITCH),
                       {HALF_HEIGHT, 1.06f * shown.x / distance},
                       subject,
                       margins,
                       .stack = stack};
}
