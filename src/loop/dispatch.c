#include "loop/dispatch.h"

#include "game/loading/next_recipe.h"
#include "ui/menu/challenge_pages.h"

void dispatch_to_game(GameLoop *loop, GameCommand command) {
    Error error;
    if (!game_execute(&loop->game, command, &error)) {
        ui_notify(&loop->ui, error.message);
    } else if (command.kind == GAME_JUMP || command.kind == GAME_RESTART) {
        view_show_map(&loop->view, false);
    } else if (command.kind == GAME_OPEN_EDITOR) {
        loop->view.map_shown = true;
    }
    // The view is used again before the frame's end, and its places are in the maze that has gone.
    if (loop->game.events.happened[EVENT_MAZE_CHANGED]) {
        view_follow_events(&loop->view, &loop->game, &loop->game.events);
    }
}

static void tell_game(GameLoop *loop, GameCommandKind kind) {
    dispatch_to_game(loop, (GameCommand){.kind = kind});
}

static void watch(GameLoop *loop, const Solver *solver) {
    tell_game(loop, GAME_DISMISS_RESULT);
    dispatch_to_game(loop, (GameCommand){GAME_WATCH, .solver = solver});
}

static void next_camera(GameLoop *loop) {
    View *view = &loop->view;
    tell_game(loop, GAME_DISMISS_RESULT);
    view_next_camera(view, &loop->game);
    hud_state_notify(&loop->ui.hud,
                     camera_table[view->map_shown ? CAMERA_MAP : view->rig.mode].introduction,
                     true);
}

// False unless it is one of the drawing mode's.
static bool act_in_editor(GameLoop *loop, Action action) {
    const Game *game = &loop->game;
    if (action == ACTION_DRAW) {
        tell_game(loop, game->editor.is_open ? GAME_CLOSE_EDITOR : GAME_OPEN_EDITOR);
    } else if (action >= ACTION_TOOL && action <= ACTION_LAST_TOOL) {
        dispatch_to_game(loop,
                         (GameCommand){GAME_CHOOSE_TOOL, .tool = (Tool)(action - ACTION_TOOL)});
    } else if (action == ACTION_UNDO || action == ACTION_REDO) {
        tell_game(loop, action == ACTION_UNDO ? GAME_UNDO : GAME_REDO);
    } else if (action == ACTION_EMPTY_ROOM) {
        dispatch_to_game(loop, (GameCommand){GAME_OPEN_EMPTY_ROOM,
                                             .recipe = next_recipe_empty(&game->maze->open)});
    } else {
        return false;
    }
    return true;
}

static void open_challenge_page(GameLoop *loop, MenuPage page) {
    menu_open(&loop->ui.menu);
    challenge_pages_turn_to(&loop->ui.menu, page);
}

static void go_on_from_goal(GameLoop *loop) {
    const Challenge challenge = game_challenge(&loop->game);
    if (challenge_is_last_level(challenge)) {
        open_challenge_page(loop, PAGE_JOURNEY);
    } else if (challenge.kind == CHALLENGE_LEVEL) {
        dispatch_to_game(loop,
                         game_command_to_open((Challenge){CHALLENGE_LEVEL, challenge.number + 1}));
    } else {
        tell_game(loop, challenge.kind == CHALLENGE_DAILY ? GAME_RESTART : GAME_LARGER_MAZE);
    }
}

// False for an action that is the app's.
static bool act(GameLoop *loop, Action action) {
    View *view = &loop->view;
    HudState *hud = &loop->ui.hud;
    switch (action) {
    case ACTION_SOLUTION:
        tell_game(loop, GAME_TOGGLE_ROUTE);
        break;
    case ACTION_TRAIL:
        view->trail_shown = !view->trail_shown;
        break;
    case ACTION_CHALK:
        tell_game(loop, GAME_CHALK);
        break;
    case ACTION_MINIMAP:
        view->minimap_shown = !view->minimap_shown;
        break;
    case ACTION_MAP:
        view_show_map(view, !view->map_shown);
        break;
    case ACTION_ZOOM_IN:
    case ACTION_ZOOM_OUT:
        view_zoom(view, &loop->game, action == ACTION_ZOOM_IN ? 1 : -1, NULL);
        break;
    case ACTION_FIND_PLAYER:
        view_find_player(view);
        break;
    case ACTION_STOREY_DOWN:
    case ACTION_STOREY_UP:
        view_page_map(view, &loop->game, action == ACTION_STOREY_UP ? 1 : -1);
        break;
    case ACTION_CAMERA:
        next_camera(loop);
        break;
    case ACTION_NEW_MAZE:
        tell_game(loop, GAME_NEW_MAZE);
        break;
    case ACTION_JOURNEY:
    case ACTION_DAILY:
        open_challenge_page(loop, action == ACTION_JOURNEY ? PAGE_JOURNEY : PAGE_DAILY);
        break;
    case ACTION_LAST_MAZE:
        tell_game(loop, GAME_LAST_MAZE);
        break;
    case ACTION_CONFIRM:
        if (loop->game.run.record.finished) {
            go_on_from_goal(loop);
        }
        break;
    case ACTION_CARVE:
        watch(loop, NULL);
        break;
    case ACTION_PAUSE:
        tell_game(loop, GAME_PAUSE);
        break;
    case ACTION_STEP_ON:
    case ACTION_STEP_BACK:
        tell_game(loop, action == ACTION_STEP_ON ? GAME_STEP_ON : GAME_STEP_BACK);
        break;
    case ACTION_FASTER:
    case ACTION_SLOWER:
        dispatch_to_game(
            loop, (GameCommand){GAME_CHANGE_SPEED, .number = action == ACTION_FASTER ? 2 : 0.5});
        break;
    case ACTION_NUMBERS:
        tell_game(loop, GAME_TOGGLE_NUMBERS);
        break;
    case ACTION_HELP:
        hud->help_shown = !hud->help_shown;
        hud->hints_left = 0;
        break;
    case ACTION_STATISTICS:
        hud->statistics_shown = !hud->statistics_shown;
        break;
    default:
        if (!action_solver(action)) {
            return act_in_editor(loop, action);
        }
        watch(loop, action_solver(action));
    }
    return true;
}

void dispatch(GameLoop *loop, UiCommand command) {
    Settings *settings = &loop->settings;
    switch (command.kind) {
    case COMMAND_ACTION:
        if (!act(loop, command.action)) {
            ui_commands_add(&loop->requests, command);
        }
        break;
    case COMMAND_GAME:
        dispatch_to_game(loop, command.game);
        break;
    case COMMAND_ZOOM:
        view_zoom(&loop->view, &loop->game, command.zoom.steps, &command.zoom.pixel);
        break;
    case COMMAND_PAN:
        view_pan_map(&loop->view, &loop->game, command.pixels);
        break;
    case COMMAND_ASCEND:
        tell_game(loop, GAME_DISMISS_RESULT);
        view_ascend(&loop->view);
        break;
    case COMMAND_CHANGE_SETTING:
        setting_set(command.change.setting, settings, command.change.value);
        if (command.change.setting == setting_at(SETTING_THEME)) {
            loop->view.theme = NULL;
        }
        break;
    case COMMAND_BIND_KEY:
        bindings_change(&settings->bindings, command.binding.action, command.binding.key);
        break;
    case COMMAND_RESET_KEYS:
        settings->bindings = bindings_default();
        break;
    default:
        ui_commands_add(&loop->requests, command);
    }
}
