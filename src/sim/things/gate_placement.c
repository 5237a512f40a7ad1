#include "sim/things/gate_placement.h"

#include "base/memory.h"
#include "base/random.h"
#include "maze/edit.h"
#include "sim/things/narrowest_cut.h"

#include <stdlib.h>

// Lengths are in units.
enum {
    SHORTEST_STRETCH = 6, // in which a gate looks for its narrowest place; longer than a bridge
    LONGEST_STRETCH = 48,
    GOOD_DETOUR = 4, // from the route to a key
    SHORTEST_IDEAL_DETOUR = 6,
    LONGEST_IDEAL_DETOUR = 24,
    SHORTEST_SPACING = 6, // of gates whose keys lie on the route
    STRETCHES_TRIED = 3,
};

typedef struct {
    const Maze *maze;
    uint32_t unit; // moves
    bool gridless;
    size_t wanted;
    Distances from_start, from_route;
    uint32_t route_moves;
    Random random; // seeded by the route
    CutFinder cuts;
    uint64_t *cramped; // a plane: tiles that the player is too large for; NULL with a grid
    uint64_t *passed;  // a plane: cells on the near side of the gates placed so far
} Placer;

// How one attempt goes about it.
typedef struct {
    size_t wanted;
    uint32_t span;         // the gates are spread over so many moves from the start
    uint32_t least_detour; // in moves
} Attempt;

static bool find_cramped_tiles(Placer *placer, Error *error) {
    const Maze *maze = placer->maze;
    const int64_t side = min_i64(placer->unit, 3);
    placer->cramped = memory_zeroed(bits_word_count(maze->index_count), sizeof(uint64_t));
    for (CellIndex index = 0; placer->cramped && index < maze->index_count; index++) {
        const Cell tile = maze_cell(maze, index);
        for (int64_t n = 0; n < side * side; n++) {
            if (!maze_has_floor(
                    maze, (Cell){tile.x + n % side - side / 2, tile.y + n / side - side / 2})) {
                bit_set(placer->cramped, index);
                break;
            }
        }
    }
    return placer->cramped || FAIL_NO_MEMORY(error);
}

// Follows a shortest route back from the nearest goal. With none, it has 0 moves.
static void trace_route(Placer *placer, const Ends *ends) {
    const Maze *maze = placer->maze;
    const uint32_t *moves = placer->from_start.moves;
    CellIndex here = maze_index(maze, ends->goals[0]);
    for (size_t i = 1; i < ends->goal_count; i++) {
        const CellIndex goal = maze_index(maze, ends->goals[i]);
        here = moves[goal] < moves[here] ? goal : here;
    }
    placer->route_moves = moves[here] == UNREACHED ? 0 : moves[here];
    for (uint32_t left = placer->route_moves; left > 0; left--) {
        distances_add(&placer->from_route, here, 0);
        Direction side = 0;
        while (!maze_is_open(maze, here, side) || moves[maze_next(maze, here, side)] != left - 1) {
            side++;
        }
        placer->random = random_from_seed(placer->random.counter + side + 1);
        here = maze_next(maze, here, side);
    }
    distances_add(&placer->from_route, here, 0);
}

static bool placer_create(Placer *placer, const Source *source, size_t wanted, Error *error) {
    const Maze *maze = source_cells(source);
    *placer = (Placer){maze, plan_moves_a_unit(source->plan), plan_is_gridless(source->plan),
                       wanted, .passed = memory_zeroed(bits_word_count(maze->index_count), 8)};
    if (!(placer->passed || FAIL_NO_MEMORY(error)) ||
        !distances_create(&placer->from_start, maze, error) ||
        !distances_create(&placer->from_route, maze, error) ||
        (placer->gridless && !find_cramped_tiles(placer, error))) {
        return false;
    }
    distances_add(&placer->from_start, maze_index(maze, source->ends.start), 0);
    distances_spread(&placer->from_start, maze, NULL);
    trace_route(placer, &source->ends);
    distances_spread(&placer->from_route, maze, placer->cramped);
    return cut_finder_create(&placer->cuts, maze, &placer->from_start, &source->ends,
                             placer->route_moves, error);
}

static void placer_destroy(Placer *placer) {
    cut_finder_destroy(&placer->cuts);
    distances_destroy(&placer->from_start);
    distances_destroy(&placer->from_route);
    free(placer->cramped);
    free(placer->passed);
}

static bool could_hold_key(const Placer *placer, Attempt attempt, CellIndex index) {
    const Maze *maze = placer->maze;
    const uint32_t detour = placer->from_route.moves[index];
    return detour != UNREACHED && detour >= attempt.least_detour &&
           placer->from_start.moves[index] >= placer->unit &&
           !(placer->cramped && bit_get(placer->cramped, index)) && is_level_ground(maze, index);
}

// How far from the start the nearest place for the next key is.
static uint32_t moves_to_first_key_place(const Placer *placer, Attempt attempt) {
    for (size_t i = 0; i < placer->from_start.count; i++) {
        const CellIndex index = placer->from_start.order[i];
        if (!bit_get(placer->passed, index) && could_hold_key(placer, attempt, index)) {
            return placer->from_start.moves[index];
        }
    }
    return UNREACHED;
}

static uint32_t share_of_route(const Placer *placer, uint32_t least_units, uint32_t most_units) {
    return (uint32_t)clamp_i64(placer->route_moves / (2 * ((int64_t)placer->wanted + 1)),
                               (int64_t)least_units * placer->unit,
                               (int64_t)most_units * placer->unit);
}

// The best place is the far end of a side way that is neither trivial nor a trek.
static uint64_t score_key_place(const Placer *placer, CellIndex index) {
    const Maze *maze = placer->maze;
    const int64_t ideal = share_of_route(placer, SHORTEST_IDEAL_DETOUR, LONGEST_IDEAL_DETOUR);
    const int64_t detour = placer->from_route.moves[index];
    bool is_far_end = true;
    for (DirectionSet exits = maze_exits(maze, index); exits; exits &= exits - 1) {
        const uint32_t beside =
            placer->from_route.moves[maze_next(maze, index, (Direction)bits_lowest(exits))];
        is_far_end &= beside == UNREACHED || beside <= detour;
    }
    const Cell cell = maze_cell(maze, index);
    return (uint64_t)(1 + 4 * max_i64(ideal - llabs(detour - ideal), 0) + 5 * ideal * is_far_end) +
           random_at(placer->random, (uint64_t)cell.x, (uint64_t)cell.y) % (uint64_t)(2 * ideal);
}

static CellIndex beyond(const Maze *maze, RoomSide doorway) {
    return maze_next(maze, maze_index(maze, doorway.cell), doorway.side);
}

static bool is_barred(const Maze *maze, const Gate *gate, CellIndex here, Direction side) {
    for (size_t i = 0; i < gate->doorway_count; i++) {
        if (gate->doorways[i].side == side && maze_index(maze, gate->doorways[i].cell) == here) {
            return true;
        }
    }
    return false;
}

// Goes through all the cells between the gate before and this one, and leaves the key in the best.
static void place_key(Placer *placer, Attempt attempt, const Gate *before, Gate *gate) {
    const Maze *maze = placer->maze;
    uint32_t *queue = placer->cuts.queue;
    size_t count = 0;
    for (size_t i = 0; i < (before ? before->doorway_count : 1); i++) {
        const CellIndex first =
            before ? beyond(maze, before->doorways[i]) : placer->from_start.order[0];
        if (!bit_get(placer->passed, first)) {
            bit_set(placer->passed, first);
            queue[count++] = (uint32_t)first;
        }
    }
    uint64_t best = 0;
    for (size_t i = 0; i < count; i++) {
        const CellIndex here = queue[i];
        const uint64_t score =
            could_hold_key(placer, attempt, here) ? score_key_place(placer, here) : 0;
        if (score > best) {
            best = score;
            gate->key = maze_cell(maze, here);
        }
        for (DirectionSet exits = maze_exits(maze, here); exits; exits &= exits - 1) {
            const Direction side = (Direction)bits_lowest(exits);
            const CellIndex next = maze_next(maze, here, side);
            if (!bit_get(placer->passed, next) && !is_barred(maze, gate, here, side)) {
                bit_set(placer->passed, next);
                queue[count++] = (uint32_t)next;
            }
        }
    }
    assert(best > 0);
}

// How far from the start the last of its cells is, on either side.
static uint32_t moves_past(const Placer *placer, const Gate *gate) {
    const uint32_t *moves = placer->from_start.moves;
    int64_t most = 0;
    for (size_t i = 0; i < gate->doorway_count; i++) {
        const RoomSide doorway = gate->doorways[i];
        most = max_i64(most, max_i64(moves[maze_index(placer->maze, doorway.cell)],
                                     moves[beyond(placer->maze, doorway)]));
    }
    return (uint32_t)most;
}

static bool add_gate(Placer *placer, Attempt attempt, Gates *gates) {
    const Gate *before = gates->count > 0 ? &gates->items[gates->count - 1] : NULL;
    Gate *gate = &gates->items[gates->count];
    // Tiles are so small that a gate must keep a few of them from whatever else there is.
    const int64_t margin = placer->gridless ? 2 * placer->unit : 0;
    const int64_t last = (int64_t)placer->route_moves - margin;
    const int64_t stretch = share_of_route(placer, SHORTEST_STRETCH, LONGEST_STRETCH);
    const uint64_t spacing = attempt.span / (attempt.wanted + 1);
    const uint64_t aim = spacing * (gates->count + 1) - spacing / 4 +
                         random_at(placer->random, gates->count, UINT64_MAX) % (spacing / 2 + 1);
    const int64_t clear = before ? (int64_t)(moves_past(placer, before) + spacing / 2) : 0;
    int64_t near =
        max_i64((int64_t)aim, margin + max_i64(clear, moves_to_first_key_place(placer, attempt)));
    for (int32_t tried = 0; tried < STRETCHES_TRIED && near < last; tried++, near += stretch) {
        if (cut_finder_find(&placer->cuts, (uint32_t)near, (uint32_t)min_i64(near + stretch, last),
                            gate)) {
            place_key(placer, attempt, before, gate);
            gates->count++;
            return true;
        }
    }
    return false;
}

static void keep_if_better(Placer *placer, Attempt attempt, Gates *best) {
    Gates gates = {0};
    memset(placer->passed, 0,
           (size_t)bits_word_count(placer->maze->index_count) * sizeof(uint64_t));
    while (gates.count < attempt.wanted && add_gate(placer, attempt, &gates)) {
    }
    if (gates.count > best->count) {
        *best = gates;
    }
}

// If they do not all fit, keys may lie nearer the route, and then gates ever nearer the start. A
// long corridor with too few side ways has some keys on the route itself.
bool gates_place(Gates *gates, const Source *source, size_t wanted, Progress progress,
                 Error *error) {
    assert(wanted <= MOST_GATES);
    *gates = (Gates){0};
    if (wanted == 0) {
        return true;
    }
    Placer placer;
    bool ok = placer_create(&placer, source, wanted, error);
    const uint32_t least_detour = placer.gridless ? 2 * placer.unit : 1;
    if (ok) {
        keep_if_better(&placer, (Attempt){wanted, placer.route_moves, GOOD_DETOUR * placer.unit},
                       gates);
    }
    for (uint32_t span = placer.route_moves; ok && span > 0 && gates->count < wanted; span /= 2) {
        keep_if_better(&placer, (Attempt){wanted, span, least_detour}, gates);
        ok = progress_report(progress, placer.route_moves - span, placer.route_moves) ||
             FAIL_STOPPED(error);
    }
    const int64_t room = (int64_t)(placer.route_moves / (SHORTEST_SPACING * placer.unit)) - 1;
    const size_t on_route = (size_t)clamp_i64(room, 0, (int64_t)wanted);
    if (ok && gates->count < on_route) {
        keep_if_better(&placer, (Attempt){on_route, placer.route_moves, 0}, gates);
    }
    placer_destroy(&placer);
    return ok;
}
