#include "world/shows/show.h"

#define NO_CARVING "this maze came from a file with no recipe, so it has no carving to replay"

// Scores are for comparing, so those from another part of a huge maze must go.
static void keep_scores_comparable(Visit *visit, const Source *arena) {
    if (arena && !cell_equal(arena->ends.start, visit->scored_from)) {
        memset(visit->scores, 0, sizeof visit->scores);
        visit->scored_from = arena->ends.start;
    }
}

// With no solver it is the carving. Asking for what is already on show puts it away.
static void toggle_animation(Game *game, const Solver *solver) {
    const OpenMaze *maze = &game->visit->maze;
    const AnimationOptions options = {solver, solver ? NULL : &maze->recipe, game->options.speed,
                                      game->options.lockstep, visit_cell(game->visit)};
    Error error;
    game->solver_after_carving = NULL;
    if (game->animation.story && game->animation.solver == solver) {
        animation_stop(&game->animation);
    } else if (!solver && !maze->has_recipe) {
        game_notify(game, NO_CARVING);
    } else if (!animation_start(&game->animation, game->background, maze->source, options,
                                &error)) {
        game_notify(game, error.message);
    }
    keep_scores_comparable(game->visit, game->animation.arena);
}

// Before it is carved, a maze at eye level is the inside of one cell.
static void rise_for_carving(Game *game) {
    if (game->animation.replay && game->camera == CAMERA_WALK) {
        rig_change(game, CAMERA_OVERHEAD);
        game->risen_for_carving = true;
    }
}

bool show_begin(Game *game, Error *error) {
    const GameOptions options = game->options;
    // In a maze that is not in memory, a solver aims for where the route goes.
    if (options.solver && !visit_source(game->visit)->whole &&
        !visit_poll_survey(game->visit, true, error)) {
        return false;
    }
    if (options.carve) {
        toggle_animation(game, NULL);
        game->solver_after_carving = options.solver;
        if (!options.has_camera) {
            rise_for_carving(game);
            rig_reset(game);
        }
    } else if (options.solver) {
        toggle_animation(game, options.solver);
    }
    return !options.carve || game->visit->maze.has_recipe || FAIL(error, "--carve: " NO_CARVING);
}

static void control_animation(Animation *animation, Action action) {
    if (action == ACTION_PAUSE) {
        animation->paused = !animation->paused;
    } else if (action == ACTION_STEP_ON) {
        animation_step_on(animation);
    } else if (action == ACTION_STEP_BACK) {
        animation_step_back(animation);
    } else if (action == ACTION_FASTER || action == ACTION_SLOWER) {
        animation_change_speed(animation, action == ACTION_FASTER ? 2 : 0.5);
    }
}

void show_act(Game *game, Action action) {
    if (action == ACTION_CARVE) {
        toggle_animation(game, NULL);
        rise_for_carving(game);
    } else if (action >= ACTION_SOLVER && action <= ACTION_LAST_SOLVER &&
               action < ACTION_SOLVER + solver_names().count) {
        toggle_animation(game, solver_at(action - ACTION_SOLVER));
    } else if (game->animation.story) {
        control_animation(&game->animation, action);
    }
}

bool show_advance(Game *game, double seconds, Error *error) {
    Animation *animation = &game->animation;
    if (game->risen_for_carving && (!animation->replay || animation->ending == 1)) {
        game->risen_for_carving = false;
        rig_change(game, CAMERA_WALK);
    }
    if (animation->replay) {
        replay_advance(animation->replay, rig_viewpoint(game).subject.cell, seconds);
        if (animation->ending == 1 && game->solver_after_carving) {
            toggle_animation(game, game->solver_after_carving);
        }
    }
    if (!animation_advance(animation, seconds, error)) {
        return false;
    }
    const Solution *solution = animation->solution;
    const size_t index = solution ? solver_index(animation->solver) : SOLVER_KEYS;
    if (index < SOLVER_KEYS) {
        game->visit->scores[index] = (SolverScore){true, solution->verdict, solution->visited,
                                                   (uint64_t)solution->route.moves, solution->cost};
    }
    return true;
}
