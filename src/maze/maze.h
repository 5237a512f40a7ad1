// A rectangle of cells held in memory: a whole maze, or a window onto one.
//
// A CellIndex numbers the cells row by row, including a ring of spare cells all round. Every second
// hex row starts one index early, which undoes the shift of odd rows. On both grids a neighbour is
// then a fixed offset away, and no loop needs a bounds check or a row's parity. Each property of
// the cells is a plane: a bit array with one bit for each index.
//
// A maze on a stored plan is always whole. It looks its neighbours up, keeps a byte of open sides
// for each cell, and counts the names that are not cells as solid.
#pragma once

#include "base/bits.h"
#include "maze/floor_plan.h"

enum { PLAIN_COST = 1, ROUGH_COST = 5 };

// The optional planes.
typedef enum { PLANES_PLAIN = 0, PLANE_SOLID = 1, PLANE_ROUGH = 2, PLANE_WATER = 4 } Planes;

typedef struct {
    const FloorPlan *plan;
    Grid grid; // NO_GRID on a stored plan
    Rect area;
    int64_t stride;
    int64_t index_count;
    int64_t step[MAX_DIRECTIONS]; // from a cell's index to its neighbour's
    int64_t edge[MAX_DIRECTIONS]; // from a cell's index to the bit in `passages` for that edge
    uint64_t *passages;           // one plane for each direction that a cell owns
    uint64_t *solid;              // cells that nobody can enter; may be NULL
    uint64_t *rough;              // cells that cost ROUGH_COST to enter; may be NULL
    uint64_t *water;              // cells that connect only to other water; may be NULL

    // On a stored plan, these stand in for `step`, `edge` and `passages`.
    const Link *links;
    Direction stored_sides;
    uint8_t *exits;   // a DirectionSet for each index
    bool is_borrowed; // another Maze owns its memory
} Maze;

// Every wall is standing in a new maze.
bool maze_create(Maze *maze, Grid grid, Rect area, Planes planes, Error *error);
void maze_destroy(Maze *maze);

// The same for the whole of a stored plan, which the maze retains. It always has PLANE_SOLID.
bool maze_create_on(Maze *maze, const FloorPlan *plan, Planes planes, Error *error);

// Either of those, for the whole of any shape.
bool maze_create_shaped(Maze *maze, Shape shape, Planes planes, Progress progress, Error *error);

// A copy of a whole maze, with `more` planes besides its own.
bool maze_copy(const Maze *maze, Planes more, Maze *copy, Error *error);

static inline Planes maze_planes(const Maze *maze) {
    return (maze->solid ? PLANE_SOLID : 0) | (maze->rough ? PLANE_ROUGH : 0) |
           (maze->water ? PLANE_WATER : 0);
}

// The same cells, in a Maze whose destruction frees nothing.
static inline Maze maze_borrow(const Maze *maze) {
    Maze borrowed = *maze;
    borrowed.is_borrowed = true;
    return borrowed;
}

// A Maze with no planes, which serves only to convert between cells and indices.
Maze maze_indexing(Shape shape);

// How many indices a maze of this size has. A float, since the count may not fit in 64 bits.
double maze_indices_needed(Rect area);

// Fills a new window with the cells that it shares with `maze`, and the true walls round them.
void maze_copy_window(const Maze *maze, Maze *window);

// Opens every edge between two cells that are not solid, and are both land or both water.
void maze_join_floor(Maze *maze);
void maze_close_all(Maze *maze);

// Closes the edges that the cells of `rect` own.
void maze_close_owned(Maze *maze, Rect rect);

// Closes the edges of solid cells.
void maze_close_solid(Maze *maze);

// Closes the edges that lead out of `rect`.
void maze_seal(Maze *maze, Rect rect);

// Makes a window a closed maze of its own: clears its spare ring, and closes the edges into it.
void maze_detach_window(Maze *maze);

// A new plane for the caller to free, whose bits are set for the spare ring and for solid cells.
uint64_t *maze_blocked_plane(const Maze *maze);

// How many cells are not solid.
uint64_t maze_floor_count(const Maze *maze);

// Stores the values that a maze of this grid already has, so that the compiler sees constants.
static ALWAYS_INLINE void maze_specialise_grid(Maze *maze, Grid grid) {
    maze->grid = grid;
    if (grid != NO_GRID) {
        maze->step[EAST] = 1;
        maze->step[grid_opposite(grid, EAST)] = -1;
        maze->edge[EAST] = 0;
        maze->edge[grid_opposite(grid, EAST)] = -1;
    }
}

static ALWAYS_INLINE bool maze_is_lattice(const Maze *maze) {
    return maze->grid != NO_GRID;
}

// The most sides that a cell has.
static ALWAYS_INLINE Direction maze_sides(const Maze *maze) {
    return maze_is_lattice(maze) ? grid_directions(maze->grid) : maze->stored_sides;
}

static ALWAYS_INLINE DirectionSet maze_all_sides(const Maze *maze) {
    return (1U << maze_sides(maze)) - 1;
}

// Clockwise by `turns` sides, as grid_turn() is.
static ALWAYS_INLINE Direction maze_turn(const Maze *maze, Direction side, int32_t turns) {
    return (Direction)(maze_is_lattice(maze)
                           ? grid_turn(maze->grid, side, turns)
                           : (side + maze->stored_sides + turns) % maze->stored_sides);
}

// The cell behind a side. A side that leads nowhere gives an index of the spare ring.
static ALWAYS_INLINE CellIndex maze_next(const Maze *maze, CellIndex index, Direction side) {
    return maze_is_lattice(maze) ? index + maze->step[side]
                                 : link_index(maze->links[index * maze->stored_sides + side]);
}

// The side of that cell which leads back.
static ALWAYS_INLINE Direction maze_back(const Maze *maze, CellIndex index, Direction side) {
    static const Direction hex_backs[NO_DIRECTION + 1] = {3, 4, 5, 0, 1, 2};
    return maze->grid == GRID_SQUARE ? side ^ 2
           : maze->grid == GRID_HEX  ? hex_backs[side]
                                     : link_back(maze->links[index * maze->stored_sides + side]);
}

static ALWAYS_INLINE CellIndex maze_index(const Maze *maze, Cell cell) {
    const int64_t top = maze->area.y - 1;
    const int64_t early = maze->grid == GRID_HEX ? (cell.y >> 1) - (top >> 1) : 0;
    return (cell.y - top) * maze->stride - early + cell.x - maze->area.x + 1;
}

static ALWAYS_INLINE Cell maze_cell(const Maze *maze, CellIndex index) {
    const int64_t top = maze->area.y - 1;
    const int64_t y =
        top + (maze->grid == GRID_HEX ? (2 * index + (top & 1)) / (2 * maze->stride - 1)
                                      : index / maze->stride);
    return (Cell){index - maze_index(maze, (Cell){0, y}), y};
}

static ALWAYS_INLINE bool maze_is_open(const Maze *maze, CellIndex index, Direction direction) {
    return maze_is_lattice(maze) ? bit_get(maze->passages, index + maze->edge[direction])
                                 : directions_have(maze->exits[index], direction);
}

static ALWAYS_INLINE void maze_open(Maze *maze, CellIndex index, Direction direction) {
    if (maze_is_lattice(maze)) {
        bit_set(maze->passages, index + maze->edge[direction]);
        return;
    }
    assert(maze_next(maze, index, direction) != 0);
    maze->exits[maze_next(maze, index, direction)] |=
        (uint8_t)(1 << maze_back(maze, index, direction));
    maze->exits[index] |= (uint8_t)(1 << direction);
}

static ALWAYS_INLINE void maze_close(Maze *maze, CellIndex index, Direction direction) {
    if (maze_is_lattice(maze)) {
        bit_clear(maze->passages, index + maze->edge[direction]);
        return;
    }
    maze->exits[maze_next(maze, index, direction)] &=
        (uint8_t) ~(1 << maze_back(maze, index, direction));
    maze->exits[index] &= (uint8_t) ~(1 << direction);
}

// The directions d for which the bit of `plane` at `index + offsets[d]` is set.
static ALWAYS_INLINE DirectionSet maze_gather(Grid grid, const uint64_t *plane, CellIndex index,
                                              const int64_t offsets[MAX_DIRECTIONS]) {
    // Summed in pairs, which the processor can work on side by side.
    const DirectionSet first =
        bit_get(plane, index + offsets[0]) + 2 * bit_get(plane, index + offsets[1]);
    const DirectionSet second =
        bit_get(plane, index + offsets[2]) + 2 * bit_get(plane, index + offsets[3]);
    if (grid == GRID_SQUARE) {
        return first + 4 * second;
    }
    const DirectionSet third =
        bit_get(plane, index + offsets[4]) + 2 * bit_get(plane, index + offsets[5]);
    return first + 4 * second + 16 * third;
}

static ALWAYS_INLINE DirectionSet maze_exits(const Maze *maze, CellIndex index) {
    return maze_is_lattice(maze) ? maze_gather(maze->grid, maze->passages, index, maze->edge)
                                 : maze->exits[index];
}

static ALWAYS_INLINE bool maze_is_solid(const Maze *maze, CellIndex index) {
    return maze->solid && bit_get(maze->solid, index);
}

static ALWAYS_INLINE bool maze_is_rough(const Maze *maze, CellIndex index) {
    return maze->rough && bit_get(maze->rough, index);
}

static ALWAYS_INLINE bool maze_is_water(const Maze *maze, CellIndex index) {
    return maze->water && bit_get(maze->water, index);
}

static ALWAYS_INLINE uint32_t maze_cost(const Maze *maze, CellIndex index) {
    return maze_is_rough(maze, index) ? ROUGH_COST : PLAIN_COST;
}

// maze_dead_end_run() for a stored plan. It reads no more than `count` bytes of `exits`.
uint64_t exits_dead_end_run(const uint8_t *exits, int64_t count);

// A bit for each of the 64 indices from `first` on, set if that cell has exactly one passage.
static ALWAYS_INLINE uint64_t maze_dead_end_run(const Maze *maze, CellIndex first) {
    if (!maze_is_lattice(maze)) {
        return exits_dead_end_run(maze->exits + first, maze->index_count - first);
    }
    uint64_t some = 0;
    uint64_t several = 0;
    for (Direction side = 0; side < grid_directions(maze->grid); side++) {
        const uint64_t open = bits_load(maze->passages, first + maze->edge[side]);
        several |= some & open;
        some |= open;
    }
    return some & ~several;
}

// The indices of the maze's own cells run from the first of these to just before the second.
static ALWAYS_INLINE CellIndex maze_first_index(const Maze *maze) {
    return maze_index(maze, (Cell){maze->area.x, maze->area.y});
}

static ALWAYS_INLINE CellIndex maze_end_index(const Maze *maze) {
    return maze_index(
        maze, (Cell){maze->area.x + maze->area.width, maze->area.y + maze->area.height - 1});
}
