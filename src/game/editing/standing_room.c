#include "game/editing/standing_room.h"

#include "maze/edit.h"
#include "sim/collision.h"
#include "sim/pose.h"

#define SLACK 0.98f // pushing clear of one wall may leave the player a hair nearer to another

enum { FURTHEST_LOOKED = 12 }; // cells

// Moves the position within its cell, if that is enough.
static bool make_room(const Source *source, Position *at) {
    const Maze *maze = source_cells(source);
    if (!maze_has_floor(maze, at->cell)) {
        return false;
    }
    const Obstacles walls = obstacles_round(source, maze, at->cell, corner_passage);
    at->offset = obstacles_push_clear(&walls, at->offset);
    return obstacles_distance(&walls, at->offset) >= SLACK * walls.clearance &&
           position_side_passed(source->plan, *at) == NO_DIRECTION;
}

Position standing_room_near(const Source *source, Position at) {
    Position best = at;
    if (make_room(source, &best)) {
        return best;
    }
    best = (Position){.cell = source->ends.start};
    make_room(source, &best);
    // Only blocks can fill a whole cell.
    const Rect near = rect_grown(rect_of_cell(at.cell), source->block_walls ? FURTHEST_LOOKED : 0);
    float least = INFINITY;
    for (int64_t i = 0; i < near.width * near.height; i++) {
        Position other = {.cell = {near.x + i % near.width, near.y + i / near.width}};
        const float distance = point_length(position_difference(source->plan, at, other));
        if (distance < least && make_room(source, &other)) {
            least = distance;
            best = other;
        }
    }
    return best;
}
