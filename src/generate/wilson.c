// Wilson's algorithm: from a cell outside the maze, wander at random until you meet the maze, then
// carve the walk with its loops erased. Each cell remembers only the way that it was last left,
// which erases the loops for nothing. Every possible maze is equally likely, wherever the root is;
// the walks are shortest when it is central.
#include "generate/carver.h"

// A cell's state is one of these, or the direction in which the walk last left it.
enum { WAY = 7, ON_SHOWN_WALK = 8, BLOCKED = 16, IN_MAZE = 32 };

enum { MOVES_A_DRAW = 16 };

// The cell nearest to the centre that is not solid.
static ALWAYS_INLINE Spot central_spot(const Maze *maze) {
    const Rect area = maze->area;
    const Cell centre = {area.x + area.width / 2, area.y + area.height / 2};
    Spot nearest = maze_spot(maze, centre);
    int64_t least = maze_is_solid(maze, nearest) ? INT64_MAX : 0;
    for (Cell cell = {.y = area.y}; cell.y < area.y + area.height && least > 0; cell.y++) {
        for (cell.x = area.x; cell.x < area.x + area.width; cell.x++) {
            const int64_t distance = llabs(cell.x - centre.x) + llabs(cell.y - centre.y);
            if (distance < least && !maze_is_solid(maze, maze_spot(maze, cell))) {
                least = distance;
                nearest = maze_spot(maze, cell);
            }
        }
    }
    return nearest;
}

// Shows the walk arriving at `here`. If it has been there before, the loop flashes and is gone.
static ALWAYS_INLINE void show_arrival(Carver *carver, uint8_t *states, Spot here) {
    static const Mark flash_then_erase[] = {MARK_FRONTIER, MARK_NONE};
    const int64_t *step = carver->maze.step;
    const bool closes_loop = states[here] & ON_SHOWN_WALK;
    for (size_t pass = 0; pass < (closes_loop ? 2 : 1); pass++) {
        carver_mark(carver, here, MARK_TRIAL);
        for (Spot spot = here + step[states[here] & WAY]; closes_loop && spot != here;
             spot += step[states[spot] & WAY]) {
            states[spot] &= WAY;
            carver_also_mark(carver, spot, flash_then_erase[pass], 0);
        }
    }
}

static ALWAYS_INLINE void wander(Carver *carver, uint8_t *states, Spot here, uint64_t *draws) {
    const Maze *maze = &carver->maze;
    carver_mark(carver, here, MARK_TRIAL);
    while (!carver->stopped) {
        uint64_t bits = random_next(&carver->random);
        for (int32_t move = 0; move < MOVES_A_DRAW; move++) {
            const Direction way = (Direction)random_share(&bits, grid_directions(maze->grid));
            const Spot next = here + maze->step[way];
            const uint8_t state = states[next];
            if (state == BLOCKED) {
                continue;
            }
            states[here] = way | (carver->observer.on_step ? ON_SHOWN_WALK : 0);
            if (state == IN_MAZE) {
                return;
            }
            here = next;
            if (carver_is_watched(carver)) {
                show_arrival(carver, states, here);
            }
        }
        carver_tick(carver, ++*draws);
    }
}

static ALWAYS_INLINE bool join_loop_erased_walks(Carver *carver) {
    const Maze *maze = &carver->maze;
    uint64_t *blocked = carver_blocked_plane(carver);
    uint8_t *states = blocked ? memory_zeroed((uint64_t)maze->spot_count, 1) : NULL;
    for (Spot spot = 0; states && spot < maze->spot_count; spot++) {
        states[spot] = (uint8_t)(bit_get(blocked, spot) * BLOCKED);
    }
    free(blocked);
    if (!states) {
        return false;
    }
    const Spot root = central_spot(maze);
    states[root] = IN_MAZE;
    carver_mark(carver, root, MARK_VISITED);

    uint64_t draws = 0;
    for (Spot first = 0; carver_has_work(carver); first++) {
        if (states[first] >= BLOCKED) {
            continue;
        }
        wander(carver, states, first, &draws);
        for (Spot here = first; states[here] != IN_MAZE && !carver->stopped;) {
            const Direction way = states[here] & WAY;
            states[here] = IN_MAZE;
            carver_open(carver, here, way, MARK_VISITED, 0);
            here += maze->step[way];
        }
    }
    free(states);
    return true;
}

DEFINE_GENERATOR(wilson_carve, join_loop_erased_walks)
