#include "game/algorithms/step_history.h"

#include "base/memory.h"
#include "base/random.h"

#include <assert.h>
#include <stdlib.h>

bool step_history_create(StepHistory *history, const Maze *maze, ValueKind values,
                         WallListener listener, Error *error) {
    *history = (StepHistory){
        .cells = memory_zeroed((uint64_t)maze->index_count, sizeof(CellMark)),
        .changes = memory_zeroed(STEP_HISTORY_LENGTH, sizeof(Change)),
        .values = values,
        .listener = listener,
    };
    if (!history->cells || !history->changes) {
        step_history_destroy(history);
        return FAIL_NO_MEMORY(error);
    }
    return true;
}

void step_history_destroy(StepHistory *history) {
    free(history->cells);
    free(history->changes);
    search_record_destroy(&history->search);
    *history = (StepHistory){0};
}

static Change *change_at(const StepHistory *history, uint64_t index) {
    return &history->changes[index % STEP_HISTORY_LENGTH];
}

// Swaps a cell's mark with the change's, which either does the change or undoes it.
static void exchange(StepHistory *history, uint64_t number) {
    Change *change = change_at(history, number);
    const CellMark replaced = history->cells[change->index];
    history->cells[change->index] = change->other;
    history->counts[replaced.mark]--;
    history->counts[change->other.mark]++;
    change->other = replaced;
    if (history->search.cells) {
        search_record_exchange(&history->search, number, change->index);
    }
    if (change->wall != NO_DIRECTION) {
        history->listener.on_wall(history->listener.context, change->index, change->wall);
    }
}

static uint8_t shade_of(const StepHistory *history, uint64_t value) {
    if (history->values == VALUE_DISTANCE) {
        return (uint8_t)(value < history->furthest ? value * UINT8_MAX / history->furthest
                                                   : UINT8_MAX);
    }
    return (uint8_t)(history->values == VALUE_SET ? random_mix(value) : value);
}

void step_history_apply(StepHistory *history, Step step) {
    assert(history->shown == history->recorded);
    const uint64_t number = history->recorded++;
    *change_at(history, number) = (Change){step.index,
                                           {step.mark, shade_of(history, step.value)},
                                           step.wall == WALL_UNCHANGED ? NO_DIRECTION : step.side,
                                           step.follows};
    if (history->search.cells) {
        search_record_prepare(&history->search, number, step);
    }
    exchange(history, number);
    history->shown = history->recorded;
}

static bool find_turn_start(const StepHistory *history, uint64_t *start) {
    for (uint64_t index = history->shown;
         index > 0 && history->recorded - index < STEP_HISTORY_LENGTH; index--) {
        if (index == 1 || !change_at(history, index - 1)->follows) {
            *start = index - 1;
            return true;
        }
    }
    return false;
}

bool step_history_can_undo(const StepHistory *history) {
    uint64_t start = 0;
    return find_turn_start(history, &start);
}

bool step_history_undo(StepHistory *history) {
    uint64_t start = 0;
    if (!find_turn_start(history, &start)) {
        return false;
    }
    start = history->by_steps ? history->shown - 1 : start;
    while (history->shown > start) {
        exchange(history, --history->shown);
    }
    return true;
}

bool step_history_redo(StepHistory *history) {
    if (history->shown == history->recorded) {
        return false;
    }
    do {
        exchange(history, history->shown++);
    } while (!history->by_steps && history->shown < history->recorded &&
             change_at(history, history->shown)->follows);
    return true;
}

bool step_history_current(const StepHistory *history, CellIndex *index) {
    uint64_t start = 0;
    if (!find_turn_start(history, &start)) {
        return false;
    }
    *index = change_at(history, start)->index;
    return true;
}

uint64_t step_history_visited(const StepHistory *history) {
    return history->counts[MARK_VISITED] + history->counts[MARK_ABANDONED];
}
