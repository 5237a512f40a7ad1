// A rectangle of cells held in memory: a whole maze, or a window onto one.
//
// Cells are numbered by Spot, row by row, with a ring of spare cells all round. Every second hex
// row starts one spot early, which undoes the shift of odd rows: on both grids a neighbour is then
// a fixed distance away, and no loop needs a bounds check or a row's parity. Each kind of fact is
// a plane with one bit a spot.
#pragma once

#include "base/bits.h"
#include "maze/grid.h"

typedef int64_t Spot;

enum { PLAIN_COST = 1, ROUGH_COST = 5 };

// The optional planes.
typedef enum { PLANES_PLAIN = 0, PLANE_SOLID = 1, PLANE_ROUGH = 2, PLANE_WATER = 4 } Planes;

typedef struct {
    Grid grid;
    Rect area;
    int64_t stride;
    int64_t spot_count;
    int64_t step[MAX_DIRECTIONS]; // from a spot to its neighbour
    int64_t edge[MAX_DIRECTIONS]; // from a spot to the bit in `passages` for that edge
    uint64_t *passages;           // one plane for each direction that a cell owns
    uint64_t *solid;              // cells that nobody can enter; may be NULL
    uint64_t *rough;              // cells that cost ROUGH_COST to enter; may be NULL
    uint64_t *water;              // square tiles that join only each other; may be NULL
} Maze;

// Every wall is standing in a new maze.
bool maze_create(Maze *maze, Grid grid, Rect area, Planes planes, Error *error);
void maze_destroy(Maze *maze);

// It has no planes, and serves only to turn such a maze's spots into cells and back.
Maze maze_shape(Grid grid, Rect area);

// How many spots a maze of this size has. A float, since the count may not fit in 64 bits.
double maze_spots_needed(Rect area);

// Fills a new window with the cells that it shares with `maze`, and the true walls round them.
void maze_copy_window(const Maze *maze, Maze *window);

// Opens every edge between two cells that are not solid, and are both land or both water.
void maze_join_tiles(Maze *maze);
void maze_close_all(Maze *maze);

// Closes the edges that the cells of `rect` own.
void maze_close_owned(Maze *maze, Rect rect);

// Closes the edges of solid cells.
void maze_close_solid(Maze *maze);

// Closes the edges that lead out of `rect`.
void maze_seal(Maze *maze, Rect rect);

// Makes a window into a maze of its own, by wiping what its spare ring says of the cells round it.
void maze_keep_own(Maze *maze);

// A plane for the caller to free, set for the spare ring and for solid cells.
uint64_t *maze_blocked_plane(const Maze *maze);

// The cells that are not solid.
uint64_t maze_floor_count(const Maze *maze);

// Restates what is already so for a maze of this grid, in terms that the compiler can fold.
static ALWAYS_INLINE void maze_fix_grid(Maze *maze, Grid grid) {
    maze->grid = grid;
    maze->step[EAST] = 1;
    maze->step[grid_opposite(grid, EAST)] = -1;
    maze->edge[EAST] = 0;
    maze->edge[grid_opposite(grid, EAST)] = -1;
}

static ALWAYS_INLINE Spot maze_spot(const Maze *maze, Cell cell) {
    const int64_t top = maze->area.y - 1;
    const int64_t early = maze->grid == GRID_HEX ? (cell.y >> 1) - (top >> 1) : 0;
    return (cell.y - top) * maze->stride - early + cell.x - maze->area.x + 1;
}

static ALWAYS_INLINE Cell maze_cell(const Maze *maze, Spot spot) {
    const int64_t top = maze->area.y - 1;
    const int64_t y =
        top + (maze->grid == GRID_HEX ? (2 * spot + (top & 1)) / (2 * maze->stride - 1)
                                      : spot / maze->stride);
    return (Cell){spot - maze_spot(maze, (Cell){0, y}), y};
}

static ALWAYS_INLINE bool maze_is_open(const Maze *maze, Spot spot, Direction direction) {
    return bit_get(maze->passages, spot + maze->edge[direction]);
}

static ALWAYS_INLINE void maze_open(Maze *maze, Spot spot, Direction direction) {
    bit_set(maze->passages, spot + maze->edge[direction]);
}

// The directions in which a bit of `plane` is set, `offsets` away from a spot.
static ALWAYS_INLINE DirectionSet maze_gather(Grid grid, const uint64_t *plane, Spot spot,
                                              const int64_t offsets[MAX_DIRECTIONS]) {
    // Summed in pairs, which the processor can work on side by side.
    const DirectionSet first =
        bit_get(plane, spot + offsets[0]) + 2 * bit_get(plane, spot + offsets[1]);
    const DirectionSet second =
        bit_get(plane, spot + offsets[2]) + 2 * bit_get(plane, spot + offsets[3]);
    if (grid == GRID_SQUARE) {
        return first + 4 * second;
    }
    const DirectionSet third =
        bit_get(plane, spot + offsets[4]) + 2 * bit_get(plane, spot + offsets[5]);
    return first + 4 * second + 16 * third;
}

static ALWAYS_INLINE DirectionSet maze_exits(const Maze *maze, Spot spot) {
    return maze_gather(maze->grid, maze->passages, spot, maze->edge);
}

static ALWAYS_INLINE bool maze_is_solid(const Maze *maze, Spot spot) {
    return maze->solid && bit_get(maze->solid, spot);
}

static ALWAYS_INLINE bool maze_is_rough(const Maze *maze, Spot spot) {
    return maze->rough && bit_get(maze->rough, spot);
}

static ALWAYS_INLINE bool maze_is_water(const Maze *maze, Spot spot) {
    return maze->water && bit_get(maze->water, spot);
}

static ALWAYS_INLINE uint32_t maze_cost(const Maze *maze, Spot spot) {
    return maze_is_rough(maze, spot) ? ROUGH_COST : PLAIN_COST;
}

// Of the 64 spots from `first` on, those with exactly one passage.
static ALWAYS_INLINE uint64_t maze_dead_end_run(const Maze *maze, Spot first) {
    uint64_t some = 0;
    uint64_t several = 0;
    for (Direction side = 0; side < grid_directions(maze->grid); side++) {
        const uint64_t open = bits_load(maze->passages, first + maze->edge[side]);
        several |= some & open;
        some |= open;
    }
    return some & ~several;
}

// The spots of the maze's own cells all lie from the first of these up to the second.
static ALWAYS_INLINE Spot maze_first_spot(const Maze *maze) {
    return maze_spot(maze, (Cell){maze->area.x, maze->area.y});
}

static ALWAYS_INLINE Spot maze_end_spot(const Maze *maze) {
    return maze_spot(maze,
                     (Cell){maze->area.x + maze->area.width, maze->area.y + maze->area.height - 1});
}
