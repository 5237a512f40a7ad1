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

bool signposts_from_tree(Signposts *signposts, const Maze *maze, const int8_t *steps_in, Cell goal,
                         Error *error) {
    const Spot spot_count = maze->spot_count;
    uint8_t *notes = memory_zeroed(nibbles_byte_count(spot_count), 1);
    *signposts = (Signposts){maze, notes};
    if (!notes) {
        return FAIL_NO_MEMORY(error);
    }
    uint8_t way_of[UINT8_MAX + 1] = {0};
    for (Direction way = 0; way < grid_directions(maze->grid); way++) {
        way_of[(uint8_t)maze->step[way]] = way + 1;
    }
    // The last spot is a spare one, so an odd one over needs no note.
    for (Spot spot = 0; spot + 1 < spot_count; spot += 2) {
        notes[spot / 2] =
            (uint8_t)(way_of[(uint8_t)steps_in[spot]] | way_of[(uint8_t)steps_in[spot + 1]] << 4);
    }
    // Turning round those from the goal to the root makes the goal the root.
    int64_t turned = 0;
    Spot spot = maze_spot(maze, goal);
    do {
        nibble_set(notes, spot, way_of[(uint8_t)turned]);
        turned = -steps_in[spot];
        spot += turned;
    } while (turned != 0);
    return true;
}

void signposts_destroy(Signposts *signposts) {
    free(signposts->notes);
    *signposts = (Signposts){0};
}

size_t signposts_follow(const Signposts *signposts, Cell from, Direction *moves, size_t most) {
    Spot spot = maze_spot(signposts->maze, from);
    for (size_t count = 0; count < most; count++) {
        const Direction move = signposts_advance(signposts, &spot);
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
        route_set_move(route, move, signposts_advance(signposts, &spot));
    }
    route_lay(route, from);
    return true;
}
