#include "sim/things/things.h"

#include "open/memory_source.h"
#include "sim/things/distances.h"
#include "sim/things/loops.h"

#include <stdio.h>

enum { HOME_DISTANCE = 20 }; // units from where the player is returned to, if the loops go so far

static Source *own_source(const Things *things) {
    return things->stages[things->gates.count].routes;
}

static bool can_hold_things(const Source *source) {
    return source_is_in_memory(source) &&
           (plan_is_lattice(source->plan)
                ? rect_cell_count(source->bounds)
                : (double)source->plan->cell_count) <= MOST_CELLS_WITH_THINGS;
}

static bool create_routes_to_key(const Gates *gates, size_t open, const Source *source,
                                 Source **routes, Progress progress, Error *error) {
    Maze maze;
    Ends ends = {0};
    if (!maze_copy(source_cells(source), PLANES_PLAIN, &maze, error)) {
        return false;
    }
    for (const Gate *gate = gates->items + open; gate < gates->items + gates->count; gate++) {
        for (size_t i = 0; i < gate->doorway_count; i++) {
            maze_close(&maze, maze_index(&maze, gate->doorways[i].cell), gate->doorways[i].side);
        }
    }
    ends_set_start(&ends, open > 0 ? gates->items[open - 1].key : source->ends.start);
    if (!ends_add_goal(&ends, gates->items[open].key, error)) {
        maze_destroy(&maze);
        return false;
    }
    *routes = memory_source_create(&maze, &ends, source->block_walls, error);
    if (*routes) {
        source_set_picture(*routes, &source->picture);
    }
    return *routes && source_find_routes(*routes, progress, error);
}

// Leaves `*found` as it is if no loop can be reached.
static bool find_home(Stage *stage, Cell from, bool *found, Error *error) {
    const Maze *maze = source_cells(stage->routes);
    const uint32_t far_enough = HOME_DISTANCE * plan_moves_a_unit(stage->routes->plan);
    Distances distances;
    const bool ok = distances_create(&distances, maze, error);
    if (ok) {
        distances_add(&distances, maze_index(maze, from), 0);
        distances_spread(&distances, maze, NULL);
    }
    for (size_t i = 0; i < distances.count; i++) {
        const CellIndex index = distances.order[i];
        if (maze_exits(&stage->loops, index)) {
            stage->home = maze_cell(maze, index);
            *found = true;
            if (distances.moves[index] >= far_enough) {
                break;
            }
        }
    }
    distances_destroy(&distances);
    return ok;
}

// Opening a gate only adds loops, so if the last stage has none then no stage has.
static bool place_pursuer(Things *things, Error *error) {
    const Source *source = own_source(things);
    for (size_t open = things->gates.count + 1; open-- > 0;) {
        Stage *stage = &things->stages[open];
        stage->home = things->has_pursuer ? stage[1].home : source->ends.start;
        if (!maze_copy(source_cells(stage->routes), PLANES_PLAIN, &stage->loops, error) ||
            !loops_keep(&stage->loops, plan_is_gridless(source->plan), error) ||
            !find_home(stage, open > 0 ? things->gates.items[open - 1].key : source->ends.start,
                       &things->has_pursuer, error)) {
            return false;
        }
        if (!things->has_pursuer) {
            break;
        }
    }
    return true;
}

bool things_place(Things *things, Source *source, Rules rules, Progress progress, Error *error) {
    *things = (Things){.rules = rules};
    const bool fits = can_hold_things(source);
    bool ok = source_find_routes(source, progress, error) &&
              gates_place(&things->gates, source, fits ? rules.gates : 0, progress, error);
    things->stages[things->gates.count].routes = source_retain(source);
    for (size_t open = 0; ok && open < things->gates.count; open++) {
        ok = create_routes_to_key(&things->gates, open, source, &things->stages[open].routes,
                                  progress, error);
    }
    if (!ok || (fits && rules.pursuer && !place_pursuer(things, error))) {
        things_destroy(things);
        return false;
    }
    return true;
}

void things_destroy(Things *things) {
    for (size_t open = 0; open < COUNT_OF(things->stages); open++) {
        maze_destroy(&things->stages[open].loops);
        source_release(things->stages[open].routes);
    }
    *things = (Things){0};
}

bool things_describe_shortfall(const Things *things, char *text, size_t size) {
    const Rules rules = things->rules;
    const size_t count = things->gates.count;
    *text = '\0';
    if (rules_have_things(rules) && !can_hold_things(own_source(things))) {
        text_append(text, size, "Gates and the pursuer need a maze held whole, of up to %s cells",
                    text_grouped((uint64_t)MOST_CELLS_WITH_THINGS).text);
        return true;
    }
    if (count < rules.gates) {
        text_append(text, size, "%s%zu of %d gates fit%s in this maze", count > 0 ? "Only " : "",
                    count, rules.gates, count == 1 ? "s" : "");
    }
    if (rules.pursuer && !things->has_pursuer) {
        text_append(text, size, "%sThe pursuer stays away: there is no loop to escape round",
                    *text ? ". " : "");
    }
    return *text != '\0';
}

// A cell that is cut off from the start is behind none.
size_t things_gates_before(const Things *things, Cell cell) {
    for (size_t open = 0; things->gates.count > 0 && open <= things->gates.count; open++) {
        if (source_reaches_goal(things->stages[open].routes, cell)) {
            return open;
        }
    }
    return 0;
}

bool things_measure_best(const Things *things, Cell from, uint64_t most_moves, RouteLength *length,
                         Error *error) {
    *length = (RouteLength){0, 0};
    for (size_t open = things_gates_before(things, from); open <= things->gates.count; open++) {
        const Source *routes = things->stages[open].routes;
        RouteLength leg;
        if (!route_length_of_best(routes, from, most_moves - length->moves, &leg, error)) {
            return false;
        }
        *length = (RouteLength){length->moves + leg.moves, length->cost + leg.cost};
        from = routes->ends.goals[0];
    }
    return true;
}

uint64_t things_hash(const Things *things) {
    uint64_t hash = things->has_pursuer ? rules_pursuer_pace(things->rules) : 0;
    for (size_t open = 0; things->has_pursuer && open <= things->gates.count; open++) {
        hash = trail_hash_after(hash, things->stages[open].home);
    }
    for (size_t n = 0; n < things->gates.count; n++) {
        const Gate *gate = &things->gates.items[n];
        hash = trail_hash_after(hash, gate->key);
        for (size_t i = 0; i < gate->doorway_count; i++) {
            hash = trail_hash_after(hash + gate->doorways[i].side, gate->doorways[i].cell);
        }
    }
    return hash;
}
