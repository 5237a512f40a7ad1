#include "world/replay.h"

#include "open/memory_source.h"

#include <stdlib.h>

#define SINKING_SECONDS 0.5

enum { SINKING_RANGE = 16 };

static bool copy_ends(const Ends *ends, Ends *copy, Error *error) {
    ends_set_start(copy, ends->start);
    bool ok = true;
    for (size_t i = 0; ok && i < ends->goal_count; i++) {
        ok = ends_add_goal(copy, ends->goals[i], error);
    }
    return ok;
}

Replay *replay_create(const Source *finished, bool builds_walls, Error *error) {
    Replay *replay = calloc(1, sizeof *replay);
    Ends ends = {0};
    if (!(replay || FAIL_NO_MEMORY(error)) || !copy_ends(&finished->ends, &ends, error) ||
        !source_read(finished, finished->bounds, 0, &replay->cells, error)) {
        ends_destroy(&ends);
        free(replay);
        return NULL;
    }
    (builds_walls ? maze_join_tiles : maze_close_all)(&replay->cells);
    replay->source = memory_source_create(&replay->cells, &ends, false, error);
    if (!replay->source) {
        free(replay);
        return NULL;
    }
    replay->source->revision = 1;
    return replay;
}

void replay_destroy(Replay *replay) {
    if (replay) {
        source_release(replay->source);
        free(replay);
    }
}

static void toggle_wall(void *context, Spot spot, Direction side) {
    Replay *replay = context;
    Maze *cells = &replay->cells;
    replay->source->revision++;
    if (maze_is_open(cells, spot, side)) {
        bit_clear(cells->passages, spot + cells->edge[side]);
        return;
    }
    maze_open(cells, spot, side);
    const Cell cell = maze_cell(cells, spot);
    if (replay->sinking_count < MOST_SINKING &&
        rect_contains(rect_grown(rect_of_cell(replay->watched_from), SINKING_RANGE), cell)) {
        replay->sinking[replay->sinking_count++] = (SinkingWall){cell, side, 0};
    }
}

WallKeeper replay_keeper(Replay *replay) {
    return (WallKeeper){toggle_wall, replay};
}

void replay_advance(Replay *replay, Cell player, double seconds) {
    replay->watched_from = player;
    size_t kept = 0;
    for (size_t i = 0; i < replay->sinking_count; i++) {
        SinkingWall wall = replay->sinking[i];
        wall.sunk += (float)(seconds / SINKING_SECONDS);
        // Stepping back may have put it up again.
        if (wall.sunk < 1 &&
            maze_is_open(&replay->cells, maze_spot(&replay->cells, wall.cell), wall.side)) {
            replay->sinking[kept++] = wall;
        }
    }
    replay->sinking_count = kept;
}
