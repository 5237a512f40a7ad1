// The shuffled list of walls that Kruskal's algorithm goes through, and the prefetching that hides
// the cost of reading memory in that order.
#pragma once

#include "generate/generator.h"
#include "generate/sets.h"

// A wall is the index of the earlier of its cells * walls_a_cell() + its side.
typedef uint32_t Wall;

// Walls come in a random order, so their memory is prefetched this many walls ahead.
enum { LOOK_AHEAD = 32, FURTHEST_AHEAD = 2 * LOOK_AHEAD };

static ALWAYS_INLINE Wall walls_a_cell(const Maze *maze) {
    return maze_is_lattice(maze) ? 4 : 8;
}

static ALWAYS_INLINE CellIndex wall_cell(const Maze *maze, Wall wall) {
    return wall / walls_a_cell(maze);
}

static ALWAYS_INLINE Direction wall_side(const Maze *maze, Wall wall) {
    return (Direction)(wall % walls_a_cell(maze));
}

static ALWAYS_INLINE CellIndex wall_beyond(const Maze *maze, Wall wall) {
    return maze_next(maze, wall_cell(maze, wall), wall_side(maze, wall));
}

// Lists the walls between cells, shuffling each in as it comes (Fisher and Yates, inside out).
static ALWAYS_INLINE uint64_t shuffle_walls(Carver *carver, const uint64_t *blocked, Wall *walls) {
    const Maze *maze = &carver->maze;
    Random ahead = carver->random;
    for (int32_t i = 0; i < LOOK_AHEAD; i++) {
        random_next(&ahead);
    }
    const Direction sides =
        maze_is_lattice(maze) ? grid_owned_directions(maze->grid) : maze_sides(maze);
    uint64_t count = 0;
    const CellIndex end = maze_end_index(maze);
    for (CellIndex index = maze_first_index(maze); index < end && !carver->stopped;) {
        for (const CellIndex pause = min_i64(index + PROGRESS_TICKS_A_REPORT, end); index < pause;
             index++) {
            if (!maze_is_lattice(maze) && bit_get(blocked, index)) {
                continue; // without reading the links of names that are not cells
            }
            for (Direction side = 0; side < sides; side++) {
                const CellIndex beyond = maze_next(maze, index, side);
                if ((maze_is_lattice(maze) || beyond > index) && !bit_get(blocked, index) &&
                    !bit_get(blocked, beyond)) {
                    __builtin_prefetch(&walls[random_below(&ahead, count + 1 + LOOK_AHEAD)]);
                    const uint64_t place = random_below(&carver->random, count + 1);
                    walls[count++] = walls[place];
                    walls[place] = (Wall)index * walls_a_cell(maze) + side;
                }
            }
        }
        if (index < end) {
            carver_report(carver);
        }
    }
    return count;
}

// Prefetches the entries of a wall far ahead. For a nearer wall, whose entries have arrived by now,
// it prefetches their parents and its passage bit.
static ALWAYS_INLINE void prefetch_for(const Maze *maze, const Parent *parents, const Wall *next) {
    const Wall far = next[LOOK_AHEAD];
    const Wall near = next[LOOK_AHEAD / 2];
    __builtin_prefetch(&parents[wall_cell(maze, far)]);
    __builtin_prefetch(&parents[wall_beyond(maze, far)]);
    __builtin_prefetch(&parents[max_i64(parents[wall_cell(maze, near)], 0)]);
    __builtin_prefetch(&parents[max_i64(parents[wall_beyond(maze, near)], 0)]);
    if (maze_is_lattice(maze)) {
        __builtin_prefetch(
            &maze->passages[(wall_cell(maze, near) + maze->edge[wall_side(maze, near)]) / 64]);
    } else {
        __builtin_prefetch(&maze->exits[wall_cell(maze, near)]);
        __builtin_prefetch(&maze->exits[wall_beyond(maze, near)]);
        const Wall furthest = next[FURTHEST_AHEAD];
        __builtin_prefetch(
            &maze->links[wall_cell(maze, furthest) * maze_sides(maze) + wall_side(maze, furthest)]);
    }
}
