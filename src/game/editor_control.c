#include "game/editor_control.h"

#include "game/animation_control.h"
#include "game/editing/standing_room.h"
#include "game/maze_switching.h"
#include "game/playback_control.h"

#define TOO_LARGE                                                                                  \
    "This maze is too large to draw on: it is never held in memory whole, only a part at a time. " \
    "Draw on a smaller one, or in an empty room"

bool editor_control_open(Game *game, Error *error) {
    Editor *editor = &game->editor;
    if (!source_is_in_memory(game_source(game))) {
        return FAIL(error, TOO_LARGE);
    }
    if (!editor->is_open) {
        editor->is_open = true;
        editor->route_was_shown = game->route_shown;
        editor->tool = TOOL_WALL;
    }
    game->route_shown = true;
    if (game->animation.replay) {
        animation_stop(&game->animation);
    }
    return true;
}

void editor_control_close(Game *game) {
    Editor *editor = &game->editor;
    if (editor->is_open) {
        editor->is_open = editor->has_stroke = false;
        game->route_shown &= editor->route_was_shown;
    }
}

bool editor_control_edit(Game *game, Edit edit, Error *error) {
    game->editor.amends = false;
    return edit_list_add(&game->editor.edits, edit, error);
}

bool editor_control_step(Game *game, bool redo, Error *error) {
    Editor *editor = &game->editor;
    if (!editor_is_busy(editor) &&
        !(redo ? editor_can_redo : editor_can_undo)(editor, game->maze)) {
        return FAIL(error, "There is nothing to %s", redo ? "redo" : "undo");
    }
    editor->steps += redo ? 1 : -1;
    editor->has_stroke = false;
    return true;
}

// An edit ends the run, and the next begins where the player stands. But whoever stood on the start
// moves with it, and whoever has reached a goal goes back to it.
static bool begin_run_in(const Game *game, Source *source, Run *run, Error *error) {
    const Walker *walker = &game->run.walker;
    const Ends *ends = &source->ends;
    const Cell old_start = game_source(game)->ends.start;
    Pose pose = walker->pose;
    pose.position = standing_room_near(source, pose.position);
    const bool starts_over =
        game->run.record.finished || ends_is_goal(ends, pose.position.cell) ||
        (cell_equal(run_cell(&game->run), old_start) && !cell_equal(old_start, ends->start));
    if (!run_create(run, source, starts_over ? ends->start : pose.position.cell, error)) {
        return false;
    }
    if (!starts_over) {
        walker_set_pose(&run->walker, pose);
        run->walker.velocity = walker->velocity;
        run->touring = game->run.touring;
    }
    return true;
}

// The maze as it was before any edit stays as the last maze, with its run. Undoing everything
// before walking on takes that run up again.
static bool enter_version(Game *game, GameMaze *version, Error *error) {
    const Cell stood = run_cell(&game->run);
    Run run;
    if (version == game->last_maze && !version->open.is_edited &&
        cell_equal(run_cell(&game->last_run), stood)) {
        run = game->last_run;
        run.touring = game->run.touring;
        game->last_maze = NULL;
    } else if (begin_run_in(game, version->open.source, &run, error)) {
        game_maze_hold(version);
    } else {
        return false;
    }
    playback_control_stop(game);
    game->editor.has_changed_maze = true;
    GameMaze *left = game_maze_hold(game->maze);
    if (left->open.is_edited) {
        run_destroy(&game->run);
        game_maze_release(game->maze);
    } else {
        maze_switching_keep_as_last(game);
    }
    game->maze = version;
    game->run = run;
    events_raise(&game->events, EVENT_MAZE_EDITED);
    if (!cell_equal(run_cell(&run), stood)) {
        events_raise(&game->events, EVENT_PLAYER_PLACED);
    }
    if (rules_have_things(left->rules)) {
        events_notify(&game->events, "A drawing has no gates or pursuer. Undo brings them back");
    }
    const bool ok = animation_control_follow_edit(game, left, error);
    game_maze_release(left);
    return ok;
}

static bool take_version(Game *game, Error *error) {
    Editor *editor = &game->editor;
    UndoHistory *history = &editor->history;
    GameMaze *version = NULL;
    const bool ok = edit_task_finish(editor->task, &version, error);
    editor->task = NULL;
    if (!version) {
        return ok;
    }
    if (!undo_history_is_at(history, game->maze)) {
        undo_history_clear(history);
        undo_history_add(history, game->maze);
    }
    version->lineage = game->maze->lineage;
    (editor->amends ? undo_history_amend : undo_history_add)(history, version);
    game_maze_release(version);
    const bool entered = enter_version(game, version, error);
    editor->amends = game->maze == version;
    return entered;
}

static bool take_steps(Game *game, Error *error) {
    Editor *editor = &game->editor;
    UndoHistory *history = &editor->history;
    if (!undo_history_is_at(history, game->maze)) {
        editor->steps = 0;
        return true;
    }
    undo_history_step(history, editor->steps);
    editor->steps = 0;
    editor->amends = false;
    return undo_history_is_at(history, game->maze) ||
           enter_version(game, history->versions[history->current], error);
}

static bool work(Game *game, Error *error) {
    Editor *editor = &game->editor;
    if (!editor->task && editor->edits.count > 0) {
        editor->task = edit_task_start(game->background, &game->maze->open, &editor->edits, error);
        if (!editor->task) {
            editor_interrupt(editor);
            return false;
        }
    }
    if (editor->task && edit_task_is_done(editor->task, game->options.lockstep) &&
        !take_version(game, error)) {
        return FAIL_AGAIN(error, "The maze could not be changed: %s", error->message);
    }
    return editor->task || editor->edits.count > 0 || editor->steps == 0 || take_steps(game, error);
}

bool editor_control_draw(Game *game, PenAction action, Position at, Error *error) {
    Editor *editor = &game->editor;
    if (!editor->is_open || !source_is_in_memory(game_source(game))) {
        return true;
    }
    if (action == PEN_MOVE) {
        return !editor->has_stroke ||
               stroke_extend(&editor->stroke, game_source(game), at, &editor->edits, error);
    }
    // In a slow frame the stroke before may still be waiting, and must be undone on its own.
    if (!work(game, error)) {
        return false;
    }
    editor->amends = false;
    editor->has_stroke = action == PEN_DOWN;
    editor->stroke = stroke_begin(game_source(game), editor->tool, at);
    return action == PEN_DOWN ||
           stroke_tap(game_source(game), editor->tool, at, &editor->edits, error);
}

bool editor_control_advance(Game *game, Error *error) {
    Editor *editor = &game->editor;
    if (!undo_history_is_at(&editor->history, game->maze) &&
        !undo_history_is_at(&editor->history, game->last_maze)) {
        undo_history_clear(&editor->history);
    }
    if (game->events.happened[EVENT_MAZE_LOADED] && game->load_reason == LOAD_EMPTY_ROOM) {
        events_raise(&game->events, EVENT_EMPTY_ROOM_OPENED);
        return editor_control_open(game, error);
    }
    if (editor->is_open && !source_is_in_memory(game_source(game))) {
        editor_control_close(game);
        return FAIL(error, TOO_LARGE);
    }
    // Not in the frame of the last edit, whose event must be followed before that of a new run.
    if (editor->has_changed_maze && !editor->is_open && !editor_is_busy(editor) &&
        !game->events.happened[EVENT_MAZE_EDITED]) {
        editor->has_changed_maze = false;
        return playback_control_resume(game, error);
    }
    return work(game, error);
}
