#include "sim/tour.h"

#define TURN_EASING 0.05f
#define LOOK_UP_SLOPES 0.55f // radians for each unit that the floor ahead rises
#define PAST_THE_DOOR 0.2f   // aiming through a doorway rather than at it keeps clear of its posts
#define INTO_THE_BEND 0.6f   // of the way from the next room's centre to its door

bool tour_step(Walker *walker, Error *error) {
    const FloorPlan *plan = walker->source->plan;
    const Position position = walker->pose.position;
    Direction moves[2];
    const size_t count = source_next_moves(walker->source, position.cell, moves, COUNT_OF(moves));
    if (count == 0) {
        return walker_step(walker, point_scale(position.offset, -TOUR_SPEED), 0, error);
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
    const float turn = facing_difference(walker->pose.facing, direction_facing(gaze));
    if (plan->levels > 1) {
        const float rise =
            room_floor_height(&next, next.centre) - room_floor_height(&room, position.offset);
        walker_look(walker, 0, (LOOK_UP_SLOPES * rise - walker->pose.pitch) * TURN_EASING);
    }
    return walker_step(walker, point_scale(to_door, TOUR_SPEED / point_length(to_door)),
                       turn * TURN_EASING, error);
}
