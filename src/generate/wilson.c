// Wilson's algorithm: from a cell outside the maze, wander at random until you meet the maze, then
// carve the walk with its loops erased. Each cell remembers only the way that it was last left,
// which erases the loops for nothing. Every possible maze is equally likely, wherever the root is;
// the walks are shortest when it is central.
#include "generate/generator.h"

// A cell's state is UNREACHED, BLOCKED, IN_MAZE, or REACHED plus the way that a walk last left it.
enum { UNREACHED = 0, WAY = 7, ON_SHOWN_WALK = 8, REACHED = 16, BLOCKED = 32, IN_MAZE = 64 };

enum { MOVES_A_DRAW = 16, ROWS_A_REPORT = 256, REACHED_SAMPLES = 2048 };

// A ribbon is a maze far longer than it is wide, and a random walk takes the square of its length
// to cross it. So cells are unblocked outward from the root, in stretches of this many widths, one
// stretch ahead of where walks begin. Whatever a walk did beyond that fence would almost surely be
// erased as a loop: the chance that it would not shrinks many times over with each width.
enum { FENCE_WIDTHS = 8, LEAST_RIBBON_WIDTHS = 64 };

static Cell middle_of(const FloorPlan *plan) {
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

// Shows the walk arriving at `here`. If it has been there before, the loop flashes and is gone.
static ALWAYS_INLINE void show_arrival(Carver *carver, uint8_t *states, CellIndex here) {
    static const Mark flash_then_erase[] = {MARK_FRONTIER, MARK_NONE};
    const Maze *maze = &carver->maze;
    const bool closes_loop = states[here] & ON_SHOWN_WALK;
    for (size_t pass = 0; pass < (closes_loop ? 2 : 1); pass++) {
        carver_mark(carver, here, MARK_TRIAL);
        for (CellIndex index = maze_next(maze, here, states[here] & WAY);
             closes_loop && index != here; index = maze_next(maze, index, states[index] & WAY)) {
            states[index] &= REACHED | WAY;
            carver_also_mark(carver, index, flash_then_erase[pass], 0);
        }
    }
}

// For progress. Counting cells as they are reached would slow every move, so this takes a sample.
static uint64_t estimate_reached(const uint8_t *states, CellIndex index_count) {
    const int64_t gap = index_count / REACHED_SAMPLES | 1;
    int64_t reached = 0;
    for (CellIndex index = 0; index < index_count; index += gap) {
        reached += states[index] & (REACHED | IN_MAZE) ? gap : 0;
    }
    return (uint64_t)reached;
}

static ALWAYS_INLINE void wander(Carver *carver, uint8_t *states, CellIndex here, uint64_t *draws) {
    const Maze *maze = &carver->maze;
    carver_mark(carver, here, MARK_TRIAL);
    while (!carver->stopped) {
        uint64_t bits = random_next(&carver->random);
        for (int32_t move = 0; move < MOVES_A_DRAW; move++) {
            const Direction way = (Direction)random_extract(&bits, maze_sides(maze));
            const CellIndex next = maze_next(maze, here, way);
            const uint8_t state = states[next];
            if (state == BLOCKED) {
                continue;
            }
            states[here] = REACHED | way | (carver->observer.on_step ? ON_SHOWN_WALK : 0);
            if (state == IN_MAZE) {
                return;
            }
            here = next;
            if (carver_is_watched(carver)) {
                show_arrival(carver, states, here);
            }
        }
        if (__builtin_expect(++*draws % PROGRESS_TICKS_A_REPORT == 0, 0)) {
            carver->cells_reached = estimate_reached(states, maze->index_count);
            carver_tick(carver, *draws);
        }
    }
}

static ALWAYS_INLINE void join_cells(Carver *carver, uint8_t *states, Rect cells, uint64_t *draws) {
    const Maze *maze = &carver->maze;
    for (Cell cell = {.y = cells.y}; cell.y < cells.y + cells.height && !carver->stopped;
         cell.y++) {
        for (cell.x = cells.x; cell.x < cells.x + cells.width; cell.x++) {
            CellIndex here = maze_index(maze, cell);
            if (states[here] < BLOCKED) {
                wander(carver, states, here, draws);
            }
            while (states[here] < BLOCKED && !carver->stopped) {
                const Direction way = states[here] & WAY;
                states[here] = IN_MAZE;
                carver_open(carver, here, way, MARK_VISITED, 0);
                here = maze_next(maze, here, way);
            }
        }
    }
}

static ALWAYS_INLINE void unblock_cells(Carver *carver, uint8_t *states, Rect cells) {
    const Maze *maze = &carver->maze;
    for (Cell cell = {.y = cells.y}; cell.y < cells.y + cells.height && !carver->stopped;
         cell.y++) {
        carver_tick(carver, (uint64_t)(cell.y + 1) * (PROGRESS_TICKS_A_REPORT / ROWS_A_REPORT));
        for (cell.x = cells.x; cell.x < cells.x + cells.width; cell.x++) {
            const CellIndex index = maze_index(maze, cell);
            states[index] &= maze_is_solid(maze, index) ? BLOCKED : (uint8_t)~BLOCKED;
        }
    }
}

// One stretch of a ribbon. They are numbered outward from the root, which is between -1 and 0.
static Rect stretch_of(Rect ribbon, int64_t index) {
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

static ALWAYS_INLINE void join_ribbon(Carver *carver, uint8_t *states, uint64_t *draws) {
    const Rect ribbon = carver->maze.area;
    for (int64_t out = 0; carver_has_work(carver); out++) {
        unblock_cells(carver, states, stretch_of(ribbon, out));
        unblock_cells(carver, states, stretch_of(ribbon, -1 - out));
        if (out > 0) {
            join_cells(carver, states, stretch_of(ribbon, out - 1), draws);
            join_cells(carver, states, stretch_of(ribbon, -out), draws);
        }
    }
}

static ALWAYS_INLINE bool join_loop_erased_walks(Carver *carver) {
    const Maze *maze = &carver->maze;
    uint8_t *states = memory_zeroed((uint64_t)maze->index_count, 1);
    if (!states) {
        return false;
    }
    memset(states, BLOCKED, (size_t)maze->index_count);
    const CellIndex root = central_index(maze);
    states[root] = IN_MAZE;
    carver_mark(carver, root, MARK_VISITED);

    uint64_t draws = 0;
    if (is_ribbon(carver)) {
        join_ribbon(carver, states, &draws);
    } else {
        unblock_cells(carver, states, maze->area);
        join_cells(carver, states, maze->area, &draws);
    }
    assert(!carver_has_work(carver));
    free(states);
    return true;
}

DEFINE_CARVE(wilson_carve, join_loop_erased_walks)

const Generator wilson_generator = {
    .name = "wilson",
    .carve = wilson_carve,
    .traits = FOLLOWS_MASKS | CAN_BE_TILED,
    .scratch_bits = 8,
    .turns_a_cell = 6,
    .info = {.title = "Wilson",
             .idea = "Wanders until it meets the maze, erasing any loop that it makes.",
             .legend = {[MARK_FRONTIER] = "loop erased",
                        [MARK_TRIAL] = "the walk",
                        [MARK_VISITED] = "in the maze"}},
};
