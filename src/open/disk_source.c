#include "open/disk_source.h"

#include "base/thread.h"
#include "open/memory_source.h"
#include "tiled/tiled_source.h"

typedef struct {
    Source source;
    DotMazeFile *dotmaze;
    Monitor routing;          // held while the router is made
    _Atomic(Source *) router; // the same maze, for routes and coarse detail; NULL until needed
} DiskSource;

static Source *router_of(const Source *source) {
    return atomic_load(&((DiskSource *)source)->router);
}

static bool read_cells(const Source *source, int32_t lod, Maze *window, Error *error) {
    const Source *router = router_of(source);
    if (lod == 0) {
        const DotMazeFile *dotmaze = ((const DiskSource *)source)->dotmaze;
        return dotmaze_read_cells(dotmaze, window, error) ||
               FAIL_AGAIN(error, "%s: %s", dotmaze->name, error->message);
    }
    return !router || router->methods->read_cells(router, lod, window, error);
}

static bool find_routes(Source *source, Progress progress, Error *error) {
    DiskSource *self = (DiskSource *)source;
    monitor_enter(&self->routing);
    if (!router_of(source)) {
        atomic_store(&self->router, memory_source_load((SourcePass){source, 1, progress}, error));
    }
    monitor_leave(&self->routing);
    return router_of(source) && source_find_routes(router_of(source), progress, error);
}

static bool visit_route(const Source *source, RouteQuery query, RouteVisitor visitor,
                        Error *error) {
    return !router_of(source) || source_query_route(router_of(source), query, visitor, error);
}

static size_t next_moves(const Source *source, Cell from, Direction *moves, size_t most) {
    return router_of(source) ? source_next_moves(router_of(source), from, moves, most) : 0;
}

static void destroy(Source *source) {
    DiskSource *self = (DiskSource *)source;
    source_release(router_of(source));
    monitor_destroy(&self->routing);
    dotmaze_close(self->dotmaze);
    ends_destroy(&source->ends);
    free(self);
}

static const SourceMethods methods = {read_cells, find_routes, visit_route, next_moves, destroy};

Source *disk_source_create(MazeFile *file, const Recipe *recipe, Error *error) {
    DiskSource *self = calloc(1, sizeof *self);
    const bool tiled = recipe && recipe_is_tiled(recipe);
    Source *router = self && tiled ? tiled_source_create(recipe, error) : NULL;
    if (!self || (tiled && !router)) {
        free(self);
        FAIL_NO_MEMORY(error);
        return NULL;
    }
    const DotMazeLayout *layout = &file->dotmaze->layout;
    self->source = (Source){
        .methods = &methods,
        .references = 1,
        .plan = plan_of_grid(layout->grid),
        .bounds = layout->file_tiles.area,
        .planes = layout->planes,
        .block_walls = file->block_walls,
        .ends = file->ends,
        .numbering = file->numbering,
        .tier_shift = router ? router->tier_shift : 0,
    };
    self->dotmaze = file->dotmaze;
    self->router = router;
    file->dotmaze = NULL;
    file->ends = (Ends){0};
    monitor_init(&self->routing);
    return &self->source;
}
