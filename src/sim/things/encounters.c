#include "sim/things/encounters.h"

#include "sim/things/loops.h"

#include <stdlib.h>

static void lock_gates(const Things *things, const ThingsRecord *record, Walker *walker) {
    walker_set_gates(walker, things->gates.items + record->keys_found,
                     things->gates.count - record->keys_found);
}

// A walker gets past a gate without its key only by beginning there, or while walls are missing.
static void open_gates_behind(const Things *things, ThingsRecord *record, Cell cell) {
    record->gates_opened =
        (uint8_t)max_i64(record->gates_opened, (int64_t)things_gates_before(things, cell));
    record->keys_found = (uint8_t)max_i64(record->keys_found, record->gates_opened);
}

bool encounters_begin(Encounters *encounters, const Things *things, ThingsRecord *record,
                      Walker *walker, Cell began_at, Error *error) {
    *encounters = (Encounters){things,
                               began_at,
                               walker->pose.position.cell,
                               .since_key = LONG_AGO,
                               .since_gate = LONG_AGO,
                               .since_caught = LONG_AGO};
    record->keys_found = (uint8_t)min_i64(record->keys_found, (int64_t)things->gates.count);
    record->gates_opened =
        (uint8_t)clamp_i64(record->gates_opened, record->keys_found - 1, record->keys_found);
    open_gates_behind(things, record, began_at);
    open_gates_behind(things, record, encounters->cell);
    lock_gates(things, record, walker);
    const Maze *loops = &things->stages[things->gates.count].loops;
    if (!record->has_pursuer || !things->has_pursuer ||
        !rect_contains(loops->area, record->pursuer) || !loops_have(loops, record->pursuer)) {
        record->pursuer = things->stages[record->gates_opened].home;
    }
    record->has_pursuer = things->has_pursuer;
    return !things->has_pursuer ||
           pursuer_create(&encounters->pursuer, things, record->pursuer, error);
}

void encounters_destroy(Encounters *encounters) {
    pursuer_destroy(&encounters->pursuer);
}

// Whether one of its doorways is at most `moves` away, which is 0 or 1. Tiles count a unit a move.
static bool is_near_gate(const Source *source, const Gate *gate, Cell cell, int64_t moves) {
    const Maze *maze = source_cells(source);
    for (size_t i = 0; i < gate->doorway_count; i++) {
        const Cell before = gate->doorways[i].cell;
        if (plan_is_gridless(source->plan)) {
            if (llabs(before.x - cell.x) + llabs(before.y - cell.y) <=
                (moves + 1) * source->plan->cells_a_unit * 3 / 4) {
                return true;
            }
            continue;
        }
        const Direction side = plan_side_toward(source->plan, cell, before);
        if (cell_equal(cell, before) || (moves > 0 && side != NO_DIRECTION &&
                                         maze_is_open(maze, maze_index(maze, cell), side))) {
            return true;
        }
    }
    return false;
}

static void enter_cell(Encounters *encounters, ThingsRecord *record, Events *events) {
    const Things *things = encounters->things;
    const Gates *gates = &things->gates;
    const Source *source = things->stages[gates->count].routes;
    const Cell cell = encounters->cell;
    open_gates_behind(things, record, cell);
    if (record->keys_found < gates->count &&
        walker_is_at_goal(things->stages[record->keys_found].routes, cell)) {
        record->keys_found++;
        encounters->since_key = 0;
        events_raise(events, EVENT_KEY_FOUND);
    }
    if (record->gates_opened < record->keys_found &&
        is_near_gate(source, &gates->items[record->gates_opened], cell, 1)) {
        record->gates_opened++;
        encounters->since_gate = 0;
        events_raise(events, EVENT_GATE_OPENED);
    }
    const bool was_at_locked_gate = encounters->at_locked_gate;
    encounters->at_locked_gate =
        record->keys_found < gates->count &&
        is_near_gate(source, &gates->items[record->keys_found], cell, was_at_locked_gate);
    if (encounters->at_locked_gate && !was_at_locked_gate) {
        events_raise(events, EVENT_GATE_LOCKED);
    }
}

static bool return_to_last_key(Encounters *encounters, ThingsRecord *record, Walker *walker,
                               Events *events, Error *error) {
    const Things *things = encounters->things;
    const size_t keys = record->keys_found;
    const bool has_fetched_one = keys > things_gates_before(things, encounters->began_at);
    encounters->cell = has_fetched_one ? things->gates.items[keys - 1].key : encounters->began_at;
    encounters->just_caught = true;
    encounters->at_locked_gate = false;
    encounters->since_caught = 0;
    record->caught += record->caught < UINT32_MAX;
    pursuer_rest(&encounters->pursuer, things->stages[keys].home);
    events_raise(events, EVENT_CAUGHT);
    events_raise(events, EVENT_PLAYER_PLACED);
    return walker_move_to(walker, encounters->cell, error);
}

static void sound_out(const Pursuer *pursuer, const Walker *walker, EventKind kind,
                      Events *events) {
    const Bearing bearing = pursuer_bearing(pursuer, walker->source->plan, walker->pose);
    events->pursuer_turn = bearing.turn;
    events->pursuer_nearness = bearing.nearness;
    events_raise(events, kind);
}

// It is asked before and after its step, so that the two cannot pass by swapping cells.
static bool pursue(Encounters *encounters, ThingsRecord *record, Walker *walker, bool hunted,
                   Events *events, Error *error) {
    Pursuer *pursuer = &encounters->pursuer;
    const FloorPlan *plan = walker->source->plan;
    const Cell cell = encounters->cell;
    const bool walked_into_it = pursuer_catches(pursuer, plan, cell);
    const size_t moved = pursuer->moved;
    if (!pursuer_step(pursuer, encounters->things, record->gates_opened, hunted ? &cell : NULL,
                      error)) {
        return false;
    }
    if (pursuer->state == PURSUER_SEARCHING && pursuer->elapsed == 0 && pursuer->hunting) {
        sound_out(pursuer, walker, EVENT_PURSUER_SEARCHES, events);
    } else if (pursuer->moved > moved && pursuer->moved % plan_moves_a_unit(plan) == 0) {
        sound_out(pursuer, walker, EVENT_PURSUER_HOP, events);
    }
    const bool caught = hunted && (walked_into_it || pursuer_catches(pursuer, plan, cell));
    if (caught && !return_to_last_key(encounters, record, walker, events, error)) {
        return false;
    }
    record->pursuer = pursuer_cell(pursuer);
    return true;
}

bool encounters_step(Encounters *encounters, ThingsRecord *record, Walker *walker, bool hunted,
                     Events *events, Error *error) {
    if (!encounters->things) {
        return true;
    }
    encounters->since_key += encounters->since_key < LONG_AGO;
    encounters->since_gate += encounters->since_gate < LONG_AGO;
    encounters->since_caught += encounters->since_caught < LONG_AGO;
    if (!cell_equal(encounters->cell, walker->pose.position.cell)) {
        encounters->cell = walker->pose.position.cell;
        encounters->just_caught = false;
        enter_cell(encounters, record, events);
        lock_gates(encounters->things, record, walker);
    }
    return !encounters->things->has_pursuer ||
           pursue(encounters, record, walker, hunted && !encounters->just_caught, events, error);
}
