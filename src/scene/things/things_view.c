#include "scene/things/things_view.h"

#include <stdlib.h>

#define OPENING_SECONDS 0.55f
#define TAKING_SECONDS 0.5f
#define MARK_SECONDS 1.1f

enum { MOST_SEARCH_MARKS = 1024 };

static Fence fence_in(const FloorPlan *plan, RoomSide doorway) {
    const Room room = plan_room(plan, doorway.cell, doorway.cell);
    return (Fence){doorway.cell, plan_portal(plan, doorway.cell, doorway.side).cell,
                   room_edge(&room, doorway.side)};
}

// Lengthens a straight fence to a point, if that is beyond either end.
static void stretch_to(Edge *edge, Point point) {
    const float length = point_length(point_sub(edge->to, edge->from));
    const float from_first = point_length(point_sub(point, edge->from));
    const float from_last = point_length(point_sub(point, edge->to));
    if (fmaxf(from_first, from_last) > length) {
        *(from_first > from_last ? &edge->to : &edge->from) = point;
    }
}

static bool tiles_touch(Cell a, Cell b) {
    return llabs(a.x - b.x) <= 1 && llabs(a.y - b.y) <= 1;
}

// With no grid, a corridor has a doorway for each tile across it. They become one straight fence.
static void join_doorways(GateView *view, const FloorPlan *plan, const Gate *gate) {
    RoomSide sides[MOST_DOORWAYS];
    memcpy(sides, gate->doorways, sizeof sides);
    for (size_t first = 0, end = 0; first < gate->doorway_count; first = end) {
        Fence *fence = &view->fences[view->fence_count++];
        *fence = fence_in(plan, sides[end++]);
        for (size_t joined = first; joined < end; joined++) {
            const RoomSide side = sides[joined];
            const Room room = plan_room(plan, fence->cell, side.cell);
            stretch_to(&fence->edge, room_edge(&room, side.side).from);
            stretch_to(&fence->edge, room_edge(&room, side.side).to);
            for (size_t other = end; other < gate->doorway_count; other++) {
                const RoomSide next = sides[other];
                if (tiles_touch(side.cell, next.cell)) {
                    sides[other] = sides[end];
                    sides[end++] = next;
                }
            }
        }
    }
}

// Of something that has happened `count` times, the latest of them `steps` ago.
static float share_done(size_t number, size_t count, uint32_t steps, float seconds) {
    return number + 1 == count ? fminf((float)(steps * STEP_SECONDS) / seconds, 1)
                               : (float)(number < count);
}

static void view_gate(GateView *view, const Run *run, size_t number) {
    const Encounters *encounters = &run->encounters;
    const ThingsRecord *record = &run->record.things;
    const FloorPlan *plan = run->walker.source->plan;
    const Gate *gate = &encounters->things->gates.items[number];
    view->key = gate->key;
    view->opened =
        share_done(number, record->gates_opened, encounters->since_gate, OPENING_SECONDS);
    view->taken = share_done(number, record->keys_found, encounters->since_key, TAKING_SECONDS);
    view->fence_count = 0;
    if (plan_is_gridless(plan)) {
        join_doorways(view, plan, gate);
        return;
    }
    for (size_t i = 0; i < gate->doorway_count; i++) {
        view->fences[view->fence_count++] = fence_in(plan, gate->doorways[i]);
    }
}

static void view_pursuer(ThingsView *view, const Run *run) {
    const Pursuer *pursuer = &run->encounters.pursuer;
    const FloorPlan *plan = run->walker.source->plan;
    const float blend = (float)(run->unsimulated / STEP_SECONDS);
    const size_t unit = plan_moves_a_unit(plan);
    const float share = fminf(((float)pursuer->elapsed + blend) / (float)pursuer->duration, 1);
    view->pursuer = pursuer;
    view->loops = &run->encounters.things->stages[0].loops;
    view->pursuer_pose = pursuer_pose(pursuer, plan, blend);
    view->hop = pursuer->state == PURSUER_WALKING
                    ? ((float)(pursuer->moved % unit) + share) / (float)unit
                    : 0;
    const bool has_faded = (float)(((double)pursuer->search_age - pursuer->search_duration) *
                                   STEP_SECONDS) > MARK_SECONDS;
    view->first_searched =
        has_faded ? pursuer->searched_count
                  : (size_t)max_i64((int64_t)pursuer->searched_count - MOST_SEARCH_MARKS, 0);
}

void things_view_update(ThingsView *view, const Run *run) {
    const Things *things = run->encounters.things;
    view->gate_count = things ? things->gates.count : 0;
    view->keys_found = run->record.things.keys_found;
    view->chalk = &run->record.chalk;
    view->pursuer = NULL;
    view->since_caught = (float)((things ? run->encounters.since_caught : LONG_AGO) * STEP_SECONDS);
    for (size_t number = 0; number < view->gate_count; number++) {
        view_gate(&view->gates[number], run, number);
    }
    if (encounters_have_pursuer(&run->encounters)) {
        view_pursuer(view, run);
    }
}

bool things_view_next_search_mark(const ThingsView *view, const FloorPlan *plan, size_t *cursor,
                                  SearchMark *mark) {
    const Pursuer *pursuer = view->pursuer;
    while (pursuer && *cursor < pursuer->searched_count) {
        const SearchedCell searched = pursuer->searched[(*cursor)++];
        const double depth = pursuer->searched[pursuer->searched_count - 1].moves + 1;
        const double steps =
            pursuer->search_age - pursuer->search_duration * (searched.moves / depth);
        const float age = (float)(steps * STEP_SECONDS) / MARK_SECONDS;
        if (age < 0) {
            break;
        }
        if (age < 1 && searched.moves % plan_moves_a_unit(plan) == 0) {
            *mark = (SearchMark){maze_cell(view->loops, searched.index), age};
            return true;
        }
    }
    return false;
}

// With a grid there is one in each doorway and one in each cell.
size_t things_view_paw_prints(const ThingsView *view, const FloorPlan *plan,
                              Pose prints[MOST_PAW_PRINTS]) {
    const Pursuer *pursuer = view->pursuer;
    const size_t apart = (plan_moves_a_unit(plan) + 1) / 2;
    size_t count = 0;
    if (!pursuer || pursuer->state != PURSUER_WALKING) {
        return 0;
    }
    for (size_t move = pursuer->moved + 1; move <= pursuer->planned; move++) {
        const Cell cell = pursuer->way[move];
        const Cell before = pursuer->way[move - (move < apart ? 1 : apart)];
        const Cell after = pursuer->way[move + (move < pursuer->planned)];
        if (!plan_is_gridless(plan) && !cell_equal(cell, pursuer_cell(pursuer))) {
            const Room room = plan_room(plan, cell, cell);
            const Edge doorway = room_edge(&room, plan_side_toward(plan, cell, before));
            prints[count++] = (Pose){{cell, edge_point(doorway, 0.5f)},
                                     direction_facing(point_scale(edge_outward(doorway), -1)),
                                     0};
        }
        if (move % apart == 0) {
            prints[count++] =
                (Pose){{.cell = cell}, direction_facing(plan_centre(plan, before, after)), 0};
        }
    }
    return count;
}
