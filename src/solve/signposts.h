// The best way to a goal from every cell at once: a search that starts at the goals and never ends
// early leaves each cell pointing back toward them.
#pragma once

#include "maze/route.h"
#include "solve/search.h"

typedef struct {
    const Maze *maze;
    uint8_t *notes;
} Signposts;

bool signposts_create(Signposts *signposts, const Maze *maze, const Ends *ends, Progress progress,
                      Error *error);
// The same with no search, for a tree whose every spot has the step that enters it from the side of
// its root, or 0.
bool signposts_from_tree(Signposts *signposts, const Maze *maze, const int8_t *steps_in, Cell goal,
                         Error *error);
void signposts_destroy(Signposts *signposts);

// Moves `spot` one cell toward the goal, and says which way that was, or NO_DIRECTION.
static inline Direction signposts_advance(const Signposts *signposts, Spot *spot) {
    const Direction way_in = notes_way_in(signposts->notes, *spot);
    if (way_in == NO_DIRECTION) {
        return NO_DIRECTION;
    }
    *spot -= signposts->maze->step[way_in];
    return grid_opposite(signposts->maze->grid, way_in);
}

// Follows them for up to `most` moves, and returns how many there were. `moves` may be NULL.
size_t signposts_follow(const Signposts *signposts, Cell from, Direction *moves, size_t most);

// Follows them all the way. `from` must have a route.
bool signposts_route(const Signposts *signposts, Cell from, Route *route, Error *error);
