#include "scene/cameras/fly_camera.h"

#include "maze/mesh.h"
#include "maze/walls.h"
#include "sim/collision.h"
#include "sim/dimensions.h"

#define LOWEST 0.25f
#define HEADROOM (WALL_HEIGHT - PLAYER_RADIUS) // under a bridge
#define LEAST_CEILING 30.0f
#define CEILING_SIZES 4.0f // enough to see the whole maze on an upright phone
#define ROOM_OUTSIDE 12.0f // how far it may stray from the maze, besides its height
#define GROUND_SPEED 2.2f  // units a second, and as much again for each two of height
#define LIFT_SPEED 2.0f    // for each step, and as much again for each unit of height
#define RUNNING_FACTOR 2.5f
#define EASING_SECONDS 0.16f
#define TURN_SPEED 1.8f // radians a second

enum { MOST_LIFT_STEPS = 4 };

FlyCamera fly_camera_create(const FloorPlan *plan, Pose player) {
    const float scale = plan_row_pitch(plan);
    player.position.cell = plan_off_bridge(plan, player.position.cell);
    const Position behind = position_moved(
        plan, player.position, point_scale(facing_direction(player.facing), -3 * scale));
    return (FlyCamera){{behind, player.facing, -0.42f}, .height = 3.6f * scale};
}

static float pace_at(float height) {
    return 1 + height / 2;
}

static float ceiling_of(const Source *source) {
    const Point half = maze_half_size(source);
    return fmaxf(2 * CEILING_SIZES * fmaxf(half.x, half.y), LEAST_CEILING);
}

void fly_camera_place(FlyCamera *fly, const Source *source, Position position, float height) {
    position.cell = plan_off_bridge(source->plan, position.cell);
    fly->pose.position = position;
    fly->height = glm_clamp(height, LOWEST + position_floor_height(source->plan, position),
                            ceiling_of(source));
}

Position fly_camera_subject(const FlyCamera *fly, const Source *source) {
    return position_kept_within(source->plan, fly->pose.position, source->bounds,
                                (Point){-ROOM_OUTSIDE, -ROOM_OUTSIDE});
}

void fly_camera_lift(FlyCamera *fly, int32_t steps) {
    fly->ascent.seconds_left = 0;
    fly->velocity.y += (float)clamp_i64(steps, -MOST_LIFT_STEPS, MOST_LIFT_STEPS) * LIFT_SPEED *
                       (1 + fly->height) / pace_at(fly->height);
}

// The height at which it passes over everything on its storey.
static float clear_height(const FloorPlan *plan) {
    return plan->shape.weave > 0 ? LEVEL_HEIGHT + PARAPET_HEIGHT + PLAYER_RADIUS : CLEAR_OF_WALLS;
}

// Among the walls it keeps to level floors, and fits under a bridge only when it is low.
static Portal passage_into_kinds_before(const Maze *maze, RoomSide side, RoomKind first_barred) {
    const Portal portal = corner_passage(maze, side);
    return portal.back != NO_DIRECTION && plan_room_kind(maze->plan, portal.cell) < first_barred
               ? portal
               : NO_PORTAL;
}

static Portal low_opening(const Maze *maze, RoomSide side) {
    return passage_into_kinds_before(maze, side, ROOM_BRIDGE);
}

static Portal high_opening(const Maze *maze, RoomSide side) {
    return passage_into_kinds_before(maze, side, ROOM_UNDERPASS);
}

// From above it skims the walls' tops until it finds a corridor; in one, it slides along the sides.
static bool keep_clear(FlyCamera *fly, const Source *source, bool from_above, Error *error) {
    Position *position = &fly->pose.position;
    Maze window;
    if (!source_read(source, rect_grown(rect_of_cell(position->cell), WALLS_MARGIN), 0, &window,
                     error)) {
        return false;
    }
    const RoomKind kind = plan_room_kind(source->plan, position->cell);
    if (kind == ROOM_UNDERPASS && !from_above) {
        fly->height = fminf(fly->height, HEADROOM);
    }
    const bool low = fly->height <= HEADROOM;
    bool blocked = !rect_contains(source->bounds, position->cell) ||
                   maze_is_solid(&window, maze_index(&window, position->cell)) ||
                   kind > (low ? ROOM_UNDERPASS : ROOM_PLAIN) ||
                   position_side_passed(source->plan, *position) != NO_DIRECTION;
    if (!blocked) {
        const Obstacles walls =
            obstacles_round(source, &window, position->cell, low ? low_opening : high_opening);
        blocked = obstacles_distance(&walls, position->offset) <
                  (from_above ? walls.clearance : LONGEST_STRIDE);
        position->offset =
            blocked ? position->offset : obstacles_push_clear(&walls, position->offset);
    }
    maze_destroy(&window);
    fly->height = blocked ? clear_height(source->plan) : fly->height;
    return true;
}

static bool stride(FlyCamera *fly, const Source *walls, vec3s step, Error *error) {
    const float clear = clear_height(walls->plan);
    const bool from_above = fly->height >= clear;
    const float stray = ROOM_OUTSIDE + fly->height;
    const Position moved = position_moved(walls->plan, fly->pose.position, (Point){step.x, step.z});
    fly->pose.position =
        position_kept_within(walls->plan, moved, walls->bounds, (Point){-stray, -stray});
    fly->height = glm_clamp(fly->height + step.y, LOWEST, fmaxf(ceiling_of(walls), fly->height));
    return fly->height >= clear || keep_clear(fly, walls, from_above, error);
}

static vec3s wanted_velocity(const FlyCamera *fly, Intent intent) {
    const Point ahead = facing_direction(fly->pose.facing);
    const vec3s wanted = glms_vec3_add(
        glms_vec3_scale(look_direction(fly->pose.facing, fly->pose.pitch), intent.forward),
        glms_vec3_scale((vec3s){{-ahead.y, 0, ahead.x}}, intent.right));
    const float speed = GROUND_SPEED * (intent.run ? RUNNING_FACTOR : 1);
    return glms_vec3_scale(wanted, speed / fmaxf(glms_vec3_norm(wanted), 1));
}

bool fly_camera_advance(FlyCamera *fly, const Source *walls, Intent intent, float seconds,
                        Error *error) {
    Pose *pose = &fly->pose;
    if (intent.forward != 0 || intent.right != 0) {
        fly->ascent.seconds_left = 0;
    }
    if (ascent_is_on(&fly->ascent)) {
        fly->height = ascent_advance(&fly->ascent, walls, seconds, pose);
        return true;
    }
    const float turn = intent.turning * TURN_SPEED;
    pose->facing = facing_difference(0, pose->facing + intent.turn + turn * seconds);
    pose->pitch = glm_clamp(pose->pitch + intent.tilt, -GLM_PI_2f, GLM_PI_2f);

    const vec3s wanted = wanted_velocity(fly, intent);
    fly->velocity = glms_vec3_lerp(fly->velocity, wanted, eased_share(seconds, EASING_SECONDS));
    if (glms_vec3_norm(wanted) == 0 && glms_vec3_norm(fly->velocity) < 0.01f) {
        fly->velocity = wanted;
    }
    // High above the walls, a stride may be a share of the height.
    bool ok = true;
    for (float left = seconds; ok && left > 0;) {
        const vec3s velocity = glms_vec3_scale(fly->velocity, pace_at(fly->height));
        const float longest = fmaxf(LONGEST_STRIDE, (fly->height - clear_height(walls->plan)) / 16);
        const float taken = fminf(left, longest / fmaxf(glms_vec3_norm(velocity), FLT_EPSILON));
        ok = stride(fly, walls, glms_vec3_scale(velocity, taken), error);
        left -= taken;
    }
    return ok;
}
