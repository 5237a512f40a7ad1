#include "game/commands.h"

#include "game/animation_control.h"
#include "game/challenges/challenges.h"
#include "game/editor_control.h"
#include "game/loading/next_recipe.h"
#include "game/maze_switching.h"
#include "game/playback/playback.h"
#include "game/playback_control.h"
#include "game/things_control.h"

// Restarting, going on and restoring all put the route away, so that the run can count for a best
// time.
static bool restart(Game *game, Error *error) {
    game->route_shown = false;
    return maze_switching_restart(game, error);
}

static bool go_on_to_larger_maze(Game *game, Error *error) {
    const Recipe recipe = next_recipe_larger(&game->maze->open);
    game->route_shown = false;
    return maze_switching_generate(game, &recipe, LOAD_NEW_MAZE, error);
}

static bool go_on_to_new_maze(Game *game, Error *error) {
    const Recipe recipe = next_recipe_reseeded(&game->maze->open);
    return game->loader || maze_switching_generate(game, &recipe, LOAD_NEW_MAZE, error);
}

static bool carve_from(Game *game, Cell origin, Error *error) {
    const Recipe recipe = next_recipe_carved_from(&game->maze->open, origin);
    if (ends_is_goal(&game_source(game)->ends, origin)) {
        return FAIL(error,
                    "The carving begins at the start, which cannot share a cell with the goal");
    }
    return maze_switching_generate(game, &recipe, LOAD_MOVED_ORIGIN, error);
}

// The overlay looks each cell of the trail up in a stored plan.
static bool check_trail(const FloorPlan *plan, const Trail *trail, Error *error) {
    for (size_t i = 0; i < trail->count; i++) {
        if (!room_kind_is_cell(plan_room_kind(plan, trail->cells[i]))) {
            return FAIL(error, "its trail leaves the maze");
        }
    }
    return true;
}

static bool check_chalk(const Source *source, const ChalkMarks *chalk, Error *error) {
    bool ok = true;
    for (size_t i = 0; ok && i < chalk->count; i++) {
        ok = source_check_cell(source, chalk->items[i].at.cell, "a chalk mark", error);
    }
    return ok;
}

static bool restore_run(Game *game, const RunSnapshot *snapshot, Error *error) {
    Run run;
    if (!check_trail(game_source(game)->plan, &snapshot->record.trail, error) ||
        !check_chalk(game_source(game), &snapshot->record.chalk, error) ||
        !run_restore(&run, game_source(game), snapshot, error)) {
        return false;
    }
    playback_control_stop(game);
    run_destroy(&game->run);
    game->run = run;
    game->route_shown = false;
    events_raise(&game->events, EVENT_PLAYER_PLACED);
    return things_control_join(game, error);
}

static bool jump(Game *game, Cell cell, Error *error) {
    if (!things_control_check_jump(game, cell, error) || !run_jump(&game->run, cell, error)) {
        return false;
    }
    playback_control_interrupt(game);
    events_raise(&game->events, EVENT_PLAYER_PLACED);
    return true;
}

static bool load_with(Game *game, Rules rules) {
    game->load_rules = rules;
    return true;
}

// In a drawing this is one more edit, which can be undone.
static bool move_end(Game *game, MovedEnds moved, Error *error) {
    if (!maze_switching_check_ends(game, moved, error)) {
        return false;
    }
    if (!game->maze->open.is_edited) {
        return maze_switching_move_ends(game, moved, error);
    }
    // Whoever stands on the start moves with it.
    return moved.has_to
               ? editor_control_edit(game, (Edit){EDIT_MOVE_GOAL, .cell = moved.to}, error)
               : jump(game, game_source(game)->ends.start, error) &&
                     editor_control_edit(game, (Edit){EDIT_MOVE_START, .cell = moved.from}, error);
}

static bool open_lesson(Game *game, const Lesson *lesson, Error *error) {
    OpenMaze maze;
    if (!lesson_open_maze(lesson, &maze, error) || !maze_switching_enter(game, &maze, error)) {
        return false;
    }
    editor_control_close(game);
    game->route_shown = false;
    return animation_control_teach(game, lesson, error);
}

static bool control_playback(Game *game, GameCommand command, Error *error) {
    if (command.kind == GAME_PAUSE) {
        playback_toggle_pause(game->playback);
    } else if (command.kind == GAME_STEP_ON) {
        playback_step(game->playback);
    } else if (command.kind == GAME_CHANGE_SPEED) {
        playback_change_speed(game->playback, command.number);
    }
    return command.kind != GAME_STEP_BACK || playback_control_go_back(game, error);
}

static bool set_ghost(Game *game, const Ghost *ghost, Error *error) {
    Ghost copy;
    if (!ghost_fits(ghost, game_source(game))) {
        return FAIL(error, "The ghost of your best run is damaged, so it stays away");
    }
    if (!ghost_copy(ghost, &copy, error)) {
        return false;
    }
    ghost_destroy(&game->maze->ghost);
    game->maze->ghost = copy;
    return true;
}

GameCommand game_command_to_open(Challenge challenge) {
    return (GameCommand){GAME_OPEN_RECIPE, .recipe = challenge_recipe(challenge),
                         .rules = challenge_rules(challenge)};
}

bool game_execute(Game *game, GameCommand command, Error *error) {
    Run *run = &game->run;
    Animation *animation = &game->animation;
    if (command.kind >= GAME_PAUSE && command.kind <= GAME_CHANGE_SPEED &&
        game_playback_shown(game)) {
        return control_playback(game, command, error);
    }
    switch (command.kind) {
    case GAME_OPEN_RECIPE:
        return maze_switching_generate(game, &command.recipe, LOAD_NEW_MAZE, error) &&
               load_with(game, command.rules);
    case GAME_OPEN_EMPTY_ROOM:
        return maze_switching_await(
            game, maze_loader_empty_room(game->background, &command.recipe, error),
            LOAD_EMPTY_ROOM);
    case GAME_OPEN_FILE:
        return maze_switching_await(
            game, maze_loader_open_file(game->background, command.path, error), LOAD_NEW_MAZE);
    case GAME_OPEN_SAVED_MAZE:
        return maze_switching_await(
                   game, maze_loader_open_saved(game->background, command.saved_maze, error),
                   LOAD_SAVED_MAZE) &&
               load_with(game, command.saved_maze->rules);
    case GAME_NEW_MAZE:
        return go_on_to_new_maze(game, error);
    case GAME_LARGER_MAZE:
        return go_on_to_larger_maze(game, error);
    case GAME_MOVE_START:
        return move_end(game, (MovedEnds){.has_from = true, .from = command.cell}, error);
    case GAME_MOVE_GOAL:
        return move_end(game, (MovedEnds){.has_to = true, .to = command.cell}, error);
    case GAME_CARVE_FROM:
        return carve_from(game, command.cell, error);
    case GAME_CANCEL_LOADING:
        maze_switching_cancel(game);
        break;
    case GAME_LAST_MAZE:
        return maze_switching_go_back(game, error);
    case GAME_FORGET_LAST_MAZE:
        maze_switching_forget_last(game);
        break;
    case GAME_OPEN_EDITOR:
        return editor_control_open(game, error);
    case GAME_CLOSE_EDITOR:
        editor_control_close(game);
        break;
    case GAME_CHOOSE_TOOL:
        game->editor.tool = command.tool;
        break;
    case GAME_DRAW:
        return editor_control_draw(game, command.pen.action, command.pen.at, error);
    case GAME_UNDO:
    case GAME_REDO:
        return editor_control_step(game, command.kind == GAME_REDO, error);
    case GAME_RESTART:
        return restart(game, error);
    case GAME_RESTORE_RUN:
        return restore_run(game, command.snapshot, error);
    case GAME_JUMP:
        return jump(game, command.cell, error);
    case GAME_CHALK:
        return things_control_chalk(game, error);
    case GAME_TOGGLE_ROUTE:
        game->route_shown = !game->route_shown;
        break;
    case GAME_TOGGLE_TOUR:
        playback_control_interrupt(game);
        run->touring = !run->touring;
        break;
    case GAME_DISMISS_RESULT:
        run->result.dismissed = run->record.finished;
        break;
    case GAME_SET_GHOST:
        return set_ghost(game, command.ghost, error);
    case GAME_SET_TIME_TO_BEAT:
        run->result.timed = true;
        run->result.time_to_beat = command.number;
        break;
    case GAME_WATCH:
        return animation_control_toggle(game, command.solver, error);
    case GAME_RACE:
        return animation_control_race(game, command.solver, command.rivals, error);
    case GAME_OPEN_LESSON:
        return open_lesson(game, command.lesson, error);
    case GAME_TOGGLE_NUMBERS:
        return animation_control_toggle_numbers(game, error);
    case GAME_PAUSE:
        animation->paused = !animation->paused;
        break;
    case GAME_STEP_ON:
    case GAME_STEP_BACK:
        animation_control_step(game, command.kind == GAME_STEP_ON);
        break;
    case GAME_CHANGE_SPEED:
        animation_change_speed(animation, command.number);
        break;
    case GAME_HURRY:
        animation->watchable_rate *= command.number;
        break;
    }
    return true;
}
