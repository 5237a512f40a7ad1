#include "scene/cameras/chase_camera.h"

// It is so steep that a wall at the player's back cannot hide their head.
#define HEIGHT 2.9f
#define DISTANCE 1.25f
#define PITCH (-0.8f)
#define SWING_SECONDS 0.12f

void chase_camera_advance(ChaseCamera *chase, Pose player, float seconds, bool reduced_motion) {
    const float share = reduced_motion ? 1 : eased_share(seconds, SWING_SECONDS);
    chase->facing = facing_difference(
        0, chase->facing + facing_difference(chase->facing, player.facing) * share);
}

Viewpoint chase_camera_viewpoint(const ChaseCamera *chase, const FloorPlan *plan, Pose player,
                                 Lens lens) {
    const float scale = plan_row_pitch(plan);
    const Point back = point_scale(facing_direction(chase->facing), -DISTANCE * scale);
    // A narrow lens must look further down to keep the player in the picture.
    const float to_player = -atan2f(HEIGHT, DISTANCE);
    const float pitch = fminf(PITCH, to_player + 0.7f * atanf(lens.half_height));
    return (Viewpoint){{position_moved(plan, player.position, back), chase->facing, pitch},
                       HEIGHT * scale + position_floor_height(plan, player.position),
                       lens,
                       .subject = player.position};
}

bool chase_camera_is_moving(const ChaseCamera *chase, Pose player) {
    return fabsf(facing_difference(chase->facing, player.facing)) > 1e-3f;
}
