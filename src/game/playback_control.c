#include "game/playback_control.h"

#include "game/playback/playback.h"

void playback_control_stop(Game *game) {
    if (game->playback) {
        game->playback_speed = game->playback->speed;
        playback_destroy(game->playback);
        game->playback = NULL;
    }
}

static bool is_wanted(const Game *game) {
    return game->options.mouse || game->maze->given_route;
}

static bool check_maze(const Game *game, Error *error) {
    if (rules_have_things(game->maze->rules)) {
        return FAIL(error, "a mouse or a route knows nothing of gates and pursuers");
    }
    return !game->options.mouse || mouse_check_maze(game_source(game), error);
}

static bool start(Game *game, Error *error) {
    const GameMaze *maze = game->maze;
    playback_control_stop(game);
    if (!is_wanted(game)) {
        return true;
    }
    if (!check_maze(game, error)) {
        return false;
    }
    if (game->options.mouse) {
        MouseOptions options = *game->options.mouse;
        options.can_be_reset = !game->options.lockstep;
        game->playback = playback_of_mouse(maze->open.source, maze->open.name, options, error);
    } else {
        game->playback = playback_of_route(maze->open.source, maze->given_route, error);
    }
    if (!game->playback) {
        return false;
    }
    game->playback_count++;
    playback_change_speed(game->playback, game->playback_speed);
    return run_carry(&game->run, leg_pose(&game->playback->leg, 0), 0, &game->events, error);
}

bool playback_control_begin(Game *game, Error *error) {
    GameMaze *maze = game->maze;
    game->playback_speed = game->options.speed;
    if (game->options.route_path) {
        maze->given_route = given_route_read(game->options.route_path, maze->open.source, error);
        if (!maze->given_route) {
            return false;
        }
    }
    return start(game, error) || FAIL_AGAIN(error, "%s: %s", maze->open.name, error->message);
}

void playback_control_restart(Game *game) {
    Error problem;
    if (!start(game, &problem)) {
        events_notify(&game->events, problem.message);
    }
}

static bool start_in_new_run(Game *game, Error *error) {
    Run run;
    if (!run_create(&run, game_source(game), game_source(game)->ends.start, error)) {
        return false;
    }
    run_destroy(&game->run);
    game->run = run;
    events_raise(&game->events, EVENT_PLAYER_PLACED);
    events_raise(&game->events, EVENT_RUN_CHANGED);
    return start(game, error);
}

bool playback_control_go_back(Game *game, Error *error) {
    Playback *playback = game->playback;
    if (!playback->mouse.session || playback->is_over) {
        return start_in_new_run(game, error);
    }
    playback->mouse.session->mouse.reset_pressed = true;
    return true;
}

bool playback_control_resume(Game *game, Error *error) {
    Error unused; // the player was told on entering the maze
    return !is_wanted(game) || !check_maze(game, &unused) || start_in_new_run(game, error);
}

void playback_control_interrupt(Game *game) {
    if (playback_is_running(game->playback)) {
        playback_control_stop(game);
    }
}

bool playback_control_advance(Game *game, double seconds, Error *error) {
    const bool is_carved = game_walls(game) == game_source(game);
    if (is_carved) {
        walker_change_source(&game->run.walker, game_source(game));
    }
    return !is_carved || playback_advance(game->playback, &game->run, seconds,
                                          game->options.lockstep, &game->events, error);
}
