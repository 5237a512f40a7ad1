#include "scene/cameras/camera_rig.h"

#include "scene/cameras/glide.h"
#include "sim/dimensions.h"

#include <assert.h>

#define GLIDE_SECONDS 0.9f
#define ZOOM_SECONDS 0.12f
#define SETTLE_SECONDS 1.5f

const CameraInfo camera_table[CAMERA_COUNT] = {
    [CAMERA_WALK] = {"walk", "Walking"},
    [CAMERA_FLY] = {"fly", "Flying: zoom to change height"},
    [CAMERA_OVERHEAD] = {"overhead", "Overhead: zoom to change height"},
    [CAMERA_CHASE] = {"chase", "Chasing"},
    [CAMERA_STOREYS] = {"storeys", "All storeys, pulled apart"},
    [CAMERA_MAP] = {"map", "The map"},
};

CameraRig camera_rig_create(CameraMode mode, const CameraInputs *inputs) {
    assert(mode < CAMERA_MAP);
    return (CameraRig){camera_suits(mode, inputs->walls->plan) ? mode : CAMERA_OVERHEAD,
                       fly_camera_create(inputs->walls->plan, inputs->player),
                       overhead_create(inputs->walls, inputs->margins),
                       .chase = {inputs->player.facing}, .storeys = {.spread = 1}};
}

static void begin_glide(CameraRig *rig, const CameraInputs *inputs) {
    rig->glide_from = camera_rig_viewpoint(rig, inputs);
    rig->glide_left = inputs->reduced_motion ? 0 : 1;
}

void camera_rig_change(CameraRig *rig, CameraMode mode, const CameraInputs *inputs) {
    assert(mode < CAMERA_MAP);
    if (mode != rig->mode) {
        begin_glide(rig, inputs);
        rig->mode = mode;
        rig->fly = fly_camera_create(inputs->walls->plan, inputs->player);
        rig->chase.facing = inputs->player.facing;
        rig->storeys = (StoreysCamera){0};
    }
}

void camera_rig_ascend(CameraRig *rig, const CameraInputs *inputs) {
    const FloorPlan *plan = inputs->walls->plan;
    Pose eye = inputs->player;
    const float height = position_floor_height(plan, eye.position) + EYE_HEIGHT;
    eye.position.cell = plan_off_bridge(plan, eye.position.cell);
    rig->mode = CAMERA_FLY;
    rig->glide_left = 0;
    rig->fly = (FlyCamera){eye, height,
                           .ascent = ascent_begin(inputs->walls, eye, height,
                                                  lens_of_field(inputs->field_of_view),
                                                  inputs->screen_aspect)};
    rig->fly.ascent.seconds_left = inputs->reduced_motion ? FLT_MIN : rig->fly.ascent.seconds;
}

void camera_rig_zoom(CameraRig *rig, int32_t steps, const CameraInputs *inputs) {
    if (rig->mode == CAMERA_FLY) {
        fly_camera_lift(&rig->fly, -steps);
    } else if (rig->mode == CAMERA_OVERHEAD) {
        overhead_zoom(&rig->overhead, inputs->walls, steps);
    } else if (rig->mode == CAMERA_STOREYS) {
        storeys_camera_zoom(&rig->storeys, steps);
    }
}

// It follows an animation only while the player stands still.
static void advance_overhead(CameraRig *rig, const CameraInputs *inputs, float seconds) {
    OverheadCamera *overhead = &rig->overhead;
    const bool in_use = rig->mode == CAMERA_OVERHEAD && !inputs->hidden;
    overhead_ease(overhead, inputs->margins,
                  inputs->reduced_motion ? 1 : eased_share(seconds, ZOOM_SECONDS));
    if (in_use && inputs->animation->info && overhead_can_follow(overhead) &&
        rig->settle_seconds <= 0) {
        overhead_follow(overhead, inputs->walls, inputs->animation, inputs->player.position,
                        seconds, inputs->reduced_motion);
        return;
    }
    if (in_use && overhead->following) {
        begin_glide(rig, inputs);
    }
    overhead->following = false;
    overhead->attention = 0;
}

bool camera_rig_advance(CameraRig *rig, const CameraInputs *inputs, Intent intent, float seconds,
                        Error *error) {
    rig->settle_seconds =
        inputs->player_is_walking ? SETTLE_SECONDS : fmaxf(rig->settle_seconds - seconds, 0);
    rig->glide_left = fmaxf(rig->glide_left - seconds / GLIDE_SECONDS, 0);
    chase_camera_advance(&rig->chase, inputs->player, seconds, inputs->reduced_motion);
    advance_overhead(rig, inputs, seconds);
    storeys_camera_advance(&rig->storeys, seconds, inputs->reduced_motion);
    return rig->mode != CAMERA_FLY || inputs->hidden ||
           fly_camera_advance(&rig->fly, inputs->walls, intent, seconds, error);
}

static Viewpoint settled_viewpoint(const CameraRig *rig, const CameraInputs *inputs) {
    const Pose player = inputs->player;
    const Lens lens = lens_of_field(inputs->field_of_view);
    const float floor = position_floor_height(inputs->walls->plan, player.position);
    switch (rig->mode) {
    case CAMERA_FLY:
        return (Viewpoint){rig->fly.pose, rig->fly.height, lens,
                           .subject = fly_camera_subject(&rig->fly, inputs->walls)};
    case CAMERA_OVERHEAD:
        return overhead_viewpoint(&rig->overhead, inputs->walls, player.position);
    case CAMERA_CHASE:
        return chase_camera_viewpoint(&rig->chase, inputs->walls->plan, player, lens);
    case CAMERA_STOREYS:
        return storeys_camera_viewpoint(&rig->storeys, inputs->walls->plan, player.position,
                                        inputs->margins, inputs->aspect);
    default:
        return (Viewpoint){player, floor + EYE_HEIGHT, lens, player.position, .floor = floor};
    }
}

Viewpoint camera_rig_viewpoint(const CameraRig *rig, const CameraInputs *inputs) {
    const Viewpoint settled = settled_viewpoint(rig, inputs);
    return rig->glide_left > 0
               ? glide_between(inputs->walls->plan, &rig->glide_from, &settled, 1 - rig->glide_left)
               : settled;
}

bool camera_rig_is_moving(const CameraRig *rig, const CameraInputs *inputs) {
    return !inputs->hidden &&
           (rig->glide_left > 0 || (rig->mode == CAMERA_FLY && fly_camera_is_moving(&rig->fly)) ||
            (rig->mode == CAMERA_OVERHEAD && overhead_is_moving(&rig->overhead, inputs->margins)) ||
            (rig->mode == CAMERA_STOREYS && storeys_camera_is_moving(&rig->storeys)) ||
            (rig->mode == CAMERA_CHASE && chase_camera_is_moving(&rig->chase, inputs->player)));
}
