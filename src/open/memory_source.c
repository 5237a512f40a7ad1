#include "open/memory_source.h"

#include "base/thread.h"
#include "solve/flow_field.h"

#include <stdlib.h>

enum { MOST_MOVES_FOLLOWED = 1 << 23 }; // per query; more would stall the map for a frame

typedef struct {
    Source source;
    Maze maze;
    Monitor routing;    // held while the two below are made
    atomic_bool routed; // set once they are made, after which they never change
    FlowField field;
    Route route;
} MemorySource;

static const MemorySource *as_memory(const Source *source) {
    return (const MemorySource *)source;
}

// Above lod 0 no passage shows, so each coarse cell copies the ground of its first cell.
static void sample_ground(const Maze *maze, int32_t lod, Maze *window) {
    const int64_t side = INT64_C(1) << lod;
    const Rect area = window->area;
    const uint64_t *const from[] = {maze->solid, maze->rough, maze->water};
    uint64_t *const to[] = {window->solid, window->rough, window->water};
    for (Cell coarse = {.y = area.y}; coarse.y < area.y + area.height; coarse.y++) {
        for (coarse.x = area.x; coarse.x < area.x + area.width; coarse.x++) {
            const Cell cell = {coarse.x * side, coarse.y * side};
            if (!rect_contains(maze->area, cell)) {
                continue;
            }
            for (size_t i = 0; i < COUNT_OF(from); i++) {
                if (from[i] && bit_get(from[i], maze_index(maze, cell))) {
                    bit_set(to[i], maze_index(window, coarse));
                }
            }
        }
    }
}

static bool read_cells(const Source *source, int32_t lod, Maze *window, Error *error) {
    (void)error;
    if (lod == 0) {
        maze_copy_window(source->memory, window);
    } else if (source->planes != PLANES_PLAIN) {
        sample_ground(source->memory, lod, window);
    }
    return true;
}

static bool make_routes(MemorySource *self, Progress progress, Error *error) {
    const Ends *ends = &self->source.ends;
    if (!flow_field_create(&self->field, &self->maze, ends, progress, error)) {
        return false;
    }
    const bool has_route = ends_is_goal(ends, ends->start) ||
                           flow_field_follow(&self->field, ends->start, NULL, 1) == 1;
    if (has_route && !flow_field_route(&self->field, ends->start, &self->route, error)) {
        flow_field_destroy(&self->field);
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
} RouteFilter;

static void filter_waypoint(void *context, Waypoint waypoint) {
    const RouteFilter *filter = context;
    waypoint.cell.x >>= filter->query.lod;
    waypoint.cell.y >>= filter->query.lod;
    if (rect_contains(filter->query.area, waypoint.cell)) {
        filter->visitor.visit(filter->visitor.context, waypoint);
    }
}

static bool visit_route(const Source *source, RouteQuery query, RouteVisitor visitor,
                        Error *error) {
    (void)error;
    if (!atomic_load(&as_memory(source)->routed) || !source_reaches_goal(source, query.from)) {
        return true;
    }
    if (query.lod == 0 && cell_equal(query.from, source->ends.start)) {
        route_visit(&as_memory(source)->route, query.area, visitor);
    } else {
        RouteFilter filter = {query, visitor};
        source_visit_way(source, query.from, MOST_MOVES_FOLLOWED,
                         (RouteVisitor){filter_waypoint, &filter, NULL});
    }
    return true;
}

static size_t next_moves(const Source *source, Cell from, Direction *moves, size_t most) {
    const MemorySource *self = as_memory(source);
    return atomic_load(&self->routed) ? flow_field_follow(&self->field, from, moves, most) : 0;
}

static void destroy(Source *source) {
    MemorySource *self = (MemorySource *)source;
    route_destroy(&self->route);
    flow_field_destroy(&self->field);
    monitor_destroy(&self->routing);
    maze_destroy(&self->maze);
    ends_destroy(&source->ends);
    free(self);
}

static const SourceMethods methods = {read_cells, find_routes, visit_route, next_moves, destroy};

Source *memory_source_create(Maze *maze, Ends *ends, bool block_walls, Error *error) {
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
        .references = 1,
        .plan = maze->plan,
        .bounds = maze->area,
        .planes = maze_planes(maze),
        .block_walls = block_walls,
        .ends = *ends,
        .numbering = numbering_of_shape(maze->plan->shape),
        .memory = &self->maze,
    };
    *maze = (Maze){0};
    *ends = (Ends){0};
    monitor_init(&self->routing);
    return &self->source;
}

// Takes over `maze`, and has all else but its ID from `original`.
static Source *create_copy(const Source *original, Maze *maze, Error *error) {
    Ends ends;
    if (!ends_copy(&original->ends, &ends, error)) {
        maze_destroy(maze);
        return NULL;
    }
    Source *copy = memory_source_create(maze, &ends, original->block_walls, error);
    if (copy) {
        copy->numbering = original->numbering;
        source_set_picture(copy, &original->picture);
        copy->picture_file = picture_file_retain(original->picture_file);
    }
    return copy;
}

Source *memory_source_load(SourcePass pass, Error *error) {
    enum { SEARCH_BITS = 4 };
    Maze maze;
    const bool loaded = plan_is_lattice(pass.source->plan)
                            ? source_pass_load(pass, SEARCH_BITS, &maze, error)
                            : maze_copy(source_cells(pass.source), PLANES_PLAIN, &maze, error);
    Source *copy = loaded ? create_copy(pass.source, &maze, error) : NULL;
    if (copy) {
        memcpy(copy->id, pass.source->id, sizeof copy->id);
    }
    return copy;
}

Source *memory_source_edit(const Source *source, const Edit *edits, size_t count, Error *error) {
    Maze maze;
    Source *copy = maze_copy(source_cells(source), edits_planes(edits, count), &maze, error)
                       ? create_copy(source, &maze, error)
                       : NULL;
    for (size_t i = 0; copy && i < count; i++) {
        edit_apply(&((MemorySource *)copy)->maze, &copy->ends, edits[i]);
    }
    return copy;
}
