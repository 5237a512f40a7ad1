#include "maze/source.h"

Source *source_retain(Source *source) {
    atomic_fetch_add(&source->references, 1);
    return source;
}

void source_release(Source *source) {
    assert(!source || atomic_load(&source->references) > 0);
    if (source && atomic_fetch_sub(&source->references, 1) == 1) {
        picture_file_release(source->picture_file);
        source->methods->destroy(source);
    }
}

void source_set_picture(Source *source, const PictureOrigin *picture) {
    source->picture = *picture;
    if (picture->gridless) {
        source->plan = plan_without_grid(picture->narrowest_corridor, picture->usual_corridor);
    }
}

Detail source_detail(const Source *source, int32_t least_lod) {
    const Rect bounds = source->bounds;
    if (!plan_is_lattice(source->plan)) {
        return (Detail){0, NO_GRID, bounds, true};
    }
    if (least_lod == 0) {
        return (Detail){0, source_grid(source), bounds, true};
    }
    if (!source_is_tiled(source)) {
        const int64_t side = INT64_C(1) << least_lod;
        return (Detail){least_lod,
                        source_grid(source),
                        {0, 0, divide_up(bounds.width, side), divide_up(bounds.height, side)},
                        false};
    }
    const int32_t lod = (int32_t)divide_up(least_lod, source->tier_shift) * source->tier_shift;
    return (Detail){lod,
                    GRID_SQUARE,
                    {0, 0, max_i64(bounds.width >> lod, 1), max_i64(bounds.height >> lod, 1)},
                    true};
}

bool source_read(const Source *source, Rect area, int32_t lod, Maze *window, Error *error) {
    assert(source_detail(source, lod).lod == lod);
    if (!plan_is_lattice(source->plan)) {
        *window = maze_borrow(source_cells(source));
        return true;
    }
    if (!maze_create(window, source_detail(source, lod).grid, area, source->planes, error)) {
        return false;
    }
    if (!source->methods->read_cells(source, lod, window, error)) {
        maze_destroy(window);
        return false;
    }
    return true;
}

bool source_check_cell(const Source *source, Cell cell, const char *role, Error *error) {
    return plan_is_lattice(source->plan)
               ? numbering_check_cell(source->numbering, source->bounds, cell, role, error)
               : plan_check_cell(source->plan, cell, role, error);
}

bool source_check_floor(const Source *source, Cell cell, const char *role, Error *error) {
    Maze window;
    if (!source_check_cell(source, cell, role, error) ||
        !source_read(source, rect_of_cell(cell), 0, &window, error)) {
        return false;
    }
    const bool solid = maze_is_solid(&window, maze_index(&window, cell));
    maze_destroy(&window);
    return !solid || FAIL(error, "%s %s is inside a wall; pick a floor cell", role,
                          numbering_name(source->numbering, cell).text);
}

bool source_reaches_goal(const Source *source, Cell from) {
    Direction move = 0;
    return ends_is_goal(&source->ends, from) || source_next_moves(source, from, &move, 1) == 1;
}

uint64_t source_visit_way(const Source *source, Cell from, uint64_t most, RouteVisitor visitor) {
    Direction moves[1024];
    Waypoint here = {.cell = from, .back = NO_DIRECTION};
    uint64_t total = 0;
    for (size_t count = COUNT_OF(moves); count == COUNT_OF(moves) && total < most; total += count) {
        count = source_next_moves(source, here.cell, moves,
                                  most - total < count ? (size_t)(most - total) : count);
        for (size_t i = 0; i < count; i++) {
            here.onward = moves[i];
            if (visitor.visit) {
                visitor.visit(visitor.context, here);
            }
            const Portal next = plan_portal(source->plan, here.cell, moves[i]);
            here.cell = next.cell;
            here.back = next.back;
        }
    }
    here.onward = NO_DIRECTION;
    if (visitor.visit) {
        visitor.visit(visitor.context, here);
    }
    return total;
}
