#include "sim/tour.h"

#define TURN_EASING 0.05f
#define PAST_THE_DOOR 0.2f // aiming through a doorway rather than at it keeps clear of its posts

bool tour_step(Walker *walker, Error *error) {
    const Geometry *geometry = &geometries[source_grid(walker->source)];
    const Position position = walker->pose.position;
    Direction moves[2];
    const size_t count = source_next_moves(walker->source, position.cell, moves, COUNT_OF(moves));
    if (count == 0) {
        return walker_step(walker, point_scale(position.offset, -TOUR_SPEED), 0, error);
    }
    const Point ahead = geometry->normals[moves[0]];
    const Point to_door =
        point_sub(point_scale(ahead, geometry->apothem + PAST_THE_DOOR), position.offset);

    // Look into the next bend before reaching it, as people do.
    Point gaze = point_sub(point_scale(ahead, 2 * geometry->apothem), position.offset);
    if (count > 1) {
        gaze = point_along(gaze, geometry->normals[moves[1]], 0.6f * geometry->apothem);
    }
    const float turn = facing_difference(walker->pose.facing, direction_facing(gaze));
    return walker_step(walker, point_scale(to_door, TOUR_SPEED / point_length(to_door)),
                       turn * TURN_EASING, error);
}
