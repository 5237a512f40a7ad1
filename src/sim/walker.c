#include "sim/walker.h"

#include "maze/walls.h"
#include "sim/dimensions.h"

#include <assert.h>

#define EASING 0.11f // of the change of velocity, each step
#define STEEPEST_PITCH 1.45f
#define STRAIGHT_ON 0.9f // the cosine of the widest turn that still counts as that

enum { NEARBY_RADIUS = 12 };

static void find_obstacles(Walker *walker) {
    const Cell cell = walker->pose.position.cell;
    walker->obstacles = obstacles_round(walker->source, &walker->nearby, cell, corner_passage);
    walker->obstacles_cell = cell;
    for (size_t i = 0; i < walker->gate_count; i++) {
        obstacles_add_gate(&walker->obstacles, walker->source->plan, cell, &walker->gates[i]);
    }
}

static bool refresh_nearby(Walker *walker, Error *error) {
    const Cell cell = walker->pose.position.cell;
    const bool current = walker->nearby.plan && walker->revision == walker->source->revision;
    if (current && cell_equal(cell, walker->obstacles_cell)) {
        return true;
    }
    if (!current || !rect_contains(rect_grown(walker->nearby.area, -WALLS_MARGIN), cell)) {
        maze_destroy(&walker->nearby);
        walker->revision = walker->source->revision;
        if (!source_read(walker->source, rect_grown(rect_of_cell(cell), NEARBY_RADIUS), 0,
                         &walker->nearby, error)) {
            return false;
        }
    }
    find_obstacles(walker);
    return true;
}

// The cell that lies straight on from this one. Returns false if a wall is in the way.
static bool go_straight(const Maze *window, Cell *cell, Point way) {
    const Room room = plan_room(window->plan, *cell, *cell);
    for (Direction side = 0; side < room.sides; side++) {
        const Portal door = corner_passage(window, (RoomSide){*cell, side});
        if (door.back != NO_DIRECTION &&
            point_dot(edge_outward(room_edge(&room, side)), way) > STRAIGHT_ON) {
            *cell = door.cell;
            return true;
        }
    }
    return false;
}

static Point longest_corridor(const Maze *window, Cell from) {
    const Room room = plan_room(window->plan, from, from);
    Point best = edge_outward(room_edge(&room, 0));
    int64_t longest = 0;
    for (Direction side = 0; side < room.sides; side++) {
        const Point way = edge_outward(room_edge(&room, side));
        int64_t length = 0;
        for (Cell cell = from; length < NEARBY_RADIUS && go_straight(window, &cell, way);) {
            length++;
        }
        if (length > longest) {
            longest = length;
            best = way;
        }
    }
    return best;
}

bool walker_create(Walker *walker, Source *source, Cell cell, Error *error) {
    *walker = (Walker){.pose.position.cell = cell, .source = source_retain(source)};
    if (!refresh_nearby(walker, error)) {
        walker_destroy(walker);
        return false;
    }
    walker->pose.facing = direction_facing(longest_corridor(&walker->nearby, cell));
    walker->pose.position.offset = obstacles_push_clear(&walker->obstacles, (Point){0, 0});
    walker->earlier = walker->pose;
    return true;
}

void walker_destroy(Walker *walker) {
    maze_destroy(&walker->nearby);
    source_release(walker->source);
}

void walker_change_source(Walker *walker, Source *source) {
    if (walker->source != source) {
        walker_destroy(walker);
        walker->source = source_retain(source);
    }
}

bool walker_move_to(Walker *walker, Cell cell, Error *error) {
    Walker moved;
    if (!walker_create(&moved, walker->source, cell, error)) {
        return false;
    }
    moved.walked = walker->walked;
    walker_set_gates(&moved, walker->gates, walker->gate_count);
    walker_destroy(walker);
    *walker = moved;
    return true;
}

void walker_set_gates(Walker *walker, const Gate *gates, size_t count) {
    const bool changed = count != walker->gate_count;
    walker->gates = gates;
    walker->gate_count = count;
    if (changed && walker->nearby.plan) {
        find_obstacles(walker);
    }
}

bool walker_is_at_goal(const Source *source, Cell cell) {
    Direction moves[8];
    const size_t near = (size_t)source->plan->cells_a_unit;
    const size_t left = near > 0 ? source_next_moves(source, cell, moves, near + 1) : 0;
    return ends_is_goal(&source->ends, cell) || (left > 0 && left <= near);
}

void walker_set_pose(Walker *walker, Pose pose) {
    assert(cell_equal(pose.position.cell, walker->pose.position.cell));
    walker->pose = pose;
    walker->earlier = pose;
}

bool walker_carry(Walker *walker, Pose pose, Error *error) {
    const Cell cell = pose.position.cell;
    const bool moves =
        plan_side_toward(walker->source->plan, walker->pose.position.cell, cell) != NO_DIRECTION;
    walker->pose = walker->earlier = pose;
    walker->velocity = (Point){0, 0};
    if (!refresh_nearby(walker, error)) {
        return false;
    }
    walker->walked.moves += moves;
    walker->walked.cost +=
        moves ? maze_cost(&walker->nearby, maze_index(&walker->nearby, cell)) : 0;
    return true;
}

void walker_look(Walker *walker, float turn, float tilt) {
    walker->pose.facing = facing_difference(0, walker->pose.facing + turn);
    walker->earlier.facing += turn;
    walker->pose.pitch = glm_clamp(walker->pose.pitch + tilt, -STEEPEST_PITCH, STEEPEST_PITCH);
}

// A smoothed wall cuts the corners of its tiles, which the player may then stand over but not in.
static DirectionSet passable_sides(const Walker *walker) {
    const Maze *nearby = &walker->nearby;
    return plan_is_gridless(walker->source->plan)
               ? maze_exits(nearby, maze_index(nearby, walker->pose.position.cell))
               : ANY_SIDE;
}

static bool stride(Walker *walker, Point displacement, Error *error) {
    Position *position = &walker->pose.position;
    position->offset = obstacles_stride(&walker->obstacles, position->offset, displacement);
    for (;;) {
        const Cell left = position->cell;
        *position = position_through_side(walker->source->plan, *position, passable_sides(walker));
        const Cell entered = position->cell;
        if (cell_equal(entered, left)) {
            return true;
        }
        assert(rect_contains(walker->source->bounds, entered));
        walker->walked.moves++;
        walker->walked.cost += maze_cost(&walker->nearby, maze_index(&walker->nearby, entered));
        if (!refresh_nearby(walker, error)) {
            return false;
        }
        position->offset = obstacles_stride(&walker->obstacles, position->offset, (Point){0, 0});
    }
}

bool walker_step(Walker *walker, Point wished_velocity, float turn, Error *error) {
    if (!refresh_nearby(walker, error)) {
        return false;
    }
    if (maze_is_rough(&walker->nearby, maze_index(&walker->nearby, walker->pose.position.cell))) {
        wished_velocity = point_scale(wished_velocity, ROUGH_PACE);
    }
    walker->earlier = walker->pose;
    walker->pose.facing = facing_difference(0, walker->pose.facing + turn);
    walker->velocity =
        point_along(walker->velocity, point_sub(wished_velocity, walker->velocity), EASING);
    const float distance = point_length(walker->velocity) * (float)STEP_SECONDS;
    if (distance < 1e-6f && !walker->revision) {
        walker->velocity = (Point){0, 0};
        return true;
    }
    const int32_t strides = 1 + (int32_t)(distance / LONGEST_STRIDE);
    const Point displacement = point_scale(walker->velocity, (float)STEP_SECONDS / (float)strides);
    bool ok = true;
    for (int32_t i = 0; ok && i < strides; i++) {
        ok = stride(walker, displacement, error);
    }
    return ok;
}

Pose walker_pose_between(const Walker *walker, float blend) {
    const FloorPlan *plan = walker->source->plan;
    Pose pose = walker->pose;
    const Point earlier = plan_point(plan, pose.position.cell, walker->earlier.position);
    pose.position.offset = point_along(earlier, point_sub(pose.position.offset, earlier), blend);
    pose.position = position_through_side(plan, pose.position, ANY_SIDE);
    pose.facing += facing_difference(pose.facing, walker->earlier.facing) * (1 - blend);
    return pose;
}
