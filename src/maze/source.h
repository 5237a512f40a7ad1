// The interface to a maze of any size and origin, which is read a window (a rectangle of cells) at
// a time. The renderer, the map and the writers know mazes only this way. Every function here may
// be called from any thread.
#pragma once

#include "base/progress.h"
#include "maze/ends.h"
#include "maze/maze.h"
#include "maze/numbering.h"
#include "maze/picture_file.h"
#include "maze/picture_origin.h"
#include "maze/route.h"

#include <stdatomic.h>

enum { MAZE_ID_SIZE = 256 };

typedef struct Source Source;

// Asks for the part of the best route from a cell to a goal that lies in `area`, which is measured
// in the cells of the level of detail `lod`.
typedef struct {
    Cell from;
    Rect area;
    int32_t lod;
} RouteQuery;

// The maze at one level of detail, where each cell stands for 2^lod by 2^lod of its own.
typedef struct {
    int32_t lod;
    Grid grid;
    Rect bounds;
    bool has_walls; // else only its ground and its routes show
} Detail;

typedef struct {
    // Fills a new window, at a `lod` that source_detail() has given.
    bool (*read_cells)(const Source *source, int32_t lod, Maze *window, Error *error);

    // Does the slow work that the next two need, once; until then they may find no route. Optional.
    bool (*find_routes)(Source *source, Progress progress, Error *error);

    // This and the next are NULL if the source has no routes. Visits the waypoints in order. Their
    // `progress` is reliable only on the route from the start.
    bool (*visit_route)(const Source *source, RouteQuery query, RouteVisitor visitor, Error *error);

    // The best moves from any cell toward a goal. Fewer than `most` means that they reach one; none
    // means that `from` is a goal or is cut off.
    size_t (*next_moves)(const Source *source, Cell from, Direction *moves, size_t most);

    void (*destroy)(Source *source);
} SourceMethods;

// The first member of each kind of source.
struct Source {
    const SourceMethods *methods;
    atomic_int references;
    const FloorPlan *plan; // lasts as long as the source. A stored plan's cells are all in memory
    Rect bounds;
    Planes planes;
    bool block_walls; // the walls are blocks (whole solid cells), rather than lines between cells
    Ends ends;
    Numbering numbering;
    PictureOrigin picture;
    PictureFile *picture_file; // may be NULL, even for a maze from a picture
    char id[MAZE_ID_SIZE];     // empty unless an ID makes this maze
    // 0 unless the source replays a carving. Then it counts the changes of walls, and only the
    // thread that makes them may read the source.
    uint64_t revision;

    // These two are for the sources themselves. Other code asks the functions below.
    const Maze *memory; // every cell, if they are all in memory; else NULL
    int32_t tier_shift; // if it is tiled, each lod that is a multiple of this is a tier; else 0
};

// Sources are reference counted, so a worker can go on using one after the game has changed maze.
Source *source_retain(Source *source);
void source_release(Source *source);

// For a source that is being made from a picture.
void source_set_picture(Source *source, const PictureOrigin *picture);

// Only for a source whose plan is a lattice.
static inline Grid source_grid(const Source *source) {
    return plan_grid(source->plan);
}

static inline Shape source_shape(const Source *source) {
    return plan_shape(source->plan, source->bounds);
}

// In units, for a source whose plan is meshed.
static inline Vec2d source_size(const Source *source) {
    const double edge = (double)plan_edge_length(source->plan);
    return plan_is_gridless(source->plan)
               ? (Vec2d){(double)source->bounds.width * edge, (double)source->bounds.height * edge}
               : source->plan->patch.extent.most;
}

// Whether it has the tiled layout, whose routes come from its tiers with no search.
static inline bool source_is_tiled(const Source *source) {
    return source->tier_shift > 0;
}

static inline bool source_is_in_memory(const Source *source) {
    return source->memory != NULL;
}

// Every cell, for work such as a search that cannot go a window at a time.
static inline const Maze *source_cells(const Source *source) {
    assert(source_is_in_memory(source));
    return source->memory;
}

// The finest level of detail that the source has, from `least_lod` up. A stored plan has only 0.
Detail source_detail(const Source *source, int32_t least_lod);

// Makes a window for the caller to destroy. `area` may reach beyond the maze, where all is closed.
// With a stored plan, the window is a loan of the whole maze, and has no cells beyond it.
bool source_read(const Source *source, Rect area, int32_t lod, Maze *window, Error *error);

// These fail unless the maze has `cell`, and unless somebody can stand in it. The message calls it
// `role`.
bool source_check_cell(const Source *source, Cell cell, const char *role, Error *error);
bool source_check_floor(const Source *source, Cell cell, const char *role, Error *error);

// These two need source_find_routes() first. The second follows the best route from a cell for up
// to `most` moves, and returns their count. Its `visitor.visit` may be NULL, and `progress` is 0.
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
