#include "world/game.h"

#include "base/player_message.h"
#include "world/shows/show.h"
#include "world/tour.h"
#include "world/travel.h"

#include <stdio.h>

#define LONGEST_FRAME 0.25 // after a stall the game resumes, rather than racing to catch up
#define TURN_SPEED 2.3f    // radians a second
#define NOTICE_SECONDS 5.0
#define OPENING_HELP_SECONDS 12.0
#define FASTEST_TOUR 1000.0

enum {
    BACKGROUND_THREADS = 5, // an animation, a new maze, a picture, and the surveys of two mazes
    MOVES_TO_LEAVE_THE_GOAL = 3,
};

void game_notify(Game *game, const char *text) {
    snprintf(game->notice, sizeof game->notice, "%s", player_message(text).text);
    game->notice_until = game->seconds + NOTICE_SECONDS;
}

bool game_create(Game *game, OpenMaze *maze, GameOptions options, Error *error) {
    *game = (Game){
        .options = options,
        .settings = settings_default(),
        .camera = options.camera == CAMERA_MAP ? CAMERA_WALK : options.camera,
        .map_shown = options.camera == CAMERA_MAP,
        .minimap_shown = !options.no_minimap,
        .solution_shown = options.solution,
        .map_focus.zoom = (int32_t)min_i64(options.map_zoom, map_closest_zoom(maze->source)),
        .touring = options.tour,
        .opening_help_until = options.opening_help ? OPENING_HELP_SECONDS : 0,
        .background = pool_create(BACKGROUND_THREADS, error),
    };
    const Cell from = options.has_at ? options.at : maze->source->ends.start;
    if (!game->background || !source_check_floor(maze->source, from, "--at", error)) {
        open_maze_close(maze);
        return false;
    }
    game->visit = visit_create(maze, from, game->background, error);
    if (!game->visit) {
        return false;
    }
    game->visit->opening =
        options.has_at || options.has_facing || options.tour ? OPENED_BY_OPTIONS : OPENED_AFRESH;
    Walker *walker = &game->visit->walker;
    if (options.has_facing) {
        walker->pose.facing = glm_rad((float)fmod(options.facing_degrees, 360));
        walker->earlier = walker->pose;
    }
    rig_reset(game);
    travel_raise_walls(game);
    return show_begin(game, error);
}

void game_destroy(Game *game) {
    animation_stop(&game->animation);
    travel_cancel(game);
    visit_destroy(game->visit);
    visit_destroy(game->last_visit);
    pool_destroy(game->background);
    rebuilt_masks_destroy(game->masks);
}

static bool gives_something_to_watch(Action action) {
    return action == ACTION_CAMERA || action == ACTION_CARVE ||
           (action >= ACTION_SOLVER && action <= ACTION_LAST_SOLVER);
}

void game_act(Game *game, Action action) {
    game->visit->reviewed |= game->visit->finished && gives_something_to_watch(action);
    switch (action) {
    case ACTION_SOLUTION:
        game->solution_shown = !game->solution_shown;
        break;
    case ACTION_TRAIL:
        game->trail_shown = !game->trail_shown;
        break;
    case ACTION_MINIMAP:
        game->minimap_shown = !game->minimap_shown;
        break;
    case ACTION_MAP:
        game->map_shown = !game->map_shown;
        game->map_focus.panned = false;
        break;
    case ACTION_CAMERA:
        rig_cycle(game);
        game->risen_for_carving = false;
        break;
    case ACTION_NEW_MAZE:
        travel_to_new_seed(game);
        break;
    case ACTION_LAST_MAZE:
        travel_back(game);
        break;
    case ACTION_CONFIRM:
        if (game->visit->finished) {
            travel_to_larger_maze(game);
        }
        break;
    case ACTION_HELP:
        game->help_shown = !game->help_shown;
        game->opening_help_until = 0;
        break;
    case ACTION_STATISTICS:
        game->statistics_shown = !game->statistics_shown;
        break;
    default:
        show_act(game, action);
    }
}

static bool step_by_controls(Walker *walker, const Controls *controls, Error *error) {
    const Point ahead = facing_direction(walker->pose.facing);
    const Point wish =
        point_along(point_scale(ahead, controls_axis(controls, ACTION_BACKWARD, ACTION_FORWARD)),
                    (Point){-ahead.y, ahead.x}, controls_axis(controls, ACTION_LEFT, ACTION_RIGHT));
    const float speed = controls->held[ACTION_RUN] ? RUN_SPEED : WALK_SPEED;
    const float turn = controls_axis(controls, ACTION_TURN_LEFT, ACTION_TURN_RIGHT) * TURN_SPEED;
    return walker_step(walker, point_scale(wish, speed / fmaxf(point_length(wish), 1)),
                       turn * (float)STEP_SECONDS, error);
}

static bool simulate(Game *game, const Controls *controls, double seconds, Error *error) {
    Visit *visit = game->visit;
    for (Action action = ACTION_FORWARD; action <= ACTION_RIGHT; action++) {
        game->touring &= !controls->held[action];
    }
    walker_change_source(&visit->walker, game_walls(game));
    visit->helped |= !visit->finished && visit->seconds > 0 &&
                     (game->solution_shown || game->touring || game->animation.solver);
    const uint64_t moves_before = visit->walker.moves;
    const bool walls_missing = !visit->finished && game_walls(game) != visit_source(visit) &&
                               visit->maze.recipe.generator->traits & BUILDS_WALLS;
    walker_look(&visit->walker, controls->turn, game->camera == CAMERA_WALK ? controls->tilt : 0);
    game->unsimulated += seconds * (game->touring ? fmin(game->options.speed, FASTEST_TOUR) : 1);
    // The allowance keeps rounding from giving one frame a step too few, and the next one too many.
    const int64_t steps = (int64_t)(game->unsimulated / STEP_SECONDS + 1e-6);
    game->unsimulated -= (double)steps * STEP_SECONDS;
    for (int64_t i = 0; i < steps; i++) {
        if (!(game->touring ? tour_step(&visit->walker, error)
                            : step_by_controls(&visit->walker, controls, error))) {
            return false;
        }
        visit->took_shortcut |= walls_missing && visit->walker.moves > moves_before;
        if (!visit_keep_score(visit, error)) {
            return false;
        }
    }
    return true;
}

bool game_advance(Game *game, const Controls *controls, double seconds, Error *error) {
    seconds = fmin(seconds, LONGEST_FRAME);
    game->seconds += seconds;
    rise_advance(&game->rise, seconds);
    for (size_t i = 0; i < controls->pressed_count; i++) {
        game_act(game, controls->pressed[i]);
    }
    if (controls->dropped) {
        travel_to_file(game, controls->dropped);
    }
    travel_advance(game);
    if (!rig_advance(game, controls, seconds, error)) {
        return false;
    }
    // The maze can still be walked without either of these.
    Error setback;
    if (!visit_poll_survey(game->visit, game->options.lockstep, &setback) ||
        !show_advance(game, seconds, &setback)) {
        game_notify(game, setback.message);
    }
    return simulate(game, rig_is_flying(game) ? &(Controls){0} : controls, seconds, error);
}

Source *game_walls(const Game *game) {
    const Animation *animation = &game->animation;
    return animation->replay && !animation->finished ? &animation->replay->source
                                                     : visit_source(game->visit);
}

Pose game_pose(const Game *game) {
    return walker_pose_between(&game->visit->walker, (float)(game->unsimulated / STEP_SECONDS));
}

bool game_shows_solved_screen(const Game *game) {
    const Visit *visit = game->visit;
    return visit->finished && !visit->reviewed && !game->map_shown && !game->help_shown &&
           visit->walker.moves < visit->walked.moves + MOVES_TO_LEAVE_THE_GOAL;
}

bool game_shows_minimap(const Game *game) {
    return game->minimap_shown && !game->help_shown && !game_shows_solved_screen(game);
}

bool game_is_still(const Game *game) {
    const Animation *animation = &game->animation;
    const bool animating =
        animation->story && (animation->finished ? animation->ending < 1 : !animation->paused);
    return !animating && !game->touring && !game->statistics_shown &&
           game->seconds >= game->notice_until && point_length(game->visit->walker.velocity) == 0;
}
