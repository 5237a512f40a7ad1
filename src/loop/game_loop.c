#include "loop/game_loop.h"

#include "game/update.h"
#include "scene/compose.h"

#include <string.h>

#define LONGEST_FRAME 0.25 // after a stall the game resumes, rather than racing to catch up

bool game_loop_create(GameLoop *loop, OpenMaze *maze, LoopOptions options, int32_t threads,
                      Error *error) {
    memset(loop, 0, sizeof *loop);
    loop->settings = settings_default();
    if (!game_create(&loop->game, maze, options.game, error) ||
        !scene_create(&loop->scene, threads, error)) {
        return false;
    }
    loop->view = view_create(&loop->game, options.view, loop->settings.view);
    ui_create(&loop->ui,
              (UiContext){&loop->game, &loop->view, &loop->scene, .settings = &loop->settings});
    loop->ui.hud.hidden = options.no_hud;
    loop->ui.hud.hints_left = options.opening_hints ? OPENING_HINT_SECONDS : 0;
    return true;
}

void game_loop_destroy(GameLoop *loop) {
    scene_destroy(&loop->scene);
    game_destroy(&loop->game);
}

static void refresh(GameLoop *loop) {
    loop->view.settings = loop->settings.view;
    view_set_framing(&loop->view, ui_lay_out(&loop->ui));
    ui_refresh(&loop->ui);
}

static void carry_out_commands(GameLoop *loop) {
    UiCommands *commands = &loop->ui.commands;
    for (size_t i = 0; i < commands->count; i++) {
        dispatch(loop, commands->items[i]);
    }
    commands->count = 0;
    if (!loop->view.map_shown) {
        dispatch_to_game(loop, (GameCommand){.kind = GAME_CLOSE_EDITOR}); // it is a mode of the map
    }
    refresh(loop);
}

// Each event's commands are carried out before the next is read, so that it meets their effect.
static Intent read_input(GameLoop *loop, const Devices *devices, double seconds) {
    Ui *ui = &loop->ui;
    if (devices->dropped) {
        menu_close(&ui->menu);
        dispatch_to_game(loop, (GameCommand){GAME_OPEN_FILE, .path = devices->dropped});
    }
    for (size_t i = 0; i < devices->event_count; i++) {
        if (i == 0) {
            refresh(loop);
        }
        input_router_take(&ui->router, &ui->menu, devices, &devices->events[i]);
        carry_out_commands(loop);
    }
    const Intent intent = input_router_read_held(&ui->router, &ui->menu, devices, seconds);
    carry_out_commands(loop);
    return intent;
}

// The full map would hide the result from a player who has walked there by it.
static void on_goal_reached(GameLoop *loop) {
    const Game *game = &loop->game;
    if (loop->view.map_shown && !game->run.record.helped && !game->run.record.took_shortcut &&
        !game->editor.is_open) {
        view_show_map(&loop->view, false);
    }
    if (challenge_is_last_level(game_challenge(game))) {
        dispatch(loop, (UiCommand){.kind = COMMAND_ASCEND});
    }
}

bool game_loop_advance(GameLoop *loop, const Devices *devices, Screen screen, double seconds,
                       Error *error) {
    Game *game = &loop->game;
    View *view = &loop->view;
    Ui *ui = &loop->ui;
    loop->requests.count = 0;
    seconds = fmin(seconds, LONGEST_FRAME);

    ui_begin_frame(ui, screen, &devices->layout);
    const Intent intent = read_input(loop, devices, seconds);
    seconds = menu_is_open(&ui->menu) ? 0 : seconds;

    if (!view_advance(view, game, intent, seconds, error) ||
        !game_advance(game, view_intent_for_player(view, intent), view_audience(view, game),
                      seconds, error)) {
        return false;
    }

    loop->events = game_take_events(game);
    view_follow_events(view, game, &loop->events);
    if (loop->events.happened[EVENT_GOAL_REACHED]) {
        on_goal_reached(loop);
    }
    hud_state_advance(&ui->hud, ui->hud.help_shown ? 0 : seconds, game->run.record.seconds > 0);
    if (loop->events.happened[EVENT_RUN_CHANGED] && ui->menu.page == PAGE_CELL) {
        menu_close(&ui->menu); // its cell was in the maze that has gone
    }
    if (loop->events.happened[EVENT_NOTICE]) {
        ui_notify(ui, loop->events.notice);
    }
    return true;
}

bool game_loop_compose(GameLoop *loop, Error *error) {
    const UiContext *context = &loop->ui.context;
    refresh(loop);
    if (!scene_compose(&loop->scene, &loop->game, &loop->view,
                       context->has_highlight ? &context->highlight : NULL, error)) {
        return false;
    }
    ui_paint(&loop->ui);
    return true;
}

// The world always has something moving in it, but the menu and the map can stand still.
bool game_loop_is_still(const GameLoop *loop) {
    const Game *game = &loop->game;
    const HudState *hud = &loop->ui.hud;
    const bool map_is_still = loop->view.map_shown && game_is_still(game) &&
                              hud->notice_count == 0 && !hud->statistics_shown;
    return (menu_is_open(&loop->ui.menu) || map_is_still) && !game->loader &&
           !game->maze->route_task;
}
