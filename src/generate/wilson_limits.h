// Two things that keep the walks of Wilson's algorithm short: a root in the centre of the maze, and
// a fence ahead of the walks in a very long one.
#pragma once

#include "generate/generator.h"

static inline Cell middle_of(const FloorPlan *plan) {
    const Cell middle = {plan->patch.columns / 2, plan->patch.rows / 2};
    return plan->shape.tessellation->traits & HAS_RINGS
               ? (Cell){0, 0}
               : plan_on_level(plan, middle, (plan->levels - 1) / 2);
}

// The cell nearest to the centre that is not solid.
static ALWAYS_INLINE CellIndex central_index(const Maze *maze) {
    const Rect area = maze->area;
    const Cell centre = maze_is_lattice(maze)
                            ? (Cell){area.x + area.width / 2, area.y + area.height / 2}
                            : middle_of(maze->plan);
    CellIndex nearest = maze_index(maze, centre);
    int64_t least = maze_is_solid(maze, nearest) ? INT64_MAX : 0;
    for (Cell cell = {.y = area.y}; cell.y < area.y + area.height && least > 0; cell.y++) {
        for (cell.x = area.x; cell.x < area.x + area.width; cell.x++) {
            const int64_t distance = llabs(cell.x - centre.x) + llabs(cell.y - centre.y);
            if (distance < least && !maze_is_solid(maze, maze_index(maze, cell))) {
                least = distance;
                nearest = maze_index(maze, cell);
            }
        }
    }
    return nearest;
}

// A ribbon is a maze far longer than it is wide, and a random walk takes the square of its length
// to cross it. So cells are unblocked outward from the root, in stretches of this many widths, one
// stretch ahead of where walks begin. Whatever a walk did beyond that fence would almost surely be
// erased as a loop: the chance that it would not shrinks many times over with each width.
enum { FENCE_WIDTHS = 8, LEAST_RIBBON_WIDTHS = 64 };

// One stretch of a ribbon. They are numbered outward from the root, which is between -1 and 0.
static inline Rect stretch_of(Rect ribbon, int64_t index) {
    const int64_t length = FENCE_WIDTHS * min_i64(ribbon.width, ribbon.height);
    return rect_common(ribbon,
                       ribbon.width > ribbon.height
                           ? (Rect){ribbon.width / 2 + index * length, 0, length, ribbon.height}
                           : (Rect){0, ribbon.height / 2 + index * length, ribbon.width, length});
}

// A fence could cut a masked maze in two, or one with several levels or wandering rows. So only a
// plain rectangle counts as a ribbon.
static ALWAYS_INLINE bool is_ribbon(const Carver *carver) {
    const Maze *maze = &carver->maze;
    const Rect area = maze->area;
    const bool is_plain =
        maze_is_lattice(maze)
            ? !maze->solid
            : maze->plan->shape.tessellation->traits & HAS_LINKED_ROWS && maze->plan->levels == 1 &&
                  carver->passages_needed + 1 == (uint64_t)(area.width * area.height);
    return is_plain && max_i64(area.width, area.height) >
                           LEAST_RIBBON_WIDTHS * min_i64(area.width, area.height);
}
