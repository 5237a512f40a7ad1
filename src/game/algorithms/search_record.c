#include "game/algorithms/search_record.h"

#include "base/memory.h"

#include <stdlib.h>

bool search_record_create(SearchRecord *record, const Maze *maze, const Explanation *explanation,
                          size_t ring_length, Error *error) {
    *record = (SearchRecord){
        .maze = maze,
        .explanation = explanation,
        .cells = memory_zeroed((uint64_t)maze->index_count, sizeof(CellRecord)),
        .waiting = memory_zeroed((uint64_t)maze->index_count, sizeof(CellIndex)),
        .changes = memory_zeroed(ring_length, sizeof(RecordChange)),
        .ring_length = ring_length,
    };
    if (!record->cells || !record->waiting || !record->changes) {
        search_record_destroy(record);
        return FAIL_NO_MEMORY(error);
    }
    return true;
}

void search_record_destroy(SearchRecord *record) {
    free(record->cells);
    free(record->waiting);
    free(record->changes);
    *record = (SearchRecord){0};
}

static StepKind kind_of(Step step, CellRecord before) {
    const bool is_root = step.back == NO_DIRECTION;
    if (step.mark == MARK_ABANDONED) {
        return STEP_LEAVE;
    }
    if (step.mark == MARK_VISITED) {
        return before.status == CELL_VISITED ? STEP_REVISIT : is_root ? STEP_START : STEP_VISIT;
    }
    if (before.status == CELL_WAITING) {
        return step.rank <= before.rank ? STEP_REQUEUE : STEP_KEEP;
    }
    return is_root ? STEP_SEED : STEP_QUEUE;
}

// A solver with no queue has no use for costs, so they are added up here.
static uint32_t cost_of(const SearchRecord *record, Step step) {
    const Maze *maze = record->maze;
    if (record->explanation->agenda == AGENDA_QUEUE) {
        return step.value;
    }
    return step.back == NO_DIRECTION ? 0
                                     : record->cells[maze_next(maze, step.index, step.back)].cost +
                                           maze_cost(maze, step.index);
}

void search_record_prepare(SearchRecord *record, uint64_t number, Step step) {
    CellRecord cell = record->cells[step.index];
    const StepKind kind = kind_of(step, cell);
    const bool visits = kind == STEP_START || kind == STEP_VISIT;
    if (kind != STEP_LEAVE && kind != STEP_REVISIT && kind != STEP_KEEP) {
        cell = (CellRecord){cost_of(record, step), step.rank, (uint32_t)number,
                            .status = (uint8_t)(visits ? CELL_VISITED : CELL_WAITING),
                            .back = step.back};
    }
    const uint32_t depth = record->latest.stack_depth + visits - (kind == STEP_LEAVE);
    record->changes[number % record->ring_length] =
        (RecordChange){cell, {step.index, kind, sign_onward((uint8_t)step.value), depth}};
}

void search_record_exchange(SearchRecord *record, uint64_t number, CellIndex index) {
    RecordChange *change = &record->changes[number % record->ring_length];
    CellRecord *cell = &record->cells[index];
    const RecordChange replaced = {*cell, record->latest};
    if (cell->status == CELL_WAITING) {
        const CellIndex last = record->waiting[--record->waiting_count];
        record->waiting[cell->slot] = last;
        record->cells[last].slot = cell->slot;
    }
    *cell = change->cell;
    if (cell->status == CELL_WAITING) {
        cell->slot = record->waiting_count;
        record->waiting[record->waiting_count++] = index;
    }
    record->latest = change->latest;
    *change = replaced;
}

uint32_t search_record_agenda_length(const SearchRecord *record) {
    return record->explanation->agenda == AGENDA_STACK ? record->latest.stack_depth
                                                       : record->waiting_count;
}

static CellIndex parent_of(const SearchRecord *record, CellIndex index) {
    const Direction back = record->cells[index].back;
    return back == NO_DIRECTION ? index : maze_next(record->maze, index, back);
}

static size_t list_stack(const SearchRecord *record, CellIndex *cells, size_t most) {
    const LatestStep latest = record->latest;
    CellIndex index = latest.kind == STEP_LEAVE ? parent_of(record, latest.index) : latest.index;
    size_t count = 0;
    for (; count < most && count < latest.stack_depth; index = parent_of(record, index)) {
        cells[count++] = index;
    }
    return count;
}

static bool goes_before(const SearchRecord *record, CellIndex first, CellIndex second) {
    const CellRecord *a = &record->cells[first];
    const CellRecord *b = &record->cells[second];
    return a->rank != b->rank ? a->rank < b->rank : a->arrival > b->arrival;
}

// An insertion sort that keeps only the first few.
static size_t list_queue(const SearchRecord *record, CellIndex *cells, size_t most) {
    size_t count = 0;
    for (uint32_t slot = 0; slot < record->waiting_count; slot++) {
        const CellIndex index = record->waiting[slot];
        size_t place = count;
        for (; place > 0 && goes_before(record, index, cells[place - 1]); place--) {
            if (place < most) {
                cells[place] = cells[place - 1];
            }
        }
        if (place < most) {
            cells[place] = index;
            count += count < most;
        }
    }
    return count;
}

size_t search_record_agenda(const SearchRecord *record, CellIndex *cells, size_t most) {
    return (record->explanation->agenda == AGENDA_STACK ? list_stack : list_queue)(record, cells,
                                                                                   most);
}
