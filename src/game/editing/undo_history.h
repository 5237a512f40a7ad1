// The versions of a maze that is being drawn on, one for each stroke. Each is a whole maze with its
// routes, so undoing takes no work, and undoing everything gives back the first with its ID.
#pragma once

#include "game/game_maze.h"

enum { MOST_UNDOS = 1000 }; // fewer in a large maze: see undo_history_add()

typedef struct {
    GameMaze *versions[MOST_UNDOS + 1]; // oldest first
    size_t count, current;
} UndoHistory;

void undo_history_clear(UndoHistory *history);

// Whether `maze`, which may be NULL, is its current version.
bool undo_history_is_at(const UndoHistory *history, const GameMaze *maze);

// Makes `version` the current one, and forgets what could be redone. The oldest go once they would
// fill 256 MB or an eighth of memory, but the last stroke can always be undone.
void undo_history_add(UndoHistory *history, GameMaze *version);

// Puts `version` in place of the current one, as a stroke goes on.
void undo_history_amend(UndoHistory *history, GameMaze *version);

// Goes back or forward by up to that many strokes.
void undo_history_step(UndoHistory *history, int64_t steps);
