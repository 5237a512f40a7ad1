#include "tiled/tiled_source.h"

#include "tiled/route_cursor.h"
#include "tiled/window_assembler.h"

typedef struct {
    Source source;
    RegionCache *cache;
} TiledSource;

static RegionCache *cache_of(const Source *source) {
    return ((const TiledSource *)source)->cache;
}

static bool read_cells(const Source *source, int32_t lod, Maze *window, Error *error) {
    return assemble_window(cache_of(source), lod / REGION_SHIFT, window, error);
}

// Routes need no work beforehand, but regions that are carved from now on can be ready for them.
static bool find_routes(Source *source, Progress progress, Error *error) {
    (void)progress;
    (void)error;
    atomic_store(&cache_of(source)->for_routes, true);
    return true;
}

static bool visit_route(const Source *source, RouteQuery query, RouteVisitor visitor,
                        Error *error) {
    RouteCursor cursor;
    route_cursor_begin(&cursor, cache_of(source), query, source->ends.goals[0], true, error);
    for (Waypoint waypoint;
         !route_visitor_has_stopped(visitor) && route_cursor_next(&cursor, &waypoint);) {
        visitor.visit(visitor.context, waypoint);
    }
    return route_cursor_end(&cursor);
}

static size_t next_moves(const Source *source, Cell from, Direction *moves, size_t most) {
    Error ignored;
    RouteCursor cursor;
    route_cursor_begin(&cursor, cache_of(source), (RouteQuery){from, source->bounds, 0},
                       source->ends.goals[0], false, &ignored);
    size_t count = 0;
    for (Waypoint here;
         count < most && route_cursor_next(&cursor, &here) && here.onward != NO_DIRECTION;) {
        moves[count++] = here.onward;
    }
    route_cursor_end(&cursor);
    return count;
}

static void destroy(Source *source) {
    if (cache_of(source)) {
        region_cache_destroy(cache_of(source));
    }
    ends_destroy(&source->ends);
    free(source);
}

static const SourceMethods methods = {read_cells, find_routes, visit_route, next_moves, destroy};

Source *tiled_source_create(const Recipe *recipe, Error *error) {
    TiledSource *self = calloc(1, sizeof *self);
    if (!self) {
        FAIL_NO_MEMORY(error);
        return NULL;
    }
    Source *source = &self->source;
    *source = (Source){.methods = &methods,
                       .references = 1,
                       .plan = plan_of_grid(recipe_grid(recipe)),
                       .bounds = recipe_bounds(recipe),
                       .tier_shift = REGION_SHIFT};
    ends_set_start(&source->ends, recipe->origin);
    self->cache = region_cache_create(tiling_of(recipe), error);
    if (!self->cache ||
        !ends_add_goal(&source->ends, (Cell){recipe->width - 1, recipe->height - 1}, error) ||
        !ends_move(&source->ends, recipe->moved, error)) {
        destroy(source);
        return NULL;
    }
    return source;
}
