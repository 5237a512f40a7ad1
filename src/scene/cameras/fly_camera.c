#include "scene/cameras/fly_camera.h"

#include "maze/walls.h"
#include "sim/dimensions.h"

#define LOWEST 0.25f
#define HIGHEST 30.0f
#define ROOM_OUTSIDE 12.0f // how far it may stray from the maze
#define GROUND_SPEED 2.2f  // units a second, and as much again for each two of height
#define LIFT_SPEED 2.0f    // for each step, and as much again for each unit of height
#define HURRY 2.5f
#define EASING_SECONDS 0.16f
#define TURN_SPEED 1.8f // radians a second

enum { PUSH_ROUNDS = 3, MOST_LIFT_STEPS = 4 };

FlyCamera fly_camera_create(const FloorPlan *plan, Pose player) {
    const float scale = plan_row_pitch(plan);
    const Position behind = position_moved(
        plan, player.position, point_scale(facing_direction(player.facing), -3 * scale));
    return (FlyCamera){{behind, player.facing, -0.42f}, .height = 3.6f * scale};
}

void fly_camera_lift(FlyCamera *fly, int32_t steps) {
    fly->velocity.y +=
        (float)clamp_i64(steps, -MOST_LIFT_STEPS, MOST_LIFT_STEPS) * LIFT_SPEED * (1 + fly->height);
}

// The vector to `offset` from the nearest of a cell's walls and posts.
static Point from_nearest_wall(Grid grid, CellWalls walls, Point offset) {
    const Point *corners = geometries[grid].corners;
    Point nearest = {1, 1};
    for (Direction side = 0; side < grid_directions(grid); side++) {
        const Point away =
            walls.walls >> side & 1
                ? point_from_segment(offset, corners[side], corners[grid_turn(grid, side, 1)])
                : point_sub(offset, corners[side]);
        if ((walls.walls | walls.posts) >> side & 1 && point_length(away) < point_length(nearest)) {
            nearest = away;
        }
    }
    return nearest;
}

// From above it skims the walls' tops until it finds a corridor; in one, it slides along the sides.
static bool keep_clear(FlyCamera *fly, const Source *source, bool from_above, Error *error) {
    Position *position = &fly->pose.position;
    Maze window;
    if (!source_read(source, rect_grown(rect_of_cell(position->cell), WALLS_MARGIN), 0, &window,
                     error)) {
        return false;
    }
    const CellWalls walls = walls_of_cell(source, &window, position->cell);
    bool blocked = !rect_contains(source->bounds, position->cell) ||
                   maze_is_solid(&window, maze_index(&window, position->cell));
    maze_destroy(&window);
    for (int32_t round = 0; round < PUSH_ROUNDS && !blocked; round++) {
        const Point away = from_nearest_wall(source_grid(source), walls, position->offset);
        const float distance = point_length(away);
        blocked = distance < (from_above ? CLEARANCE : LONGEST_STRIDE);
        if (!blocked && distance < CLEARANCE) {
            *position = (Position){position->cell,
                                   point_along(position->offset, away, CLEARANCE / distance - 1)};
        }
    }
    fly->height = blocked ? CLEAR_OF_WALLS : fly->height;
    return true;
}

static bool stride(FlyCamera *fly, const Source *walls, vec3s step, Error *error) {
    const bool from_above = fly->height >= CLEAR_OF_WALLS;
    const Position moved = position_moved(walls->plan, fly->pose.position, (Point){step.x, step.z});
    fly->pose.position = position_kept_within(walls->plan, moved, walls->bounds,
                                              (Point){-ROOM_OUTSIDE, -ROOM_OUTSIDE});
    fly->height = glm_clamp(fly->height + step.y, LOWEST, HIGHEST);
    return fly->height >= CLEAR_OF_WALLS || keep_clear(fly, walls, from_above, error);
}

static vec3s wished_velocity(const FlyCamera *fly, Intent intent) {
    const Point ahead = facing_direction(fly->pose.facing);
    const vec3s wish = glms_vec3_add(
        glms_vec3_scale(look_direction(fly->pose.facing, fly->pose.pitch), intent.forward),
        glms_vec3_scale((vec3s){{-ahead.y, 0, ahead.x}}, intent.right));
    const float speed = GROUND_SPEED * (1 + fly->height / 2) * (intent.run ? HURRY : 1);
    return glms_vec3_scale(wish, speed / fmaxf(glms_vec3_norm(wish), 1));
}

bool fly_camera_advance(FlyCamera *fly, const Source *walls, Intent intent, float seconds,
                        Error *error) {
    Pose *pose = &fly->pose;
    const float turn = intent.turning * TURN_SPEED;
    pose->facing = facing_difference(0, pose->facing + intent.turn + turn * seconds);
    pose->pitch = glm_clamp(pose->pitch + intent.tilt, -GLM_PI_2f, GLM_PI_2f);

    const vec3s wish = wished_velocity(fly, intent);
    fly->velocity = glms_vec3_lerp(fly->velocity, wish, eased_share(seconds, EASING_SECONDS));
    if (glms_vec3_norm(wish) == 0 && glms_vec3_norm(fly->velocity) < 0.01f) {
        fly->velocity = wish;
    }
    const int32_t strides = 1 + (int32_t)(glms_vec3_norm(fly->velocity) * seconds / LONGEST_STRIDE);
    const vec3s step = glms_vec3_scale(fly->velocity, seconds / (float)strides);
    bool ok = true;
    for (int32_t i = 0; ok && i < strides; i++) {
        ok = stride(fly, walls, step, error);
    }
    return ok;
}
