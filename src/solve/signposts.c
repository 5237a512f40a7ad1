#include "solve/signposts.h"

#include "base/memory.h"
#include "solve/solvers.h"

#include <stdlib.h>

bool signposts_create(Signposts *signposts, const Maze *maze, const Ends *ends, Progress progress,
                      Error *error) {
    *signposts = (Signposts){maze, memory_zeroed(nibbles_byte_count(maze->spot_count), 1)};
    if (!signposts->notes) {
        return FAIL_NO_MEMORY(error);
    }
    Search search = {
        .maze = *maze,
        .roots = ends->goals,
        .root_count = ends->goal_count,
        .notes = signposts->notes,
        .progress = progress,
    };
    const Verdict verdict = solver_default()->solve(&search);
    if (!search_succeeded(&search, verdict, error)) {
        signposts_destroy(signposts);
        return false;
    }
    return true;
}

void signposts_destroy(Signposts *signposts) {
    free(signposts->notes);
    *signposts = (Signposts){0};
}

// Moves `spot` one cell toward the goal, and says which way that was.
static Direction advance(const Signposts *signposts, Spot *spot) {
    const Direction way_in = notes_way_in(signposts->notes, *spot);
    if (way_in == NO_DIRECTION) {
        return NO_DIRECTION;
    }
    *spot -= signposts->maze->step[way_in];
    return grid_opposite(signposts->maze->grid, way_in);
}

size_t signposts_follow(const Signposts *signposts, Cell from, Direction *moves, size_t most) {
    Spot spot = maze_spot(signposts->maze, from);
    for (size_t count = 0; count < most; count++) {
        const Direction move = advance(signposts, &spot);
        if (move == NO_DIRECTION) {
            return count;
        }
        if (moves) {
            moves[count] = move;
        }
    }
    return most;
}

bool signposts_route(const Signposts *signposts, Cell from, Route *route, Error *error) {
    const int64_t moves = (int64_t)signposts_follow(signposts, from, NULL, SIZE_MAX);
    if (!route_create(route, signposts->maze->grid, moves, error)) {
        return false;
    }
    Spot spot = maze_spot(signposts->maze, from);
    for (int64_t move = 0; move < moves; move++) {
        route_set_move(route, move, advance(signposts, &spot));
    }
    route_lay(route, from);
    return true;
}
