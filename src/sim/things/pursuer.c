#include "sim/things/pursuer.h"

#include "base/memory.h"
#include "sim/things/loops.h"
#include "solve/solver.h"

#include <stdlib.h>

extern const Solver bfs_solver;

#define EARSHOT 14.0f        // units
#define STOREY_MUFFLING 6.0f // units that each storey adds

enum {
    // In steps.
    REST_STEPS = 360,
    NAP_STEPS = 60,
    SHORTEST_SEARCH = 48,
    LONGEST_SEARCH = 132,
    SEARCH_STEPS_A_UNIT = 6,
    WALKING_STEPS_A_UNIT = 63, // the player's

    UNITS_PLANNED = 10,
    PACE_IN_MUD = 45, // hundredths, as the player's is
};

bool pursuer_create(Pursuer *pursuer, const Things *things, Cell cell, Error *error) {
    const Maze *loops = &things->stages[0].loops;
    *pursuer = (Pursuer){.searched = memory_zeroed(MOST_CELLS_SEARCHED, sizeof(SearchedCell)),
                         .states = memory_zeroed(nibbles_byte_count(loops->index_count), 1)};
    pursuer_rest(pursuer, cell);
    return (pursuer->searched && pursuer->states) || FAIL_NO_MEMORY(error);
}

void pursuer_destroy(Pursuer *pursuer) {
    free(pursuer->searched);
    free(pursuer->states);
}

static void begin(Pursuer *pursuer, PursuerState state, uint32_t duration) {
    pursuer->state = state;
    pursuer->elapsed = 0;
    pursuer->duration = duration;
}

static void sleep_in(Pursuer *pursuer, Cell cell, uint32_t steps) {
    begin(pursuer, PURSUER_ASLEEP, steps);
    pursuer->way[0] = cell;
    pursuer->planned = pursuer->moved = pursuer->searched_count = 0;
    pursuer->hunting = pursuer->has_last_seen = false;
}

void pursuer_rest(Pursuer *pursuer, Cell cell) {
    sleep_in(pursuer, cell, REST_STEPS);
}

Cell pursuer_cell(const Pursuer *pursuer) {
    const bool crossed =
        pursuer->state == PURSUER_WALKING && 2 * pursuer->elapsed >= pursuer->duration;
    return pursuer->way[pursuer->moved + crossed];
}

// With no grid, it reaches 0.6 of a unit.
bool pursuer_catches(const Pursuer *pursuer, const FloorPlan *plan, Cell player) {
    const Cell cell = pursuer_cell(pursuer);
    const int64_t across = cell.x - player.x;
    const int64_t down = cell.y - player.y;
    return pursuer->state != PURSUER_ASLEEP &&
           25 * (across * across + down * down) <=
               9 * (int64_t)plan->cells_a_unit * plan->cells_a_unit;
}

// With no grid the loops are thin lines, and anybody in the same corridor counts as on them.
// Leaves `found` as it is if the player is not.
static bool find_on_loops(const Stage *stage, Cell player, Cell *found) {
    const Maze *maze = source_cells(stage->routes);
    const Source *source = stage->routes;
    if (!plan_is_gridless(source->plan)) {
        const bool is_on = loops_have(&stage->loops, player);
        *found = is_on ? player : *found;
        return is_on;
    }
    const int32_t reach = source->plan->cells_a_unit + (int32_t)source->picture.usual_corridor / 2;
    int32_t nearest = reach + 1;
    for (Direction side = 0; side < maze_sides(maze); side++) {
        CellIndex index = maze_index(maze, player);
        for (int32_t moves = 0; moves < nearest; moves++) {
            if (maze_exits(&stage->loops, index)) {
                nearest = moves;
                *found = maze_cell(maze, index);
            } else if (maze_is_open(maze, index, side)) {
                index = maze_next(maze, index, side);
            }
        }
    }
    return nearest <= reach;
}

static bool note_step(void *context, Step step) {
    Pursuer *pursuer = context;
    if (step.mark == MARK_FRONTIER) {
        pursuer->searched[pursuer->searched_count++] =
            (SearchedCell){(uint32_t)step.index, step.value};
    }
    return pursuer->searched_count < MOST_CELLS_SEARCHED;
}

// Keeps the beginning of the way that a search has found, and returns how long all of it is.
static uint32_t take_way(Pursuer *pursuer, const Maze *loops, CellIndex target, uint32_t most) {
    uint32_t length = 0;
    for (CellIndex index = target; states_way_back(pursuer->states, index) != NO_DIRECTION;
         length++) {
        index = maze_next(loops, index, states_way_back(pursuer->states, index));
    }
    CellIndex index = target;
    for (uint32_t move = length; move > 0; move--) {
        if (move <= most) {
            pursuer->way[move] = maze_cell(loops, index);
        }
        index = maze_next(loops, index, states_way_back(pursuer->states, index));
    }
    pursuer->planned = length < most ? length : most;
    return length;
}

// If the target is out of reach, or it is there already, it takes a nap.
static bool search_for(Pursuer *pursuer, const Stage *stage, Cell target, Error *error) {
    const Maze *loops = &stage->loops;
    const uint32_t unit = plan_moves_a_unit(stage->routes->plan);
    const Cell from = pursuer_cell(pursuer);
    const CellIndex goal = maze_index(loops, target);
    pursuer->way[0] = from;
    pursuer->planned = pursuer->moved = 0;
    pursuer->searched[0] = (SearchedCell){(uint32_t)maze_index(loops, from), 0};
    pursuer->searched_count = 1;
    nibble_set(pursuer->states, goal, STATE_GOAL);
    Search search = {.maze = *loops,
                     .roots = &from,
                     .root_count = 1,
                     .states = pursuer->states,
                     .observer = {note_step, pursuer}};
    const Verdict verdict = bfs_solver.solve(&search);
    const uint32_t length =
        verdict == VERDICT_SOLVED ? take_way(pursuer, loops, goal, UNITS_PLANNED * unit) : 0;
    if (search.stopped) {
        memset(pursuer->states, 0, (size_t)nibbles_byte_count(loops->index_count));
    }
    nibble_set(pursuer->states, goal, 0);
    for (size_t i = 0; i < pursuer->searched_count; i++) {
        nibble_set(pursuer->states, pursuer->searched[i].index, 0);
    }
    if (length == 0) {
        sleep_in(pursuer, from, NAP_STEPS);
        return verdict != VERDICT_NO_MEMORY || FAIL_NO_MEMORY(error);
    }
    pursuer->search_age = 0;
    pursuer->search_duration =
        (uint32_t)min_i64(SHORTEST_SEARCH + SEARCH_STEPS_A_UNIT * length / unit, LONGEST_SEARCH);
    begin(pursuer, PURSUER_SEARCHING, pursuer->search_duration);
    return true;
}

static void begin_move(Pursuer *pursuer, const Things *things, const Stage *stage) {
    const uint8_t pace = rules_pursuer_pace(things->rules);
    assert(pace > 0);
    const FloorPlan *plan = stage->routes->plan;
    const CellIndex entered = maze_index(&stage->loops, pursuer->way[pursuer->moved + 1]);
    const int64_t hundredths = lrintf(100 * plan->shape.tessellation->spacing);
    const int64_t ground = maze_is_rough(&stage->loops, entered) ? PACE_IN_MUD : 100;
    begin(pursuer, PURSUER_WALKING,
          (uint32_t)(100 * hundredths * WALKING_STEPS_A_UNIT /
                     (pace * ground * plan_moves_a_unit(plan))));
}

static float heading(const FloorPlan *plan, Cell from, Cell to) {
    return direction_facing(plan_centre(plan, from, to));
}

bool pursuer_step(Pursuer *pursuer, const Things *things, size_t gates_open, const Cell *player,
                  Error *error) {
    const Stage *stage = &things->stages[gates_open];
    const bool sees = player && find_on_loops(stage, *player, &pursuer->last_seen);
    pursuer->has_last_seen = sees || (player && pursuer->has_last_seen);
    pursuer->search_age++;
    if (++pursuer->elapsed < pursuer->duration) {
        return true;
    }
    if (pursuer->state == PURSUER_WALKING) {
        pursuer->facing = pursuer_pose(pursuer, stage->routes->plan, 0).facing;
        pursuer->moved++;
        pursuer->state = PURSUER_SEARCHING;
    }
    if (pursuer->moved < pursuer->planned) {
        begin_move(pursuer, things, stage);
        return true;
    }
    pursuer->has_last_seen &= sees || !cell_equal(pursuer->last_seen, pursuer_cell(pursuer));
    pursuer->hunting = pursuer->has_last_seen;
    return search_for(pursuer, stage, pursuer->hunting ? pursuer->last_seen : stage->home, error);
}

// It goes from centre to doorway to centre, and turns toward a cell about a unit further on.
Pose pursuer_pose(const Pursuer *pursuer, const FloorPlan *plan, float blend) {
    const Cell from = pursuer->way[pursuer->moved];
    Pose pose = {{.cell = from}, pursuer->facing, 0};
    if (pursuer->state != PURSUER_WALKING) {
        return pose;
    }
    const Cell to = pursuer->way[pursuer->moved + 1];
    const size_t unit = plan_moves_a_unit(plan);
    const Cell ahead =
        pursuer->way[(size_t)min_i64((int64_t)(pursuer->moved + unit), (int64_t)pursuer->planned)];
    const float share = fminf(((float)pursuer->elapsed + blend) / (float)pursuer->duration, 1);
    const Cell cell = share < 0.5f ? from : to;
    const Room room = plan_room(plan, cell, cell);
    const Edge doorway = room_edge(&room, plan_side_toward(plan, cell, share < 0.5f ? to : from));
    pose.position =
        (Position){cell, point_scale(edge_point(doorway, 0.5f), 1 - fabsf(2 * share - 1))};
    pose.facing += facing_difference(pose.facing, heading(plan, from, ahead)) *
                   fminf(2.5f * share / (float)unit, 1);
    return pose;
}

Bearing pursuer_bearing(const Pursuer *pursuer, const FloorPlan *plan, Pose listener) {
    const Position at = pursuer_pose(pursuer, plan, 0).position;
    const Point toward = position_difference(plan, listener.position, at);
    const int32_t storeys =
        abs(plan_storey(plan, at.cell) - plan_storey(plan, listener.position.cell));
    const float distance = point_length(toward) + STOREY_MUFFLING * (float)storeys;
    return (Bearing){facing_difference(listener.facing, direction_facing(toward)),
                     fmaxf(1 - distance / EARSHOT, 0)};
}
