#include "game/animation_control.h"

#include <string.h>

#define LESSON_SPEED 0.5
#define NO_CARVING "this maze came from a file with no recipe, so it has no carving to replay"
#define DRAWN_BY_HAND "This maze was drawn by hand, so it has no carving to replay"

// Scores are for comparing, so those from another part of a huge maze must go.
static void keep_scores_comparable(GameMaze *maze, const Source *search_area) {
    if (search_area && !cell_equal(search_area->ends.start, maze->scored_from)) {
        memset(maze->scores, 0, sizeof maze->scores);
        maze->scored_from = search_area->ends.start;
    }
}

static bool start(Game *game, const Solver *solver, Rivals rivals, Error *error) {
    const OpenMaze *maze = &game->maze->open;
    const AnimationOptions options = {
        .solver = solver,
        .recipe = solver ? NULL : &maze->recipe,
        .speed = game->options.speed,
        .wait_for_steps = game->options.lockstep,
        .player = run_cell(&game->run),
        .rivals = rivals,
        .numbers = game->numbers_shown,
    };
    if (!solver && !maze->has_recipe) {
        return FAIL(error, maze->is_edited ? DRAWN_BY_HAND : NO_CARVING);
    }
    if (!animation_start(&game->animation, game->background, maze->source, options, error)) {
        return false;
    }
    keep_scores_comparable(game->maze, game->animation.search_area);
    if (!solver || rivals.of[0]) {
        events_raise(&game->events, solver ? EVENT_RACE_BEGAN : EVENT_CARVING_BEGAN);
    }
    return true;
}

bool animation_control_toggle(Game *game, const Solver *solver, Error *error) {
    Animation *animation = &game->animation;
    if (animation->info && animation->solver == solver) {
        animation_stop(animation);
        return true;
    }
    return start(game, solver, (Rivals){0}, error);
}

bool animation_control_race(Game *game, const Solver *solver, Rivals rivals, Error *error) {
    assert(solver);
    return start(game, solver, rivals, error);
}

bool animation_control_teach(Game *game, const Lesson *lesson, Error *error) {
    game->numbers_shown = lesson->numbers;
    if (!start(game, lesson->solver, (Rivals){{lesson->rival}}, error)) {
        return false;
    }
    game->animation.lesson = lesson;
    animation_change_speed(&game->animation, LESSON_SPEED);
    return true;
}

bool animation_control_toggle_numbers(Game *game, Error *error) {
    Animation *animation = &game->animation;
    game->numbers_shown = !game->numbers_shown;
    if (!animation->solver) {
        events_notify(&game->events, game->numbers_shown ? "Solvers will show their numbers"
                                                         : "Solvers will not show their numbers");
    }
    return animation_show_numbers(animation, game->numbers_shown) ||
           animation_start_again(animation, game->background, game_source(game), false, error);
}

bool animation_control_begin(Game *game, Error *error) {
    const GameOptions options = game->options;
    if (options.carve && !game->maze->open.has_recipe) {
        return FAIL(error, "--carve: " NO_CARVING);
    }
    if (options.lesson) {
        return animation_control_teach(game, options.lesson, error);
    }
    // In a maze that is not in memory, a solver aims for where the route goes.
    if (options.solver && !source_is_in_memory(game_source(game)) &&
        !game_maze_poll_routes(game->maze, true, error)) {
        return false;
    }
    Error problem;
    if ((options.carve || options.solver) &&
        !start(game, options.carve ? NULL : options.solver,
               options.carve ? (Rivals){0} : options.rivals, &problem)) {
        events_notify(&game->events, problem.message);
    }
    game->animation.next_solver = options.carve ? options.solver : NULL;
    game->events.happened[EVENT_CARVING_BEGAN] = false; // the view begins with it, not after it
    return true;
}

// Where a cell is, from the top left corner of what is being animated.
static Vec2d point_of(const Animation *animation, Cell cell) {
    const Maze *maze = animation->maze;
    return maze_is_lattice(maze) ? (Vec2d){(double)(cell.x - maze->area.x) + 0.5,
                                           (double)(cell.y - maze->area.y) + 0.5}
                                 : plan_footprint(maze->plan, cell).centre;
}

static Vec2d size_of(const Animation *animation) {
    const Maze *maze = animation->maze;
    return maze_is_lattice(maze) ? (Vec2d){(double)maze->area.width, (double)maze->area.height}
                                 : maze->plan->patch.extent.most;
}

// A solver's steps get higher as they near the goal, and a carving's toward the top of the maze.
static double height_of(const Animation *animation, Cell cell) {
    const Vec2d size = size_of(animation);
    const Vec2d point = point_of(animation, cell);
    if (!animation->search_area) {
        return 1 - point.y / size.y;
    }
    const Vec2d goal = point_of(animation, ends_nearest_goal(&animation->search_area->ends, cell));
    return 1 - fmin(hypot(point.x - goal.x, point.y - goal.y) / hypot(size.x, size.y), 1);
}

static void raise_step(const Animation *animation, uint64_t shown_before, Events *events) {
    CellIndex index = 0;
    if (animation->history.shown != shown_before &&
        step_history_current(&animation->history, &index)) {
        const Cell cell = maze_cell(animation->maze, index);
        events->step_across = (float)(point_of(animation, cell).x / size_of(animation).x);
        events->step_height = (float)height_of(animation, cell);
        events_raise(events, animation->solver ? EVENT_SOLVER_STEP : EVENT_CARVING_STEP);
    }
}

void animation_control_step(Game *game, bool forward) {
    Animation *animation = &game->animation;
    const uint64_t shown = animation->history.shown;
    if (animation->info) {
        (forward ? animation_step_on : animation_step_back)(animation);
        raise_step(animation, shown, &game->events);
    }
}

static SolverScore score_of(const Solution *solution) {
    return (SolverScore){true, solution->verdict, solution->visited,
                         (uint64_t)solution->route.moves, solution->cost};
}

static bool score_again(GameMaze *maze, const GameMaze *before, Error *error) {
    const Source *source = maze->open.source;
    maze->scored_from = source->ends.start;
    for (size_t i = 0; i < MOST_SOLVERS && game_maze_is_small(&maze->open); i++) {
        if (!before->scores[i].known || maze->scores[i].known) {
            continue;
        }
        const Problem problem = {source_cells(source), &source->ends, solver_at(i), NO_OBSERVER,
                                 NO_PROGRESS};
        Solution solution;
        if (!solution_find(problem, &solution, error)) {
            return false;
        }
        maze->scores[i] = score_of(&solution);
        solution_destroy(&solution);
    }
    return true;
}

bool animation_control_follow_edit(Game *game, const GameMaze *before, Error *error) {
    Animation *animation = &game->animation;
    if (!animation->solver) {
        animation_stop(animation);
    }
    return (!animation->solver ||
            animation_start_again(animation, game->background, game_source(game),
                                  game_maze_is_small(&game->maze->open), error)) &&
           score_again(game->maze, before, error);
}

static void finish(Game *game, const Animation *animation) {
    const Solution *solution = animation->solution;
    const bool failed = solution && solution->verdict != VERDICT_SOLVED;
    if (game->animation.catches_up != TO_THE_END) {
        events_raise(&game->events, failed ? EVENT_SOLVER_FAILED : EVENT_ALGORITHM_FINISHED);
    }
    if (solution && solver_index(animation->solver) < MOST_SOLVERS) {
        game->maze->scores[solver_index(animation->solver)] = score_of(solution);
    }
}

bool animation_control_advance(Game *game, Audience audience, double seconds, Error *error) {
    Animation *animation = &game->animation;
    if (animation->next_solver && animation->ending == 1 &&
        !start(game, animation->next_solver, game->options.rivals, error)) {
        return false;
    }
    const bool catching_up = animation_steps_shown(animation) < animation->catches_up;
    uint64_t shown[1 + MOST_RIVALS] = {0};
    bool was_finished[1 + MOST_RIVALS] = {0};
    for (size_t i = 0; i < animation_lane_count(animation); i++) {
        shown[i] = animation_lane(animation, i)->history.shown;
        was_finished[i] = animation_lane(animation, i)->finished;
    }
    if (!animation_advance(animation, audience, seconds, error)) {
        return false;
    }
    for (size_t i = 0; i < animation_lane_count(animation); i++) {
        const Animation *lane = animation_lane(animation, i);
        if (lane->finished && !was_finished[i]) {
            finish(game, lane);
        } else if (!catching_up) {
            raise_step(lane, shown[i], &game->events);
        }
    }
    return true;
}
