#include "open/memory_source.h"

#include "base/thread.h"
#include "solve/signposts.h"

#include <stdlib.h>

enum { MOST_MOVES_FOLLOWED = 1 << 23 }; // from anywhere but the start; more would hitch a map

typedef struct {
    Source source;
    Maze maze;
    Monitor routing;    // held while the two below are made
    atomic_bool routed; // once set, they never change
    Signposts signposts;
    Route route;
} MemorySource;

static const MemorySource *as_memory(const Source *source) {
    return (const MemorySource *)source;
}

// Seen from afar no passage shows, so each block takes after its first cell.
static void sample_blocks(const Maze *maze, int32_t level, Maze *window) {
    const int64_t side = INT64_C(1) << level;
    const Rect area = window->area;
    for (Cell block = {.y = area.y}; block.y < area.y + area.height; block.y++) {
        for (block.x = area.x; block.x < area.x + area.width; block.x++) {
            const Cell cell = {block.x * side, block.y * side};
            if (!rect_contains(maze->area, cell)) {
                continue;
            }
            if (maze_is_solid(maze, maze_spot(maze, cell))) {
                bit_set(window->solid, maze_spot(window, block));
            }
            if (maze_is_rough(maze, maze_spot(maze, cell))) {
                bit_set(window->rough, maze_spot(window, block));
            }
            if (maze_is_water(maze, maze_spot(maze, cell))) {
                bit_set(window->water, maze_spot(window, block));
            }
        }
    }
}

static bool read_cells(const Source *source, int32_t level, Maze *window, Error *error) {
    (void)error;
    if (level == 0) {
        maze_copy_window(source->whole, window);
    } else if (source->planes != PLANES_PLAIN) {
        sample_blocks(source->whole, level, window);
    }
    return true;
}

static bool make_routes(MemorySource *self, Progress progress, Error *error) {
    const Ends *ends = &self->source.ends;
    if (!signposts_create(&self->signposts, &self->maze, ends, progress, error)) {
        return false;
    }
    const bool has_route = ends_is_goal(ends, ends->start) ||
                           signposts_follow(&self->signposts, ends->start, NULL, 1) == 1;
    if (has_route && !signposts_route(&self->signposts, ends->start, &self->route, error)) {
        signposts_destroy(&self->signposts);
        return false;
    }
    atomic_store(&self->routed, true);
    return true;
}

static bool find_routes(Source *source, Progress progress, Error *error) {
    MemorySource *self = (MemorySource *)source;
    monitor_enter(&self->routing);
    const bool ok = atomic_load(&self->routed) || make_routes(self, progress, error);
    monitor_leave(&self->routing);
    return ok;
}

typedef struct {
    RouteQuery query;
    RouteVisitor visitor;
} Sieve;

static void sift(void *context, Waypoint waypoint) {
    const Sieve *sieve = context;
    waypoint.cell.x >>= sieve->query.level;
    waypoint.cell.y >>= sieve->query.level;
    if (rect_contains(sieve->query.area, waypoint.cell)) {
        sieve->visitor.visit(sieve->visitor.context, waypoint);
    }
}

static bool visit_route(const Source *source, RouteQuery query, RouteVisitor visitor,
                        Error *error) {
    (void)error;
    if (!atomic_load(&as_memory(source)->routed) || !source_reaches_goal(source, query.from)) {
        return true;
    }
    if (query.level == 0 && cell_equal(query.from, source->ends.start)) {
        route_visit(&as_memory(source)->route, query.area, visitor);
    } else {
        Sieve sieve = {query, visitor};
        source_visit_way(source, query.from, MOST_MOVES_FOLLOWED,
                         (RouteVisitor){sift, &sieve, NULL});
    }
    return true;
}

static size_t next_moves(const Source *source, Cell from, Direction *moves, size_t most) {
    const MemorySource *self = as_memory(source);
    return atomic_load(&self->routed) ? signposts_follow(&self->signposts, from, moves, most) : 0;
}

static void destroy(Source *source) {
    MemorySource *self = (MemorySource *)source;
    route_destroy(&self->route);
    signposts_destroy(&self->signposts);
    monitor_destroy(&self->routing);
    maze_destroy(&self->maze);
    ends_destroy(&source->ends);
    free(self);
}

static const SourceMethods methods = {read_cells, find_routes, visit_route, next_moves, destroy};

Source *memory_source_create(Maze *maze, Ends *ends, bool tiles, Error *error) {
    MemorySource *self = calloc(1, sizeof *self);
    if (!self) {
        maze_destroy(maze);
        ends_destroy(ends);
        FAIL_NO_MEMORY(error);
        return NULL;
    }
    self->maze = *maze;
    self->source = (Source){
        .methods = &methods,
        .holders = 1,
        .grid = maze->grid,
        .bounds = maze->area,
        .planes = (maze->solid ? PLANE_SOLID : 0) | (maze->rough ? PLANE_ROUGH : 0) |
                  (maze->water ? PLANE_WATER : 0),
        .tiles = tiles,
        .ends = *ends,
        .whole = &self->maze,
    };
    *maze = (Maze){0};
    *ends = (Ends){0};
    monitor_init(&self->routing);
    return &self->source;
}

Source *memory_source_load(Sweep sweep, Error *error) {
    enum { SEARCH_BITS = 4 };
    Maze maze;
    Ends ends;
    if (!sweep_load(sweep, SEARCH_BITS, &maze, error)) {
        return NULL;
    }
    if (!ends_copy(&sweep.source->ends, &ends, error)) {
        maze_destroy(&maze);
        return NULL;
    }
    Source *copy = memory_source_create(&maze, &ends, sweep.source->tiles, error);
    if (copy) {
        copy->numbering = sweep.source->numbering;
        memcpy(copy->id, sweep.source->id, sizeof copy->id);
    }
    return copy;
}
