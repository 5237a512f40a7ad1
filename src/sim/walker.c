#include "sim/walker.h"

#include "maze/walls.h"
#include "sim/dimensions.h"

#include <assert.h>

#define EASING 0.11f // of the change of velocity, each step
#define STEEPEST_PITCH 1.45f

enum { NEARBY_RADIUS = 12, PUSH_ROUNDS = 3 };

static bool refresh_nearby(Walker *walker, Error *error) {
    const Cell cell = walker->pose.position.cell;
    if (walker->nearby.passages && walker->revision == walker->source->revision &&
        rect_contains(rect_grown(walker->nearby.area, -WALLS_MARGIN), cell)) {
        return true;
    }
    maze_destroy(&walker->nearby);
    walker->revision = walker->source->revision;
    return source_read(walker->source, rect_grown(rect_of_cell(cell), NEARBY_RADIUS), 0,
                       &walker->nearby, error);
}

static Direction longest_corridor(const Maze *window, Cell cell) {
    Direction best = EAST;
    int64_t longest = 0;
    for (Direction direction = 0; direction < grid_directions(window->grid); direction++) {
        int64_t length = 0;
        for (CellIndex index = maze_index(window, cell);
             length < NEARBY_RADIUS && maze_is_open(window, index, direction);
             index += window->step[direction]) {
            length++;
        }
        if (length > longest) {
            longest = length;
            best = direction;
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
    const Direction ahead = longest_corridor(&walker->nearby, cell);
    walker->pose.facing = direction_facing(geometries[source_grid(source)].normals[ahead]);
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

void walker_set_pose(Walker *walker, Pose pose) {
    assert(cell_equal(pose.position.cell, walker->pose.position.cell));
    walker->pose = pose;
    walker->earlier = pose;
}

void walker_look(Walker *walker, float turn, float tilt) {
    walker->pose.facing = facing_difference(0, walker->pose.facing + turn);
    walker->earlier.facing += turn;
    walker->pose.pitch = glm_clamp(walker->pose.pitch + tilt, -STEEPEST_PITCH, STEEPEST_PITCH);
}

static Point pushed_clear(Point point, Point from_obstacle) {
    const float distance = point_length(from_obstacle);
    // A replayed carving can put a wall up right through the player, who then has no way "out".
    return distance < CLEARANCE && distance > 0
               ? point_along(point, from_obstacle, CLEARANCE / distance - 1)
               : point;
}

// Only the cell's own walls and posts matter: of any other wall, the nearest part is one of them.
// Walls go first, or a post in the middle of a straight wall would be felt as a bump.
static Point clear_of_walls(Grid grid, CellWalls walls, Point offset) {
    const Point *corners = geometries[grid].corners;
    for (int32_t round = 0; round < PUSH_ROUNDS; round++) {
        for (DirectionSet left = walls.walls; left; left &= left - 1) {
            const Direction side = (Direction)bits_lowest(left);
            offset = pushed_clear(offset, point_from_segment(offset, corners[side],
                                                             corners[grid_turn(grid, side, 1)]));
        }
        for (DirectionSet left = walls.posts; left; left &= left - 1) {
            offset = pushed_clear(offset, point_sub(offset, corners[bits_lowest(left)]));
        }
    }
    return offset;
}

// The edge of the cell that an offset has crossed, or NO_DIRECTION.
static Direction edge_passed(Grid grid, Point offset) {
    for (Direction side = 0; side < grid_directions(grid); side++) {
        if (point_dot(offset, geometries[grid].normals[side]) > geometries[grid].apothem + 1e-5f) {
            return side;
        }
    }
    return NO_DIRECTION;
}

static bool stride(Walker *walker, Point displacement, Error *error) {
    const Grid grid = source_grid(walker->source);
    Position *position = &walker->pose.position;
    position->offset = point_add(position->offset, displacement);
    for (;;) {
        const CellWalls walls = walls_of_cell(walker->source, &walker->nearby, position->cell);
        position->offset = clear_of_walls(grid, walls, position->offset);
        const Direction side = edge_passed(grid, position->offset);
        if (side == NO_DIRECTION) {
            return true;
        }
        const Cell entered = grid_neighbour(grid, position->cell, side);
        *position = (Position){entered, geometry_point(grid, entered, *position)};
        assert(rect_contains(walker->source->bounds, entered));
        walker->walked.moves++;
        walker->walked.cost += maze_cost(&walker->nearby, maze_index(&walker->nearby, entered));
        if (!refresh_nearby(walker, error)) {
            return false;
        }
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
    const Grid grid = source_grid(walker->source);
    Pose pose = walker->pose;
    const Point earlier = geometry_point(grid, pose.position.cell, walker->earlier.position);
    pose.position.offset = point_along(earlier, point_sub(pose.position.offset, earlier), blend);
    pose.position = geometry_locate(grid, pose.position);
    pose.facing += facing_difference(pose.facing, walker->earlier.facing) * (1 - blend);
    return pose;
}
