// Rebuilds a maze of any shape from the steps that its generator reports.
#pragma once

#include "support.h"

typedef struct {
    Maze maze;
    const AlgorithmInfo *info;
    int64_t steps, stop_at;
} Replay;

static inline bool replay_step(void *context, Step step) {
    Replay *replay = context;
    REQUIRE(replay->steps != replay->stop_at);
    REQUIRE(rect_contains(replay->maze.area, maze_cell(&replay->maze, step.index)));
    REQUIRE(step.mark == MARK_NONE ||
            (replay->info->legend[step.mark] && !maze_is_solid(&replay->maze, step.index)));
    if (step.wall != WALL_UNCHANGED) {
        REQUIRE(maze_is_open(&replay->maze, step.index, step.side) == (step.wall == WALL_CLOSED));
        (step.wall == WALL_OPENED ? maze_open : maze_close)(&replay->maze, step.index, step.side);
    }
    return ++replay->steps != replay->stop_at;
}

static inline void require_same_exits(const Maze *maze, const Maze *other) {
    const Rect area = maze->area;
    for (int64_t i = 0; i < area.width * area.height; i++) {
        const Cell cell = {i % area.width, i / area.width};
        assert_int_equal(maze_exits(maze, maze_index(maze, cell)),
                         maze_exits(other, maze_index(other, cell)));
    }
}

// Returns the number of steps, or 0 if it was stopped. A `stop_at` of -1 lets it finish.
static inline int64_t replay_carving(const Recipe *recipe, int64_t stop_at) {
    Replay replay = {.info = &recipe->generator->info, .stop_at = stop_at};
    REQUIRE(
        maze_create_shaped(&replay.maze, recipe_shape(recipe), PLANES_PLAIN, NO_PROGRESS, &fault));
    if (recipe->generator->traits & BUILDS_WALLS) {
        maze_join_floor(&replay.maze);
    }
    Carving watched;
    const bool finished =
        recipe_carve(recipe, (Observer){replay_step, &replay}, NO_PROGRESS, &watched, &fault);
    if (finished) {
        OpenMaze unwatched = maze_of(*recipe);
        require_same_exits(&watched.maze, source_cells(unwatched.source));
        require_same_exits(&replay.maze, &watched.maze);
        open_maze_close(&unwatched);
        carving_destroy(&watched);
    }
    REQUIRE(finished || fault.kind == ERROR_STOPPED);
    maze_destroy(&replay.maze);
    return finished ? replay.steps : 0;
}
