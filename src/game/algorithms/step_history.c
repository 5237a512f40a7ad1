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
        .shade_cycle = 3 * (uint64_t)(maze->area.width + maze->area.height),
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
    *history = (StepHistory){0};
}

static Change *change_at(const StepHistory *history, uint64_t index) {
    return &history->changes[index % STEP_HISTORY_LENGTH];
}

// Swaps a cell's mark with the change's, which either does the change or undoes it.
static void exchange(StepHistory *history, Change *change) {
    const CellMark replaced = history->cells[change->index];
    history->cells[change->index] = change->other;
    history->counts[replaced.mark]--;
    history->counts[change->other.mark]++;
    change->other = replaced;
    if (change->wall != NO_DIRECTION) {
        history->listener.on_wall(history->listener.context, change->index, change->wall);
    }
}

static uint8_t shade_of(const StepHistory *history, uint64_t value) {
    if (history->values == VALUE_DISTANCE) {
        return (uint8_t)(value * 256 / history->shade_cycle);
    }
    return (uint8_t)(history->values == VALUE_SET ? random_mix(value) : value);
}

void step_history_apply(StepHistory *history, Step step) {
    assert(history->shown == history->recorded);
    Change *change = change_at(history, history->recorded++);
    *change = (Change){step.index,
                       {step.mark, shade_of(history, step.value)},
                       step.wall == WALL_UNCHANGED ? NO_DIRECTION : step.side,
                       step.follows};
    exchange(history, change);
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

bool step_history_undo(StepHistory *history) {
    uint64_t start = 0;
    if (!find_turn_start(history, &start)) {
        return false;
    }
    while (history->shown > start) {
        exchange(history, change_at(history, --history->shown));
    }
    return true;
}

bool step_history_redo(StepHistory *history) {
    if (history->shown == history->recorded) {
        return false;
    }
    do {
        exchange(history, change_at(history, history->shown++));
    } while (history->shown < history->recorded && change_at(history, history->shown)->follows);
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
