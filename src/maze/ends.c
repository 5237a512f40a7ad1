#include "maze/ends.h"

#include "base/memory.h"

#include <math.h>
#include <stdlib.h>

void ends_set_start(Ends *ends, Cell start) {
    ends->has_start = true;
    ends->start = start;
}

bool ends_add_goal(Ends *ends, Cell goal, Error *error) {
    if (!RESERVE(ends->goals, ends->goal_count, ends->goal_capacity)) {
        return FAIL_NO_MEMORY(error);
    }
    ends->goals[ends->goal_count++] = goal;
    return true;
}

void moved_ends_update(MovedEnds *moved, MovedEnds later) {
    assert(!later.are_written);
    if (later.has_from) {
        moved->has_from = true;
        moved->from = later.from;
        moved->from_in_pixels = later.from_in_pixels;
    }
    if (later.has_to) {
        moved->has_to = true;
        moved->to = later.to;
        moved->to_in_pixels = later.to_in_pixels;
    }
}

bool moved_ends_resolve(MovedEnds *moved, Numbering numbering, Shape shape, Error *error) {
    const WrittenCell from = {moved->from, moved->from_third};
    const WrittenCell to = {moved->to, moved->to_third};
    const bool are_written = moved->are_written;
    moved->are_written = false;
    return !are_written || ((!moved->has_from || numbering_read(numbering, shape, from, "the start",
                                                                &moved->from, error)) &&
                            (!moved->has_to ||
                             numbering_read(numbering, shape, to, "the goal", &moved->to, error)));
}

bool ends_move(Ends *ends, MovedEnds moved, Error *error) {
    if (moved.has_from) {
        ends_set_start(ends, moved.from);
    }
    if (moved.has_to) {
        ends->goal_count = 0;
        return ends_add_goal(ends, moved.to, error);
    }
    return true;
}

bool ends_copy(const Ends *ends, Ends *copy, Error *error) {
    *copy = (Ends){.has_start = ends->has_start, .start = ends->start};
    for (size_t i = 0; i < ends->goal_count; i++) {
        if (!ends_add_goal(copy, ends->goals[i], error)) {
            ends_destroy(copy);
            return false;
        }
    }
    return true;
}

void ends_destroy(Ends *ends) {
    free(ends->goals);
    *ends = (Ends){0};
}

bool ends_is_goal(const Ends *ends, Cell cell) {
    return cell_equal(ends_nearest_goal(ends, cell), cell);
}

Cell ends_nearest_goal(const Ends *ends, Cell cell) {
    assert(ends->goal_count > 0);
    Cell nearest = ends->goals[0];
    double least = INFINITY;
    for (size_t i = 0; i < ends->goal_count; i++) {
        const double across = (double)(ends->goals[i].x - cell.x);
        const double down = (double)(ends->goals[i].y - cell.y);
        if (across * across + down * down < least) {
            least = across * across + down * down;
            nearest = ends->goals[i];
        }
    }
    return nearest;
}
