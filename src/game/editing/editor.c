#include "game/editing/editor.h"

#include <stdlib.h>

void editor_interrupt(Editor *editor) {
    edit_task_abandon(editor->task);
    editor->task = NULL;
    editor->edits.count = 0;
    editor->steps = 0;
    editor->has_stroke = editor->amends = editor->has_changed_maze = false;
}

void editor_destroy(Editor *editor) {
    editor_interrupt(editor);
    undo_history_clear(&editor->history);
    free(editor->edits.items);
}
