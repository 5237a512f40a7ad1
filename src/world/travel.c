#include "world/travel.h"

#include "world/shows/show.h"

void travel_raise_walls(Game *game) {
    if (!game->options.lockstep && !game->settings.reduced_motion) {
        game->rise = rise_begin(visit_cell(game->visit), random_fresh_seed());
    }
}

void travel_cancel(Game *game) {
    maker_abandon(game->maker);
    game->maker = NULL;
}

static void await(Game *game, Maker *maker, ArrivalKind kind, const Error *error) {
    travel_cancel(game);
    game->maker = maker;
    game->arrival = kind;
    game->notice_until = 0;
    if (!maker) {
        game_notify(game, error->message);
    }
}

static void await_recipe(Game *game, const Recipe *recipe, ArrivalKind kind) {
    Error error;
    await(game, maker_start(game->background, recipe, &error), kind, &error);
}

void travel_to_recipe(Game *game, const Recipe *recipe) {
    await_recipe(game, recipe, ARRIVE_AFRESH);
}

void travel_to_file(Game *game, const char *path) {
    Error error;
    await(game, maker_open_file(game->background, path, &error), ARRIVE_AFRESH, &error);
}

void travel_to_saved_maze(Game *game, const SavedMaze *saved) {
    Error error;
    await(game, maker_open_saved(game->background, saved, &error), ARRIVE_SAVED, &error);
}

bool travel_resume(Game *game, Bookmark *bookmark, Error *error) {
    OpenMaze maze = game->visit->maze;
    source_hold(maze.source);
    Visit *resumed = visit_resume(&maze, bookmark, game->background, error);
    if (resumed) {
        visit_destroy(game->visit);
        game->visit = resumed;
        rig_reset(game);
        travel_raise_walls(game);
    }
    return resumed != NULL;
}

void travel_move_ends(Game *game, MovedEnds moved) {
    const OpenMaze *maze = &game->visit->maze;
    const ArrivalKind kind = moved.has_from ? ARRIVE_AT_START : ARRIVE_IN_PLACE;
    Error error;
    if (!source_check_floor(maze->source, moved.has_from ? moved.from : moved.to, "that cell",
                            &error)) {
        game_notify(game, error.message);
    } else if (moved.has_from ? ends_is_goal(&maze->source->ends, moved.from)
                              : cell_equal(moved.to, maze->source->ends.start)) {
        game_notify(game, "The start and the goal cannot share a cell");
    } else if (maze->has_recipe) {
        Recipe recipe = maze->recipe;
        recipe.moved.has_from |= moved.has_from;
        recipe.moved.has_to |= moved.has_to;
        *(moved.has_from ? &recipe.moved.from : &recipe.moved.to) =
            moved.has_from ? moved.from : moved.to;
        await_recipe(game, &recipe, kind);
    } else {
        await(game, maker_move_ends(game->background, maze, moved, &error), kind, &error);
    }
}

void travel_carve_from(Game *game, Cell origin) {
    Recipe recipe = game->visit->maze.recipe;
    recipe.origin = origin;
    recipe.has_origin = true;
    recipe.moved.has_from = false;
    await_recipe(game, &recipe, ARRIVE_CARVING);
}

static Recipe same_with_new_seed(const Game *game) {
    const OpenMaze *current = &game->visit->maze;
    Recipe recipe = current->has_recipe ? current->recipe : recipe_default();
    recipe.seed = random_fresh_seed();
    return recipe;
}

void travel_to_new_seed(Game *game) {
    const Recipe recipe = same_with_new_seed(game);
    if (!game->maker) {
        travel_to_recipe(game, &recipe);
    }
}

static int64_t grown(int64_t side) {
    return min_i64(side + max_i64(side / 4, 2), MAX_SIDE);
}

Recipe travel_larger_recipe(const Game *game) {
    Recipe recipe = same_with_new_seed(game);
    const Source *source = visit_source(game->visit);
    const int64_t blocks_a_cell = source->tiles ? 2 : 1;
    recipe.grid = source->grid;
    recipe.width = grown(source->bounds.width / blocks_a_cell);
    recipe.height = grown(source->bounds.height / blocks_a_cell);
    recipe.layout = recipe_is_tiled(&game->visit->maze.recipe) && game->visit->maze.has_recipe
                        ? LAYOUT_TILED
                        : LAYOUT_BY_SIZE;
    recipe.moved = (MovedEnds){0};
    recipe.origin = (Cell){0, 0};
    recipe.has_origin = false;
    return recipe;
}

static void change_visit(Game *game, Visit *next) {
    animation_stop(&game->animation);
    game->last_visit = game->visit;
    game->visit = next;
    game->notice_until = 0;
    game->rise = (Rise){0};
    next->walker.velocity = (Point){0, 0};
    rig_reset(game);
}

static void enter(Game *game, Visit *next) {
    visit_destroy(game->last_visit);
    change_visit(game, next);
}

void travel_back(Game *game) {
    if (game->maker) {
        travel_cancel(game);
    } else if (game->last_visit) {
        change_visit(game, game->last_visit);
        game->touring = false;
        game->map_focus = (MapFocus){0};
    } else {
        game_notify(game, "There is no earlier maze to go back to");
    }
}

// So that the new run can count for a best time.
static void put_help_away(Game *game) {
    game->solution_shown = false;
    game->touring = false;
}

void travel_restart(Game *game) {
    OpenMaze maze = game->visit->maze;
    source_hold(maze.source);
    Error error;
    Visit *next = visit_create(&maze, maze.source->ends.start, game->background, &error);
    if (!next) {
        game_notify(game, error.message);
        return;
    }
    travel_cancel(game);
    enter(game, next);
    put_help_away(game);
    game->map_shown = false;
}

void travel_leap(Game *game, Cell cell) {
    Visit *visit = game->visit;
    Error error;
    if (!visit_place(visit, cell, "that cell", &error)) {
        game_notify(game, error.message);
        return;
    }
    visit->took_shortcut |= !visit->finished;
    game->map_shown = false;
    rig_reset(game);
}

static Visit *receive(Game *game, Error *error) {
    OpenMaze maze;
    const bool made = maker_hand_over(game->maker, &maze, &game->masks, error);
    game->maker = NULL;
    if (!made) {
        return NULL;
    }
    const Cell from =
        game->arrival == ARRIVE_IN_PLACE ? visit_cell(game->visit) : maze.source->ends.start;
    Visit *next = visit_create(&maze, from, game->background, error);
    if (next && game->arrival == ARRIVE_IN_PLACE) {
        next->walker.pose = game->visit->walker.pose;
        next->walker.earlier = next->walker.pose;
    }
    return next;
}

void travel_advance(Game *game) {
    if (!game->maker || !maker_is_done(game->maker, game->options.lockstep)) {
        return;
    }
    const ArrivalKind kind = game->arrival;
    Error error;
    Visit *next = receive(game, &error);
    if (!next) {
        game->saved_maze_refused = kind == ARRIVE_SAVED && error.kind != ERROR_NO_MEMORY;
        game_notify(game, error.message);
        return;
    }
    enter(game, next);
    if (kind == ARRIVE_CARVING) {
        show_act(game, ACTION_CARVE);
    } else if (kind == ARRIVE_AFRESH || kind == ARRIVE_SAVED) {
        next->opening = kind == ARRIVE_SAVED ? OPENED_TO_CONTINUE : OPENED_AFRESH;
        game->map_focus = (MapFocus){0};
        travel_raise_walls(game);
    }
    if (kind == ARRIVE_IN_PLACE) {
        game_notify(game, "The goal has moved, and a new run begins from here");
    } else if (kind == ARRIVE_AFRESH && !next->maze.has_recipe && next->maze.notes.count > 0) {
        game_notify(game, next->maze.notes.lines[0]);
    }
}

void travel_to_larger_maze(Game *game) {
    const Recipe recipe = travel_larger_recipe(game);
    travel_to_recipe(game, &recipe);
    put_help_away(game);
}
