// The walker is a depth-first search that takes its ways in random order. Without loops, its
// average has a closed form. Where k of a cell's ways lead to a goal, it leaves by each of those
// with chance 1/k, and it tries any other way before them all with chance 1/(k + 1). Such a branch
// is explored whole, at two moves a cell. With loops, the branches depend on the walk so far, and
// the walker is simulated.
#include "solve/difficulty.h"

#include "base/memory.h"
#include "base/random.h"
#include "solve/solution.h"

#include <stdlib.h>
#include <string.h>

// The journey's mazes are chosen by these figures, so the seed and the counts must never change.
enum { WALKS_SEED = 1, FEWEST_WALKS = 16, MOST_WALKS = 4096, CELLS_IN_ALL_WALKS = 1 << 22 };

#define CERTAIN (UINT64_C(1) << 62) // a chance of 1

typedef struct {
    Search search; // its goals count as never reached, until a simulated walk ends in one
    CellIndex start;
    uint64_t *leads_to_goal; // a plane of the goals, and the cells on a way from the start to one
    Error *error;
} Walker;

static void forget_walk(Walker *walker) {
    Search *search = &walker->search;
    memset(search->states, 0, (size_t)nibbles_byte_count(search->maze.index_count));
    search_flag_goals(search);
    search_root(search, 0);
}

static CellIndex enter(Walker *walker, CellIndex from, Direction way) {
    const CellIndex next = maze_next(&walker->search.maze, from, way);
    search_reach(&walker->search, next, maze_back(&walker->search.maze, from, way));
    return next;
}

// Goes everywhere that the walker could, to fill in `leads_to_goal`. Gives up at the first loop.
static bool survey(Walker *walker, bool *has_loop) {
    const Maze *maze = &walker->search.maze;
    forget_walk(walker);
    CellIndex here = walker->start;
    DirectionSet untried = maze_exits(maze, here);
    for (uint64_t entered = 0; untried || here != walker->start;) {
        if (!untried) {
            const CellIndex left = here;
            const Direction back = states_way_back(walker->search.states, left);
            here = maze_next(maze, left, back);
            untried =
                search_exits_onward(&walker->search, here) & ~1U << maze_back(maze, left, back);
            if (bit_get(walker->leads_to_goal, left)) {
                bit_set(walker->leads_to_goal, here);
            }
            continue;
        }
        const Direction way = (Direction)bits_lowest(untried);
        const CellIndex next = maze_next(maze, here, way);
        untried &= untried - 1;
        if (search_is_goal(&walker->search, next)) {
            bit_set(walker->leads_to_goal, next);
            bit_set(walker->leads_to_goal, here);
        } else if (search_has_reached(&walker->search, next)) {
            *has_loop = true;
            break;
        } else {
            here = enter(walker, here, way);
            untried = search_exits_onward(&walker->search, here);
            entered++;
            if (!progress_tick(walker->search.progress, entered, entered,
                               (uint64_t)maze->index_count)) {
                return FAIL_STOPPED(walker->error);
            }
        }
    }
    return true;
}

typedef struct {
    CellIndex index;
    uint64_t chance; // that the walker ever enters it
} Arrival;

// Sums, over the passages of a surveyed tree, the chance of taking each times the moves it costs.
static bool work_out_average(const Walker *walker, uint64_t *average) {
    const Maze *maze = &walker->search.maze;
    Arrival *stack = NULL;
    size_t count = 0;
    size_t capacity = 0;
    __uint128_t moves = CERTAIN / 2; // which rounds the sum
    uint64_t done = 0;
    bool ok = true;
    for (Arrival here = {walker->start, CERTAIN};; here = stack[--count]) {
        done++;
        ok = (RESERVE(stack, count + MAX_DIRECTIONS, capacity) || FAIL_NO_MEMORY(walker->error)) &&
             (progress_tick(walker->search.progress, done, done, (uint64_t)maze->index_count) ||
              FAIL_STOPPED(walker->error));
        const DirectionSet onward = ok ? search_exits_onward(&walker->search, here.index) : 0;
        uint64_t good_ways = 0;
        for (DirectionSet ways = onward; ways; ways &= ways - 1) {
            good_ways += bit_get(walker->leads_to_goal,
                                 maze_next(maze, here.index, (Direction)bits_lowest(ways)));
        }
        for (DirectionSet ways = onward; ways; ways &= ways - 1) {
            const CellIndex next = maze_next(maze, here.index, (Direction)bits_lowest(ways));
            const bool is_good = bit_get(walker->leads_to_goal, next);
            const uint64_t rivals = good_ways - is_good;
            const uint64_t chance = rivals ? here.chance / (rivals + 1) : here.chance;
            moves += is_good ? chance : 2 * chance;
            stack[count] = (Arrival){next, chance};
            count += !search_is_goal(&walker->search, next);
        }
        if (!ok || count == 0) {
            break;
        }
    }
    free(stack);
    *average = (uint64_t)(moves / CERTAIN);
    return ok;
}

// Adds the moves of one walk to `total`.
static bool simulate_walk(Walker *walker, Random *random, Progress progress, uint64_t *total) {
    const Maze *maze = &walker->search.maze;
    forget_walk(walker);
    uint64_t moves = 0;
    for (CellIndex here = walker->start; !search_is_goal(&walker->search, here);) {
        Direction unexplored[MAX_DIRECTIONS];
        size_t count = 0;
        for (DirectionSet ways = maze_exits(maze, here); ways; ways &= ways - 1) {
            unexplored[count] = (Direction)bits_lowest(ways);
            count += !search_has_reached(&walker->search, maze_next(maze, here, unexplored[count]));
        }
        here = count > 0 ? enter(walker, here, unexplored[random_below(random, count)])
                         : maze_next(maze, here, states_way_back(walker->search.states, here));
        moves++;
        if (!progress_tick(progress, moves, moves, 2 * (uint64_t)maze->index_count)) {
            return FAIL_STOPPED(walker->error);
        }
    }
    *total += moves;
    return true;
}

static bool estimate_average(Walker *walker, uint64_t *average) {
    const Rect area = walker->search.maze.area;
    const uint64_t walks = (uint64_t)clamp_i64(CELLS_IN_ALL_WALKS / (area.width * area.height),
                                               FEWEST_WALKS, MOST_WALKS);
    Random random = random_from_seed(WALKS_SEED);
    uint64_t total = 0;
    for (uint64_t walk = 0; walk < walks; walk++) {
        ProgressRange step = progress_step(walker->search.progress, walk, walks);
        if (!simulate_walk(walker, &random, progress_in_range(&step), &total)) {
            return false;
        }
    }
    *average = (total + walks / 2) / walks;
    return true;
}

static uint64_t count_decisions(const Maze *maze, CellIndex start, const Route *route) {
    uint64_t decisions = 0;
    CellIndex here = start;
    for (int64_t move = 0; move < route->moves; move++) {
        const int64_t ways_on = bits_count(maze_exits(maze, here)) - (move > 0);
        decisions += ways_on > 1;
        here = maze_next(maze, here, route_move(route, move));
    }
    return decisions;
}

bool difficulty_measure(const Maze *maze, const Ends *ends, Progress progress,
                        Difficulty *difficulty, Error *error) {
    ProgressRange steps[] = {progress_step(progress, 0, 3), progress_step(progress, 1, 3),
                             progress_step(progress, 2, 3)};
    const CellIndex start = maze_index(maze, ends->start);
    const Problem problem = {maze, ends, solver_default(), NO_OBSERVER,
                             progress_in_range(&steps[0])};
    Solution solution;
    if (!solution_find(problem, &solution, error)) {
        return false;
    }
    *difficulty = (Difficulty){
        .has_route = solution.verdict == VERDICT_SOLVED,
        .route_moves = (uint64_t)solution.route.moves,
        .decisions = count_decisions(maze, start, &solution.route),
    };
    solution_destroy(&solution);
    if (difficulty->route_moves == 0) {
        return true;
    }
    Walker walker = {
        .search = {.maze = *maze,
                   .roots = &ends->start,
                   .root_count = 1,
                   .ends = ends,
                   .states = memory_zeroed(nibbles_byte_count(maze->index_count), 1),
                   .progress = progress_in_range(&steps[1])},
        .start = start,
        .leads_to_goal = memory_zeroed(bits_word_count(maze->index_count), sizeof(uint64_t)),
        .error = error,
    };
    bool ok = ((walker.search.states && walker.leads_to_goal) || FAIL_NO_MEMORY(error)) &&
              survey(&walker, &difficulty->is_estimate);
    walker.search.progress = progress_in_range(&steps[2]);
    ok = ok && (difficulty->is_estimate ? estimate_average(&walker, &difficulty->expected_moves)
                                        : work_out_average(&walker, &difficulty->expected_moves));
    free(walker.search.states);
    free(walker.leads_to_goal);
    return ok;
}
