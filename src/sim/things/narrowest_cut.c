#include "sim/things/narrowest_cut.h"

#include "base/memory.h"

#include <stdlib.h>

enum { ROOT = NO_DIRECTION + 1 }; // in place of a way back

// Returns how many different ones there are.
static size_t queue_goals(CutFinder *finder, const Ends *ends, uint32_t route_moves) {
    size_t count = 0;
    for (size_t i = 0; i < ends->goal_count; i++) {
        const CellIndex goal = maze_index(finder->maze, ends->goals[i]);
        if (finder->bottleneck[goal] == 0) {
            finder->bottleneck[goal] = route_moves;
            finder->queue[count++] = (uint32_t)goal;
        }
    }
    return count;
}

// Spreads from the goals, and goes one move nearer the start only when there is nowhere else to go.
// The cells that wait for that are stacked at the far end of the queue.
static void find_bottlenecks(CutFinder *finder, const Ends *ends, uint32_t route_moves) {
    const Maze *maze = finder->maze;
    const size_t size = (size_t)maze->index_count;
    size_t ready = queue_goals(finder, ends, route_moves);
    size_t waiting = 0;
    for (uint32_t level = route_moves; level > 0; level--) {
        while (ready > 0) {
            const CellIndex here = finder->queue[--ready];
            for (DirectionSet exits = maze_exits(maze, here); exits; exits &= exits - 1) {
                const CellIndex next = maze_next(maze, here, (Direction)bits_lowest(exits));
                const uint32_t moves = finder->from_start->moves[next];
                if (finder->bottleneck[next] == 0 && moves > 0) {
                    finder->bottleneck[next] = moves < level ? moves : level;
                    finder->queue[moves < level ? size - ++waiting : ready++] = (uint32_t)next;
                }
            }
        }
        for (; waiting > 0; waiting--) {
            finder->queue[ready++] = finder->queue[size - waiting];
        }
    }
}

bool cut_finder_create(CutFinder *finder, const Maze *maze, const Distances *from_start,
                       const Ends *ends, uint32_t route_moves, Error *error) {
    const uint64_t count = (uint64_t)maze->index_count;
    *finder = (CutFinder){maze,
                          from_start,
                          memory_zeroed(count, sizeof(uint32_t)),
                          memory_zeroed(count, sizeof(uint32_t)),
                          memory_zeroed(count, 1),
                          memory_zeroed(count, 1)};
    if (!finder->bottleneck || !finder->queue || !finder->way_back || !finder->flow) {
        return FAIL_NO_MEMORY(error);
    }
    find_bottlenecks(finder, ends, route_moves);
    return true;
}

void cut_finder_destroy(CutFinder *finder) {
    free(finder->bottleneck);
    free(finder->queue);
    free(finder->way_back);
    free(finder->flow);
}

// A doorway that could hold a gate takes one unit. Any other takes all, and so is never cut.
static bool is_full(const CutFinder *finder, CellIndex here, Direction side, CellIndex next) {
    return directions_have(finder->flow[here], side) && is_level_ground(finder->maze, here) &&
           is_level_ground(finder->maze, next);
}

// The place in `order` of the first cell that is so many moves from the start.
static size_t first_at(const Distances *distances, uint32_t moves) {
    size_t low = 0;
    for (size_t high = distances->count; low < high;) {
        const size_t middle = low + (high - low) / 2;
        if (distances->moves[distances->order[middle]] < moves) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

// Searches onward from the cells that are `near` moves from the start, through doorways that are
// not full. Returns the cell past `far` that it came to, or 0, and counts what it left in the
// queue.
static CellIndex find_way_across(CutFinder *finder, uint32_t near, uint32_t far, size_t *count) {
    const Maze *maze = finder->maze;
    const Distances *from_start = finder->from_start;
    const size_t end = first_at(from_start, near + 1);
    *count = 0;
    for (size_t i = first_at(from_start, near); i < end; i++) {
        finder->way_back[from_start->order[i]] = ROOT;
        finder->queue[(*count)++] = from_start->order[i];
    }
    for (size_t i = 0; i < *count; i++) {
        const CellIndex here = finder->queue[i];
        if (finder->bottleneck[here] >= far) {
            return here;
        }
        for (DirectionSet exits = maze_exits(maze, here); exits; exits &= exits - 1) {
            const Direction side = (Direction)bits_lowest(exits);
            const CellIndex next = maze_next(maze, here, side);
            if (!finder->way_back[next] && from_start->moves[next] > near &&
                !is_full(finder, here, side, next)) {
                finder->way_back[next] = (uint8_t)(1 + maze_back(maze, here, side));
                finder->queue[(*count)++] = (uint32_t)next;
            }
        }
    }
    return 0;
}

static void send_flow(CutFinder *finder, CellIndex to) {
    for (CellIndex here = to; finder->way_back[here] != ROOT;) {
        const Direction back = (Direction)(finder->way_back[here] - 1);
        const CellIndex before = maze_next(finder->maze, here, back);
        if (directions_have(finder->flow[here], back)) {
            finder->flow[here] ^= (uint8_t)(1 << back);
        } else {
            finder->flow[before] |= (uint8_t)(1 << maze_back(finder->maze, here, back));
        }
        here = before;
    }
}

// The doorways that stopped a search which found no way across.
static void list_doorways(const CutFinder *finder, uint32_t near, size_t searched, Gate *gate) {
    const Maze *maze = finder->maze;
    gate->doorway_count = 0;
    for (size_t i = 0; i < searched; i++) {
        const CellIndex here = finder->queue[i];
        for (DirectionSet sides = finder->flow[here]; sides; sides &= sides - 1) {
            const Direction side = (Direction)bits_lowest(sides);
            const CellIndex next = maze_next(maze, here, side);
            if (!finder->way_back[next] && finder->from_start->moves[next] > near) {
                assert(gate->doorway_count < MOST_DOORWAYS);
                gate->doorways[gate->doorway_count++] = (RoomSide){maze_cell(maze, here), side};
            }
        }
    }
}

bool cut_finder_find(CutFinder *finder, uint32_t near, uint32_t far, Gate *gate) {
    assert(near < far);
    memset(finder->flow, 0, (size_t)finder->maze->index_count);
    CellIndex across = 0;
    size_t units = 0;
    do {
        size_t searched = 0;
        across = find_way_across(finder, near, far, &searched);
        if (across) {
            send_flow(finder, across);
        } else {
            list_doorways(finder, near, searched, gate);
        }
        for (size_t i = 0; i < searched; i++) {
            finder->way_back[finder->queue[i]] = 0;
        }
    } while (across && ++units <= MOST_DOORWAYS);
    return !across;
}
