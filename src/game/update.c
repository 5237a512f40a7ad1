#include "game/update.h"

#include "game/animation_control.h"
#include "game/editor_control.h"
#include "game/maze_switching.h"
#include "game/playback/playback.h"
#include "game/playback_control.h"
#include "game/things_control.h"
#include "sim/scoring.h"

// Each lane of a race keeps a thread for as long as it lasts, and all other work needs one more.
enum { BACKGROUND_THREADS = 1 + MOST_RIVALS + 1 };

bool game_create(Game *game, OpenMaze *maze, GameOptions options, Error *error) {
    *game = (Game){options, pool_create(BACKGROUND_THREADS, error), .route_shown = options.solution,
                   .numbers_shown = options.numbers};
    const Source *source = maze->source;
    Cell from = source->ends.start;
    if (!game->background ||
        (options.has_at &&
         !numbering_read(source->numbering, source_shape(source),
                         (WrittenCell){options.at, options.at_third}, "--at", &from, error)) ||
        !source_check_floor(source, from, "--at", error)) {
        open_maze_close(maze);
        return false;
    }
    GameMaze *first = game_maze_create(maze, options.rules, game->background, error);
    if (!first || !run_create(&game->run, first->open.source, from, error)) {
        game_maze_release(first);
        return false;
    }
    game->maze = first;
    game->run.touring = options.tour;
    game->run.placed_by_options = options.has_at || options.has_facing || options.tour;
    if (options.has_facing) {
        walker_set_pose(
            &game->run.walker,
            (Pose){{.cell = from}, glm_rad((float)fmod(options.facing_degrees, 360)), 0});
    }
    return playback_control_begin(game, error) && animation_control_begin(game, error);
}

void game_destroy(Game *game) {
    animation_stop(&game->animation);
    editor_destroy(&game->editor);
    playback_control_stop(game);
    maze_switching_cancel(game);
    maze_switching_forget_last(game);
    if (game->maze) {
        run_destroy(&game->run);
        game_maze_release(game->maze);
    }
    pool_destroy(game->background);
    rebuilt_masks_destroy(game->masks);
}

static bool follow_routes(Game *game, Error *error) {
    Run *run = &game->run;
    if (!game_maze_poll_routes(game->maze, game->options.lockstep, error)) {
        return false;
    }
    if (!game->maze->has_routes) {
        return true;
    }
    if (run->route == ROUTE_UNKNOWN) {
        run->route =
            source_reaches_goal(game_source(game), run_cell(run)) ? ROUTE_FOUND : ROUTE_NONE;
    }
    return !run->record.finished || run->result.has_best ||
           scoring_measure_best(run, game_source(game), error);
}

// A challenge is to be found out on foot, so any view from above is help there, as a carving is.
static RunConditions conditions_of(const Game *game, Audience audience) {
    const Challenge challenge = game_challenge(game);
    const bool strict = challenge_exists(challenge);
    // On a new run's first frame, the view is still that of the last.
    const bool from_above = audience.sees_from_above && !game->events.happened[EVENT_RUN_CHANGED];
    const bool carving = game_walls(game) != game_source(game);
    return (RunConditions){
        .walls = game_walls(game),
        .walls_are_final = !carving,
        .walls_missing = carving && game->maze->open.recipe.generator->traits & BUILDS_WALLS,
        .help_shown = game->route_shown || game->animation.solver ||
                      (strict && (from_above || game->animation.info || game->editor.is_open)),
        .is_strict = strict,
        .is_drawing = game->editor.is_open,
        .is_recorded = challenge.kind == CHALLENGE_DAILY,
        .tour_speed = game->options.speed,
    };
}

bool game_advance(Game *game, Intent intent, Audience audience, double seconds, Error *error) {
    maze_switching_poll(game);
    Error problem;
    if (!editor_control_advance(game, &problem)) {
        events_notify(&game->events, problem.message);
    }
    // The maze can still be walked without its routes or its animation.
    if (!follow_routes(game, &problem) ||
        !animation_control_advance(game, audience, seconds, &problem)) {
        events_notify(&game->events, problem.message);
    }
    if (playback_is_running(game->playback)) {
        return playback_control_advance(game, seconds, error);
    }
    // The run waits for its things, so that it goes the same however long they take.
    const bool waiting = game_maze_awaits_things(game->maze);
    const bool ok = things_control_join(game, error) &&
                    run_advance(&game->run, conditions_of(game, audience), intent,
                                waiting ? 0 : seconds, &game->events, error);
    things_control_announce(game);
    return ok;
}

Events game_take_events(Game *game) {
    const Events events = game->events;
    game->events = (Events){0};
    return events;
}
