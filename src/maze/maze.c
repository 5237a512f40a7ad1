#include "maze/maze.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

static int64_t stride_for(int64_t width) {
    enum { CACHE_LINE_BITS = 512 };
    const int64_t least = width + 3; // a spare cell at each end, even of a row that starts early
    if (least / CACHE_LINE_BITS < 4) {
        return least;
    }
    // An odd number of cache lines, or the rows of a power-of-two maze would evict each other.
    return ((least + CACHE_LINE_BITS - 1) / CACHE_LINE_BITS | 1) * CACHE_LINE_BITS;
}

double maze_indices_needed(Rect area) {
    return (double)stride_for(area.width) * (double)(area.height + 2);
}

static uint64_t *new_planes(const Maze *maze, uint64_t count) {
    return memory_zeroed(bits_word_count(maze->index_count) * count, sizeof(uint64_t));
}

static Maze lattice_indexing(Grid grid, Rect area) {
    return (Maze){
        .plan = plan_of_grid(grid), .grid = grid, .area = area, .stride = stride_for(area.width)};
}

Maze maze_indexing(Shape shape) {
    const Rect area = shape_bounds(shape);
    return shape_is_lattice(shape)
               ? lattice_indexing(shape.tessellation->grid, area)
               : (Maze){.grid = NO_GRID, .area = area, .stride = plan_stride(area)};
}

bool maze_create(Maze *maze, Grid grid, Rect area, Planes planes, Error *error) {
    assert(area.width >= 0 && area.height >= 0);
    *maze = lattice_indexing(grid, area);
    if (maze_indices_needed(area) > 0x1p56) {
        return FAIL_NO_MEMORY(error);
    }
    maze->index_count = maze->stride * (area.height + 2);

    const Direction owned = grid_owned_directions(grid);
    const int64_t plane_bits = (int64_t)bits_word_count(maze->index_count) * 64;
    const Cell corner = {area.x, area.y};
    for (Direction direction = 0; direction < owned; direction++) {
        const int64_t step =
            maze_index(maze, grid_neighbour(grid, corner, direction)) - maze_index(maze, corner);
        maze->step[direction] = step;
        maze->step[direction + owned] = -step;
        maze->edge[direction] = direction * plane_bits;
        maze->edge[direction + owned] = direction * plane_bits - step;
    }

    maze->passages = new_planes(maze, owned);
    maze->solid = planes & PLANE_SOLID ? new_planes(maze, 1) : NULL;
    maze->rough = planes & PLANE_ROUGH ? new_planes(maze, 1) : NULL;
    maze->water = planes & PLANE_WATER ? new_planes(maze, 1) : NULL;
    if (!maze->passages || (planes & PLANE_SOLID && !maze->solid) ||
        (planes & PLANE_ROUGH && !maze->rough) || (planes & PLANE_WATER && !maze->water)) {
        maze_destroy(maze);
        return FAIL_NO_MEMORY(error);
    }
    return true;
}

bool maze_create_on(Maze *maze, const FloorPlan *plan, Planes planes, Error *error) {
    assert(!plan_is_lattice(plan) && !(planes & PLANE_WATER));
    const Rect area = plan->bounds;
    *maze = (Maze){.plan = plan_retain(plan),
                   .grid = NO_GRID,
                   .area = area,
                   .stride = plan->stride,
                   .index_count = plan->stride * (area.height + 2),
                   .links = plan->links,
                   .stored_sides = plan_sides(plan)};
    maze->exits = memory_zeroed((uint64_t)maze->index_count, 1);
    maze->solid = new_planes(maze, 1);
    maze->rough = planes & PLANE_ROUGH ? new_planes(maze, 1) : NULL;
    if (!maze->exits || !maze->solid || (planes & PLANE_ROUGH && !maze->rough)) {
        maze_destroy(maze);
        return FAIL_NO_MEMORY(error);
    }
    for (int64_t y = 0; y < area.height; y++) {
        const CellIndex first = plan_index(plan, (Cell){0, y});
        for (CellIndex index = first; index < first + area.width; index++) {
            if (!room_kind_is_cell(plan->features[index].kind)) {
                bit_set(maze->solid, index);
            }
        }
    }
    return true;
}

static bool create_like(Maze *maze, const FloorPlan *plan, Rect area, Planes planes, Error *error) {
    return plan_is_lattice(plan) ? maze_create(maze, plan_grid(plan), area, planes, error)
                                 : maze_create_on(maze, plan, planes, error);
}

bool maze_create_shaped(Maze *maze, Shape shape, Planes planes, Progress progress, Error *error) {
    const FloorPlan *plan = plan_create(shape, progress, error);
    const bool ok = plan && create_like(maze, plan, shape_bounds(shape), planes, error);
    plan_release(plan);
    return ok;
}

bool maze_copy(const Maze *maze, Planes more, Maze *copy, Error *error) {
    if (!create_like(copy, maze->plan, maze->area, maze_planes(maze) | more, error)) {
        return false;
    }
    const size_t plane_size = (size_t)bits_word_count(maze->index_count) * sizeof(uint64_t);
    if (maze_is_lattice(maze)) {
        memcpy(copy->passages, maze->passages, plane_size * grid_owned_directions(maze->grid));
    } else {
        memcpy(copy->exits, maze->exits, (size_t)maze->index_count);
    }
    const uint64_t *const from[] = {maze->solid, maze->rough, maze->water};
    uint64_t *const to[] = {copy->solid, copy->rough, copy->water};
    for (size_t i = 0; i < COUNT_OF(from); i++) {
        if (from[i] && to[i]) {
            memcpy(to[i], from[i], plane_size);
        }
    }
    return true;
}

void maze_destroy(Maze *maze) {
    if (maze->is_borrowed) {
        *maze = (Maze){0};
        return;
    }
    plan_release(maze->plan);
    free(maze->exits);
    free(maze->passages);
    free(maze->solid);
    free(maze->rough);
    free(maze->water);
    *maze = (Maze){0};
}

void maze_copy_window(const Maze *maze, Maze *window) {
    assert(maze->grid == window->grid);
    const uint64_t *const from_planes[] = {maze->solid, maze->rough, maze->water};
    uint64_t *const to_planes[] = {window->solid, window->rough, window->water};
    // The spare ring is copied too: it owns half of the edges on the window's border.
    const Rect shared = rect_common(maze->area, rect_grown(window->area, 1));
    for (int64_t y = shared.y; y < shared.y + shared.height; y++) {
        for (int64_t done = 0; done < shared.width; done += 64) {
            const CellIndex from = maze_index(maze, (Cell){shared.x + done, y});
            const CellIndex to = maze_index(window, (Cell){shared.x + done, y});
            const uint64_t wanted = bits_below(shared.width - done);
            for (Direction owned = 0; owned < grid_owned_directions(maze->grid); owned++) {
                bits_merge(window->passages, to + window->edge[owned],
                           bits_load(maze->passages, from + maze->edge[owned]) & wanted);
            }
            for (size_t i = 0; i < COUNT_OF(to_planes); i++) {
                if (from_planes[i] && to_planes[i]) {
                    bits_merge(to_planes[i], to, bits_load(from_planes[i], from) & wanted);
                }
            }
        }
    }
}

// Of the 64 cells from `first` rightward, those that are in the maze and not solid.
static uint64_t floor_run(const Maze *maze, Cell first) {
    const Rect area = maze->area;
    if (first.y >= area.y + area.height) {
        return 0;
    }
    const uint64_t inside =
        bits_below(area.x + area.width - first.x) & ~bits_below(area.x - first.x);
    return maze->solid ? inside & ~bits_load(maze->solid, maze_index(maze, first)) : inside;
}

static uint64_t water_run(const Maze *maze, Cell first) {
    return maze->water ? bits_load(maze->water, maze_index(maze, first)) : 0;
}

static void join_stored_floor(Maze *maze) {
    for (CellIndex index = maze_first_index(maze); index < maze_end_index(maze); index++) {
        for (Direction side = 0; side < maze_sides(maze) && !maze_is_solid(maze, index); side++) {
            const CellIndex next = maze_next(maze, index, side);
            maze->exits[index] |= (uint8_t)((next != 0 && !maze_is_solid(maze, next)) << side);
        }
    }
}

void maze_join_floor(Maze *maze) {
    if (!maze_is_lattice(maze)) {
        join_stored_floor(maze);
        return;
    }
    const Rect area = maze->area;
    for (Cell cell = {.y = area.y}; cell.y < area.y + area.height; cell.y++) {
        for (cell.x = area.x; cell.x < area.x + area.width; cell.x += 64) {
            for (Direction owned = 0; owned < grid_owned_directions(maze->grid); owned++) {
                const Cell neighbour = grid_neighbour(maze->grid, cell, owned);
                const uint64_t shore = water_run(maze, cell) ^ water_run(maze, neighbour);
                bits_merge(maze->passages, maze_index(maze, cell) + maze->edge[owned],
                           floor_run(maze, cell) & floor_run(maze, neighbour) & ~shore);
            }
        }
    }
}

void maze_close_all(Maze *maze) {
    if (!maze_is_lattice(maze)) {
        memset(maze->exits, 0, (size_t)maze->index_count);
        return;
    }
    const uint64_t words = bits_word_count(maze->index_count) * grid_owned_directions(maze->grid);
    memset(maze->passages, 0, (size_t)words * sizeof(uint64_t));
}

void maze_close_owned(Maze *maze, Rect rect) {
    const Rect shared = rect_common(rect, rect_grown(maze->area, 1));
    for (int64_t y = shared.y; y < shared.y + shared.height; y++) {
        for (int64_t done = 0; done < shared.width; done += 64) {
            const CellIndex first = maze_index(maze, (Cell){shared.x + done, y});
            for (Direction owned = 0; owned < grid_owned_directions(maze->grid); owned++) {
                bits_remove(maze->passages, first + maze->edge[owned],
                            bits_below(shared.width - done));
            }
        }
    }
}

void maze_close_solid(Maze *maze) {
    for (Direction owned = 0; maze->solid && owned < grid_owned_directions(maze->grid); owned++) {
        for (CellIndex first = 0; first + maze->step[owned] < maze->index_count; first += 64) {
            bits_remove(maze->passages, first + maze->edge[owned],
                        bits_load(maze->solid, first) |
                            bits_load(maze->solid, first + maze->step[owned]));
        }
    }
}

static void seal_strip(Maze *maze, Rect rect, Rect strip) {
    const Rect cells = rect_common(strip, maze->area);
    for (Cell cell = {.y = cells.y}; cell.y < cells.y + cells.height; cell.y++) {
        for (cell.x = cells.x; cell.x < cells.x + cells.width; cell.x++) {
            for (Direction side = 0; side < grid_directions(maze->grid); side++) {
                if (!rect_contains(rect, grid_neighbour(maze->grid, cell, side))) {
                    bit_clear(maze->passages, maze_index(maze, cell) + maze->edge[side]);
                }
            }
        }
    }
}

void maze_seal(Maze *maze, Rect rect) {
    seal_strip(maze, rect, (Rect){rect.x, rect.y, rect.width, 1});
    seal_strip(maze, rect, (Rect){rect.x, rect.y + rect.height - 1, rect.width, 1});
    seal_strip(maze, rect, (Rect){rect.x, rect.y, 1, rect.height});
    seal_strip(maze, rect, (Rect){rect.x + rect.width - 1, rect.y, 1, rect.height});
}

static void wipe_spare(Maze *maze, Cell cell) {
    const CellIndex index = maze_index(maze, cell);
    maze_close_owned(maze, rect_of_cell(cell));
    uint64_t *const planes[] = {maze->solid, maze->rough, maze->water};
    for (size_t i = 0; i < COUNT_OF(planes); i++) {
        if (planes[i]) {
            bit_clear(planes[i], index);
        }
    }
}

void maze_detach_window(Maze *maze) {
    const Rect area = maze->area;
    for (int64_t x = area.x - 1; x <= area.x + area.width; x++) {
        wipe_spare(maze, (Cell){x, area.y - 1});
        wipe_spare(maze, (Cell){x, area.y + area.height});
    }
    for (int64_t y = area.y; y < area.y + area.height; y++) {
        wipe_spare(maze, (Cell){area.x - 1, y});
        wipe_spare(maze, (Cell){area.x + area.width, y});
    }
    maze_seal(maze, area);
}

uint64_t *maze_blocked_plane(const Maze *maze) {
    uint64_t *plane = new_planes(maze, 1);
    if (!plane) {
        return NULL;
    }
    const Rect area = maze->area;
    for (Cell cell = {.y = area.y}; cell.y < area.y + area.height; cell.y++) {
        for (cell.x = area.x; cell.x < area.x + area.width; cell.x += 64) {
            bits_merge(plane, maze_index(maze, cell), floor_run(maze, cell));
        }
    }
    for (uint64_t word = 0; word < bits_word_count(maze->index_count); word++) {
        plane[word] = ~plane[word];
    }
    return plane;
}

uint64_t maze_floor_count(const Maze *maze) {
    uint64_t count = (uint64_t)(maze->area.width * maze->area.height);
    for (uint64_t word = 0; maze->solid && word < bits_word_count(maze->index_count); word++) {
        count -= (uint64_t)bits_count(maze->solid[word]);
    }
    return count;
}

uint64_t exits_dead_end_run(const uint8_t *exits, int64_t count) {
    uint64_t run = 0;
    for (int64_t i = 0; i < min_i64(count, 64); i++) {
        run |= (uint64_t)((exits[i] != 0) & ((exits[i] & (exits[i] - 1)) == 0)) << i;
    }
    return run;
}
