#include "game/editing/undo_history.h"

#include "base/memory.h"

#include <string.h>

#define MOST_BYTES 256e6
#define SHARE_OF_MEMORY 0.125

static void keep_first(UndoHistory *history, size_t count) {
    while (history->count > count) {
        game_maze_release(history->versions[--history->count]);
    }
}

void undo_history_clear(UndoHistory *history) {
    keep_first(history, 0);
    history->current = 0;
}

bool undo_history_is_at(const UndoHistory *history, const GameMaze *maze) {
    return history->count > 0 && history->versions[history->current] == maze;
}

// A version has its passages, its other planes and a flow field, and shares its floor plan.
static size_t versions_that_fit(const GameMaze *version) {
    const Maze *maze = source_cells(version->open.source);
    const double bytes = (double)maze->index_count * (maze_is_lattice(maze) ? 1.25 : 2);
    const double budget = fmin(MOST_BYTES, SHARE_OF_MEMORY * (double)memory_installed_bytes());
    return (size_t)clamp_i64((int64_t)(budget / bytes), 2, MOST_UNDOS + 1);
}

void undo_history_add(UndoHistory *history, GameMaze *version) {
    keep_first(history, history->current + 1);
    while (history->count >= versions_that_fit(version)) {
        game_maze_release(history->versions[0]);
        history->count--;
        memmove(history->versions, history->versions + 1, history->count * sizeof(GameMaze *));
    }
    history->current = history->count++;
    history->versions[history->current] = game_maze_hold(version);
}

void undo_history_amend(UndoHistory *history, GameMaze *version) {
    assert(history->current + 1 == history->count);
    game_maze_release(history->versions[history->current]);
    history->versions[history->current] = game_maze_hold(version);
}

void undo_history_step(UndoHistory *history, int64_t steps) {
    assert(history->count > 0);
    history->current =
        (size_t)clamp_i64((int64_t)history->current + steps, 0, (int64_t)history->count - 1);
}
