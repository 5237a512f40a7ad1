// A maze of any size and origin, seen through windows. The renderer, the map and the writers know
// mazes only this way. Every function here may be called from any thread.
#pragma once

#include "base/progress.h"
#include "maze/ends.h"
#include "maze/maze.h"
#include "maze/numbering.h"
#include "maze/route.h"

#include <stdatomic.h>

enum { MAZE_ID_SIZE = 256 };

typedef struct Source Source;

// The part of the best way from a cell to the goal that lies in `area`, which is measured at
// `level`.
typedef struct {
    Cell from;
    Rect area;
    int32_t level;
} RouteQuery;

// How a maze looks from afar. At level L each cell stands for 2^L by 2^L cells of the maze.
typedef struct {
    int32_t level;
    Grid grid;
    Rect bounds;
    bool has_walls; // else only its ground and its routes show
} Detail;

typedef struct {
    // Fills a new window, at a level that source_detail() has given.
    bool (*read_cells)(const Source *source, int32_t level, Maze *window, Error *error);

    // Does the slow work that the next two need, once. Until then they may find no route. NULL
    // if there is none to do.
    bool (*find_routes)(Source *source, Progress progress, Error *error);

    // These two are NULL if it has no routes. This one visits in order. Only the route from the
    // start is sure to tell its progress.
    bool (*visit_route)(const Source *source, RouteQuery query, RouteVisitor visitor, Error *error);

    // The best way on from any cell. Fewer than `most` moves means that they reach a goal; none
    // means that `from` is a goal or is cut off.
    size_t (*next_moves)(const Source *source, Cell from, Direction *moves, size_t most);

    void (*destroy)(Source *source);
} SourceMethods;

// The first member of each kind of source.
struct Source {
    const SourceMethods *methods;
    atomic_int holders;
    Grid grid;
    Rect bounds;
    Planes planes;
    bool tiles; // the walls are whole solid cells, rather than lines between cells
    Ends ends;
    // In a tiled maze, levels that are multiples of this are mazes in their own right. Else 0.
    int32_t tier_shift;
    Numbering numbering;
    char id[MAZE_ID_SIZE]; // empty unless an ID makes this maze
    // 0 unless it is being carved. Then it counts the changes, and only the carver's thread may
    // read it.
    uint64_t revision;
    const Maze *whole; // every cell, where they are all in memory; else NULL
};

// A source lives until its last holder releases it, so a worker can outlast a change of maze.
Source *source_hold(Source *source);
void source_release(Source *source);

// The finest that it has, from `least_level` up.
Detail source_detail(const Source *source, int32_t least_level);

// Makes a window for the caller to destroy. `area` may reach beyond the maze, where nothing is
// open.
bool source_read(const Source *source, Rect area, int32_t level, Maze *window, Error *error);

// Fails unless somebody can stand in `cell`. The message calls it `role`.
bool source_check_floor(const Source *source, Cell cell, const char *role, Error *error);

// These two need find_routes(). The second follows the way from a cell for up to `most` moves and
// returns how many there were. Its visitor may be empty, and is told no progress.
bool source_reaches_goal(const Source *source, Cell from);
uint64_t source_visit_way(const Source *source, Cell from, uint64_t most, RouteVisitor visitor);

static inline bool source_find_routes(Source *source, Progress progress, Error *error) {
    return !source->methods->find_routes || source->methods->find_routes(source, progress, error);
}

static inline bool source_query_route(const Source *source, RouteQuery query, RouteVisitor visitor,
                                      Error *error) {
    return !source->methods->visit_route ||
           source->methods->visit_route(source, query, visitor, error);
}

// The part of the route from the start that lies in `area`.
static inline bool source_visit_route(const Source *source, Rect area, RouteVisitor visitor,
                                      Error *error) {
    return source_query_route(source, (RouteQuery){source->ends.start, area, 0}, visitor, error);
}

static inline size_t source_next_moves(const Source *source, Cell from, Direction *moves,
                                       size_t most) {
    return source->methods->next_moves ? source->methods->next_moves(source, from, moves, most) : 0;
}
