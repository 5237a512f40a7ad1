// An optimised backtracker, with the plain form's maze bit for bit. The plain form's steps wait for
// the shifts that pick visited bits out of words. Here the visited plane is cut into eight slices,
// and slice k is stored in bit k of a byte array. A cell's neighbours are then whole bytes away,
// and one mask tests them all.
#include "generate/backtracker.h"

enum { DIGS_A_ROUND = 1024 };

// Each slice is extended at both ends by `overlap`, a row copied from the slice next to it. The
// place where two slices meet is a seam.
typedef struct {
    uint8_t *bytes;
    int64_t length;
    int64_t overlap;
} Slices;

typedef struct {
    int64_t offset;
    uint32_t slice;
} Cursor;

static ALWAYS_INLINE bool is_near_seam(Slices slices, Cursor at) {
    return __builtin_expect((uint64_t)(at.offset - slices.overlap) >=
                                (uint64_t)(slices.length - 2 * slices.overlap),
                            0);
}

static ALWAYS_INLINE Cursor moved(Slices slices, Cursor at, int64_t step) {
    at.offset += step;
    if (is_near_seam(slices, at) && (at.offset < 0 || at.offset >= slices.length)) {
        return at.offset < 0 ? (Cursor){at.offset + slices.length, at.slice - 1}
                             : (Cursor){at.offset - slices.length, at.slice + 1};
    }
    return at;
}

static ALWAYS_INLINE void visit(Slices slices, Cursor at) {
    const uint32_t bit = 1U << at.slice;
    slices.bytes[at.offset] |= (uint8_t)bit;
    if (is_near_seam(slices, at)) {
        const bool at_start = at.offset < slices.overlap;
        slices.bytes[at.offset + (at_start ? slices.length : -slices.length)] |=
            (uint8_t)(at_start ? bit >> 1 : bit << 1);
    }
}

static ALWAYS_INLINE DirectionSet visited_neighbours(const Maze *maze, Slices slices, Cursor at) {
    const uint8_t *here = &slices.bytes[at.offset];
    const uint32_t bit = 1U << at.slice;
    uint32_t set = (here[maze->step[0]] & bit) + 2 * (here[maze->step[1]] & bit) +
                   4 * ((here[maze->step[2]] & bit) + 2 * (here[maze->step[3]] & bit));
    if (maze->grid == GRID_HEX) {
        set += 16 * ((here[maze->step[4]] & bit) + 2 * (here[maze->step[5]] & bit));
    }
    return set >> at.slice;
}

static bool visit_blocked(Slices slices, const Maze *maze) {
    uint64_t *blocked = maze_blocked_plane(maze);
    if (!blocked) {
        return false;
    }
    for (Cursor at = {0}; at.slice < 8; at.slice++) {
        const int64_t count = min_i64(slices.length, maze->index_count - at.slice * slices.length);
        for (int64_t first = 0; first < count; first += 64) {
            uint64_t run =
                bits_load(blocked, at.slice * slices.length + first) & bits_below(count - first);
            for (; run; run &= run - 1) {
                at.offset = first + bits_lowest(run);
                visit(slices, at);
            }
        }
    }
    free(blocked);
    return true;
}

static ALWAYS_INLINE bool is_boxed_in(const Maze *maze, Slices slices, Cursor at) {
    uint32_t visited = 1U << at.slice;
    for (Direction side = 0; side < grid_directions(maze->grid); side++) {
        visited &= slices.bytes[at.offset + maze->step[side]];
    }
    return visited;
}

// The picker's directions by roll and visited neighbours, and the index offset of each, which saves
// every move a dependent load.
typedef struct {
    Direction onward[PICKER_ROLLS << MAX_DIRECTIONS];
    int64_t step[PICKER_ROLLS << MAX_DIRECTIONS];
} Picks;

static ALWAYS_INLINE size_t pick_index(Grid grid, size_t roll, DirectionSet visited) {
    return (roll << grid_directions(grid)) + visited;
}

static ALWAYS_INLINE void fill_picks(Picks *picks, const Maze *maze) {
    const DirectionSet all = grid_all_directions(maze->grid);
    DirectionPicker picker;
    picker_init(&picker, maze_sides(maze));
    for (size_t roll = 0; roll < PICKER_ROLLS; roll++) {
        for (DirectionSet visited = 0; visited < all; visited++) {
            const size_t pick = pick_index(maze->grid, roll, visited);
            picks->onward[pick] = picker.choice[roll][visited ^ all];
            picks->step[pick] = maze->step[picks->onward[pick]];
        }
    }
}

typedef struct {
    Cursor here;
    Direction *stack;
    size_t depth;
} Walk;

// The random numbers are drawn before the walk and the walls are opened after it, so that it waits
// for neither. There must be `digs` unvisited cells left, and space for them on the stack.
static ALWAYS_INLINE Walk dig_round(Carver *carver, Slices slices, const Picks *picks, Walk walk,
                                    size_t digs) {
    const Maze *maze = &carver->maze;
    uint8_t rolls[DIGS_A_ROUND];
    int64_t edges[DIGS_A_ROUND];
    carver->random = picker_roll_many(rolls, digs, carver->random);
    for (size_t dig = 0; dig < digs; dig++) {
        DirectionSet visited = visited_neighbours(maze, slices, walk.here);
        if (visited == grid_all_directions(maze->grid)) {
            do {
                walk.here = moved(slices, walk.here, -maze->step[walk.stack[--walk.depth]]);
            } while (is_boxed_in(maze, slices, walk.here));
            visited = visited_neighbours(maze, slices, walk.here);
        }
        const size_t pick = pick_index(maze->grid, rolls[dig], visited);
        const Direction onward = picks->onward[pick];
        edges[dig] = walk.here.slice * slices.length + walk.here.offset + maze->edge[onward];
        walk.here = moved(slices, walk.here, picks->step[pick]);
        visit(slices, walk.here);
        walk.stack[walk.depth++] = onward;
    }
    for (size_t dig = 0; dig < digs; dig++) {
        bit_set(maze->passages, edges[dig]);
    }
    carver_tick(carver, carver->passages_opened += digs);
    return walk;
}

static ALWAYS_INLINE bool backtrack(Carver *carver, Slices slices) {
    Picks picks;
    fill_picks(&picks, &carver->maze);
    Walk walk = {
        .here = {carver->origin % slices.length, (uint32_t)(carver->origin / slices.length)}};
    size_t capacity = 0;
    visit(slices, walk.here);
    while (carver_has_work(carver) && RESERVE(walk.stack, walk.depth + DIGS_A_ROUND, capacity)) {
        const uint64_t left = carver->passages_needed - carver->passages_opened;
        walk = dig_round(carver, slices, &picks, walk,
                         left < DIGS_A_ROUND ? (size_t)left : DIGS_A_ROUND);
    }
    free(walk.stack);
    return !carver_has_work(carver);
}

static ALWAYS_INLINE bool backtrack_on(Carver *shared, Slices slices, Grid grid) {
    Carver carver = carver_specialised(shared, grid);
    const bool had_memory = backtrack(&carver, slices);
    *shared = carver;
    return had_memory;
}

bool backtracker_kernel(Carver *carver) {
    Slices slices = {.length = carver->maze.index_count / 8 + 1, .overlap = carver->maze.stride};
    if (slices.length < 8 * slices.overlap) {
        return backtracker_carve(carver); // with so few rows, most cells are near a seam
    }
    uint8_t *buffer = memory_zeroed((uint64_t)(slices.length + 2 * slices.overlap), 1);
    if (!buffer) {
        return false;
    }
    slices.bytes = buffer + slices.overlap;
    const bool had_memory =
        visit_blocked(slices, &carver->maze) &&
        (carver->maze.grid == GRID_HEX ? backtrack_on(carver, slices, GRID_HEX)
                                       : backtrack_on(carver, slices, GRID_SQUARE));
    free(buffer);
    return had_memory;
}
