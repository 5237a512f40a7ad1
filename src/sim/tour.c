#include "sim/tour.h"

#include "sim/dimensions.h"
#include "sim/smooth_way.h"

#define TURN_EASING 0.05f
#define LOOK_UP_SLOPES 0.55f // radians for each unit that the floor ahead rises
#define PAST_THE_DOOR 0.2f   // aiming through a doorway rather than at it keeps clear of its posts
#define INTO_THE_BEND 0.6f   // of the way from the next room's centre to its door

static bool step_toward(Walker *walker, Point aim, Point gaze, Error *error) {
    const float turn = facing_difference(walker->pose.facing, direction_facing(gaze));
    return walker_step(walker, point_scale(aim, TOUR_SPEED / point_length(aim)), turn * TURN_EASING,
                       error);
}

// A little way along the line, which is further than a tile's corner is from its centre.
static bool step_without_grid(Walker *walker, const Source *routes, Error *error) {
    const Position position = walker->pose.position;
    const size_t unit = (size_t)walker->source->plan->cells_a_unit;
    SmoothWay way;
    smooth_way_from(&way, routes, position.cell, 3 * unit + 6);
    const size_t last = way.count - 1;
    const Point aim = point_sub(way.points[last < 3 ? last : 3], position.offset);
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
        return step_without_grid(walker, routes, error);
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
