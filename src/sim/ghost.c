#include "sim/ghost.h"

#include "base/memory.h"

#include <stdlib.h>

#define LONGEST_GAP 0.5      // seconds between samples within one cell
#define LONGEST_STRETCH 3.0f // further than anyone runs in that time

bool ghost_add(Ghost *ghost, GhostSample sample, Error *error) {
    if (ghost->count == GHOST_MOST_SAMPLES) {
        return true;
    }
    if (!RESERVE(ghost->samples, ghost->count, ghost->capacity)) {
        return FAIL_NO_MEMORY(error);
    }
    ghost->samples[ghost->count++] = sample;
    return true;
}

bool ghost_record(Ghost *ghost, GhostSample sample, Error *error) {
    if (ghost->count == 0) {
        return ghost_add(ghost, sample, error);
    }
    const GhostSample *last = &ghost->samples[ghost->count - 1];
    const bool is_due = sample.seconds >= last->seconds + LONGEST_GAP ||
                        !cell_equal(sample.pose.position.cell, last->pose.position.cell);
    return !is_due || ghost_add(ghost, sample, error);
}

bool ghost_copy(const Ghost *ghost, Ghost *copy, Error *error) {
    *copy = (Ghost){0};
    for (size_t i = 0; i < ghost->count; i++) {
        if (!ghost_add(copy, ghost->samples[i], error)) {
            ghost_destroy(copy);
            return false;
        }
    }
    return true;
}

void ghost_destroy(Ghost *ghost) {
    free(ghost->samples);
    *ghost = (Ghost){0};
}

bool ghost_fits(const Ghost *ghost, const Source *source) {
    bool fits = true;
    for (size_t i = 0; fits && i < ghost->count; i++) {
        const Cell cell = ghost->samples[i].pose.position.cell;
        fits = rect_contains(source->bounds, cell) &&
               room_kind_is_cell(plan_room_kind(source->plan, cell));
    }
    return fits;
}

// The last that is no later than `seconds`, or else the first.
static size_t sample_at(const Ghost *ghost, double seconds) {
    size_t first = 0;
    for (size_t end = ghost->count; end - first > 1;) {
        const size_t middle = (first + end) / 2;
        *(ghost->samples[middle].seconds <= seconds ? &first : &end) = middle;
    }
    return first;
}

Pose ghost_pose(const Ghost *ghost, const FloorPlan *plan, double seconds) {
    assert(ghost->count > 0);
    const size_t index = sample_at(ghost, seconds);
    const GhostSample *from = &ghost->samples[index];
    Pose pose = from->pose;
    if (index + 1 == ghost->count || seconds <= from->seconds) {
        return pose;
    }
    const GhostSample *to = from + 1;
    const float share = (float)((seconds - from->seconds) / (to->seconds - from->seconds));
    const Point stretch = position_difference(plan, pose.position, to->pose.position);
    if (point_length(stretch) < LONGEST_STRETCH) { // else the pursuer sent the player back
        pose.position.offset = point_along(pose.position.offset, stretch, share);
        pose.facing += facing_difference(pose.facing, to->pose.facing) * share;
    }
    return pose;
}
