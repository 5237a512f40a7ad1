// The backtracker's maze, bit for bit, but sooner. Each step of the plain form waits on the
// last for the shifts that pick visited bits out of words. Here the maze is cut into eight slices
// that lie on top of each other, one in each bit of a byte: a cell's neighbours are then whole
// bytes away, under the same mask.
#include "generate/carver.h"
#include "generate/chooser.h"

CarveFunction backtracker_carve, backtracker_kernel;

// Each slice goes on for a row beyond both its ends, with a copy of the slice next to it.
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
        const int64_t count = min_i64(slices.length, maze->spot_count - at.slice * slices.length);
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

// The chooser's picks as steps, by the visited neighbours, to save a look-up that each move waits
// for.
typedef int64_t StepTable[CHOOSER_FACES][1 << MAX_DIRECTIONS];

static ALWAYS_INLINE void fill_steps(StepTable steps, const Chooser *chooser, const Maze *maze) {
    const DirectionSet all = grid_all_directions(maze->grid);
    for (int32_t face = 0; face < CHOOSER_FACES; face++) {
        for (DirectionSet visited = 0; visited < all; visited++) {
            steps[face][visited] = maze->step[chooser->choice[face][visited ^ all]];
        }
    }
}

static ALWAYS_INLINE bool backtrack(Carver *carver, Slices slices) {
    const Maze *maze = &carver->maze;
    const DirectionSet all = grid_all_directions(maze->grid);
    Chooser chooser;
    chooser_init(&chooser, maze->grid);
    StepTable steps;
    fill_steps(steps, &chooser, maze);
    Direction *trail = NULL;
    size_t capacity = 0;
    size_t depth = 0;

    Cursor here = {carver->origin % slices.length, (uint32_t)(carver->origin / slices.length)};
    visit(slices, here);
    while (carver_has_work(carver)) {
        DirectionSet visited = visited_neighbours(maze, slices, here);
        while (visited == all && depth > 0) {
            here = moved(slices, here, -maze->step[trail[--depth]]);
            visited = visited_neighbours(maze, slices, here);
        }
        if (visited == all || !RESERVE(trail, depth, capacity)) {
            break;
        }
        const uint64_t face = random_below(&carver->random, CHOOSER_FACES);
        const Direction onward = chooser.choice[face][visited ^ all];
        trail[depth++] = onward;
        carver_dig(carver, here.slice * slices.length + here.offset, onward);
        here = moved(slices, here, steps[face][visited]);
        visit(slices, here);
    }
    free(trail);
    return !carver_has_work(carver);
}

static ALWAYS_INLINE bool backtrack_on(Carver *shared, Slices slices, Grid grid) {
    Carver carver = carver_specialised(shared, grid);
    const bool had_memory = backtrack(&carver, slices);
    *shared = carver;
    return had_memory;
}

bool backtracker_kernel(Carver *carver) {
    Slices slices = {.length = carver->maze.spot_count / 8 + 1, .overlap = carver->maze.stride};
    if (slices.length < 8 * slices.overlap) {
        return backtracker_carve(carver); // so few rows would be all seam
    }
    uint8_t *block = memory_zeroed((uint64_t)(slices.length + 2 * slices.overlap), 1);
    if (!block) {
        return false;
    }
    slices.bytes = block + slices.overlap;
    const bool had_memory =
        visit_blocked(slices, &carver->maze) &&
        (carver->maze.grid == GRID_HEX ? backtrack_on(carver, slices, GRID_HEX)
                                       : backtrack_on(carver, slices, GRID_SQUARE));
    free(block);
    return had_memory;
}
