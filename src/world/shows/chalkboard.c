#include "world/shows/chalkboard.h"

#include "base/memory.h"
#include "base/random.h"

#include <stdlib.h>

bool chalkboard_create(Chalkboard *board, const Maze *maze, ValueKind values, WallKeeper keeper,
                       Error *error) {
    *board = (Chalkboard){
        .cells = memory_zeroed((uint64_t)maze->spot_count, sizeof(Chalk)),
        .history = memory_zeroed(CHALKBOARD_HISTORY, sizeof(Change)),
        .values = values,
        .keeper = keeper,
        .shade_cycle = 3 * (uint64_t)(maze->area.width + maze->area.height),
    };
    if (!board->cells || !board->history) {
        chalkboard_destroy(board);
        return FAIL_NO_MEMORY(error);
    }
    return true;
}

void chalkboard_destroy(Chalkboard *board) {
    free(board->cells);
    free(board->history);
    *board = (Chalkboard){0};
}

static Change *change_at(const Chalkboard *board, uint64_t index) {
    return &board->history[index % CHALKBOARD_HISTORY];
}

// Doing and undoing are the same exchange.
static void exchange(Chalkboard *board, Change *change) {
    const Chalk replaced = board->cells[change->spot];
    board->cells[change->spot] = change->other;
    board->counts[replaced.mark]--;
    board->counts[change->other.mark]++;
    change->other = replaced;
    if (change->wall != NO_DIRECTION) {
        board->keeper.on_wall(board->keeper.context, change->spot, change->wall);
    }
}

static uint8_t shade_of(const Chalkboard *board, uint64_t value) {
    if (board->values == VALUE_DISTANCE) {
        return (uint8_t)(value * 256 / board->shade_cycle);
    }
    return (uint8_t)(board->values == VALUE_SET ? random_mix(value) : value);
}

void chalkboard_apply(Chalkboard *board, Step step) {
    Change *change = change_at(board, board->recorded++);
    *change = (Change){step.spot,
                       {step.mark, shade_of(board, step.value)},
                       step.wall == WALL_UNCHANGED ? NO_DIRECTION : step.side,
                       step.follows};
    exchange(board, change);
    board->shown = board->recorded;
}

static bool find_turn_start(const Chalkboard *board, uint64_t *start) {
    for (uint64_t index = board->shown; index > 0 && board->recorded - index < CHALKBOARD_HISTORY;
         index--) {
        if (!change_at(board, index - 1)->follows) {
            *start = index - 1;
            return true;
        }
    }
    return false;
}

bool chalkboard_undo(Chalkboard *board) {
    uint64_t start = 0;
    if (!find_turn_start(board, &start)) {
        return false;
    }
    while (board->shown > start) {
        exchange(board, change_at(board, --board->shown));
    }
    return true;
}

bool chalkboard_redo(Chalkboard *board) {
    if (board->shown == board->recorded) {
        return false;
    }
    do {
        exchange(board, change_at(board, board->shown++));
    } while (board->shown < board->recorded && change_at(board, board->shown)->follows);
    return true;
}

bool chalkboard_current(const Chalkboard *board, Spot *spot) {
    uint64_t start = 0;
    if (!find_turn_start(board, &start)) {
        return false;
    }
    *spot = change_at(board, start)->spot;
    return true;
}

uint64_t chalkboard_visited(const Chalkboard *board) {
    return board->counts[MARK_VISITED] + board->counts[MARK_ABANDONED];
}
