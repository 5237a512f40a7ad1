// The state of drawing on a maze. game/editor_control.h works it.
#pragma once

#include "game/editing/edit_task.h"
#include "game/editing/stroke.h"
#include "game/editing/undo_history.h"

// What the pointer has done on the map.
typedef enum { PEN_TAP, PEN_DOWN, PEN_MOVE } PenAction;

typedef struct {
    bool is_open;
    bool route_was_shown; // before it was opened
    Tool tool;
    bool has_stroke;
    Stroke stroke;

    // A large maze is copied by one task at a time, and these wait their turn.
    EditTask *task;
    EditList edits;
    int64_t steps; // to redo; negative to undo

    bool has_changed_maze; // so any playback begins again once it is closed and idle
    bool amends;           // this stroke has made a version already, which its next one replaces
    UndoHistory history;   // of the current maze or the last, or else empty
} Editor;

static inline bool editor_is_busy(const Editor *editor) {
    return editor->task || editor->edits.count > 0 || editor->steps != 0;
}

static inline bool editor_can_undo(const Editor *editor, const GameMaze *maze) {
    return undo_history_is_at(&editor->history, maze) && editor->history.current > 0;
}

static inline bool editor_can_redo(const Editor *editor, const GameMaze *maze) {
    return undo_history_is_at(&editor->history, maze) &&
           editor->history.current + 1 < editor->history.count;
}

// Drops the stroke and the work in hand, which are for a maze that is being left.
void editor_interrupt(Editor *editor);
void editor_destroy(Editor *editor);
