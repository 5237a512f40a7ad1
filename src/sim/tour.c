#include "sim/tour.h"

#include "sim/dimensions.h"
#include "sim/smooth_way.h"

#define TURN_EASING 0.05f
#define LOOK_UP_SLOPES 0.55f // radians for each unit that the floor ahead rises
#define PAST_THE_DOOR 0.2f   // aiming through a doorway rather than at it keeps clear of its posts
#define INTO_THE_BEND 0.6f   // of the way from the next room's centre to its door

#define BLOCKED_SHARE 0.3f // of the distance that a step should have gone

enum { STEPS_ON_TILES = 40, STEPS_BACK_ON_LINE = 20 };

static bool step_toward(Walker *walker, Point aim, Point gaze, Error *error) {
    const float turn = facing_difference(walker->pose.facing, direction_facing(gaze));
    return walker_step(walker, point_scale(aim, TOUR_SPEED / point_length(aim)), turn * TURN_EASING,
                       error);
}

static bool is_blocked(const Walker *walker) {
    const Point moved =
        position_difference(walker->source->plan, walker->earlier.position, walker->pose.position);
    return point_length(moved) <
           BLOCKED_SHARE * point_length(walker->velocity) * (float)STEP_SECONDS;
}

// It aims a little way along the smooth line, further than a tile's corner is from its centre. By a
// narrow gap that line may cut through a wall, and the route itself may enter a corner that is too
// tight. So when it is blocked it follows the route's tiles for a while, and then the line again.
static bool step_without_grid(Walker *walker, const Source *routes, Direction move, Error *error) {
    const FloorPlan *plan = walker->source->plan;
    const Position position = walker->pose.position;
    const size_t unit = (size_t)plan->cells_a_unit;
    SmoothWay way;
    smooth_way_from(&way, routes, position.cell, 3 * unit + 6);
    const size_t last = way.count - 1;
    if (walker->detour_steps > 0) {
        walker->detour_steps--;
    } else if (is_blocked(walker)) {
        walker->detour_steps = STEPS_ON_TILES + STEPS_BACK_ON_LINE;
    }
    const Point target =
        walker->detour_steps > STEPS_BACK_ON_LINE
            ? plan_centre(plan, position.cell, grid_neighbour(GRID_SQUARE, position.cell, move))
            : way.points[last < 3 ? last : 3];
    const Point aim = point_sub(target, position.offset);
    const Point gaze = point_sub(way.points[last < unit + 4 ? last : unit + 4], position.offset);
    return point_length(aim) > 1e-3f ? step_toward(walker, aim, gaze, error)
                                     : walker_step(walker, aim, 0, error);
}

// Two doors of a round room may lie side by side, and the line from one to the other is blocked.
static bool is_beside_door(Edge door, Point point) {
    const Point to_middle = point_sub(edge_point(door, 0.5f), point);
    return door.bend != 0 && point_dot(to_middle, edge_outward(door)) < CLEARANCE &&
           fabsf(point_cross(to_middle, edge_outward(door))) >
               point_length(point_sub(door.to, door.from)) / 2;
}

bool tour_step(Walker *walker, const Source *routes, Error *error) {
    const FloorPlan *plan = walker->source->plan;
    const Position position = walker->pose.position;
    Direction moves[2];
    const size_t count = source_next_moves(routes, position.cell, moves, COUNT_OF(moves));
    if (count == 0) {
        return walker_step(walker, point_scale(position.offset, -TOUR_SPEED), 0, error);
    }
    if (plan_is_gridless(plan)) {
        return step_without_grid(walker, routes, moves[0], error);
    }
    const Room room = plan_room(plan, position.cell, position.cell);
    const Edge door = room_edge(&room, moves[0]);
    const Point to_door = point_sub(
        point_along(edge_point(door, 0.5f), edge_outward(door), PAST_THE_DOOR), position.offset);

    // Look into the next bend before reaching it, as people do.
    const Room next =
        plan_room(plan, position.cell, plan_portal(plan, position.cell, moves[0]).cell);
    const Point next_door = count > 1 ? edge_point(room_edge(&next, moves[1]), 0.5f) : next.centre;
    const Point gaze = point_along(point_sub(next.centre, position.offset),
                                   point_sub(next_door, next.centre), INTO_THE_BEND);
    if (plan->levels > 1) {
        const float rise =
            room_floor_height(&next, next.centre) - room_floor_height(&room, position.offset);
        walker_look(walker, 0, (LOOK_UP_SLOPES * rise - walker->pose.pitch) * TURN_EASING);
    }
    const Point to_centre = point_scale(position.offset, -1);
    return step_toward(walker, is_beside_door(door, position.offset) ? to_centre : to_door, gaze,
                       error);
}
