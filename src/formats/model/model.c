#include "formats/model/model.h"

#include <stdlib.h>

enum { MOST_CELLS = 1 << 20, FLOAT_DIGITS = 24, VERTEX_BITS = 29 };

#define SLAB_DEPTH 0.125
#define FINEST_DECIMAL 0.0001 // as formats/vector/string_builder.h writes
#define OVERHANG 8            // more than walls and the base ever reach beyond the cells

static bool check_cell_count(double cells, Error *error) {
    return cells <= MOST_CELLS || FAIL(error,
                                       "%.0f cells are too many for a model, which holds %s; pick "
                                       "a part with --window X,Y,WxH",
                                       cells, text_grouped(MOST_CELLS).text);
}

static double cell_count(Shape shape, Rect window) {
    const double whole = shape_patch(shape).cells;
    return (window.width > 0 ? fmin(rect_cell_count(window), whole) : whole) * shape_storeys(shape);
}

bool model_check_shape(Shape shape, Rect window, Error *error) {
    return check_cell_count(cell_count(shape, window), error);
}

// In cells. A round maze's x counts along a ring, so its width comes from its extent instead.
static double longest_side(const Export *export) {
    const FloorPlan *plan = export->source->plan;
    if (plan->shape.tessellation->traits & HAS_RINGS) {
        return plan->patch.extent.most.x / shape_pitch(plan->shape);
    }
    const Rect area = plan_is_lattice(plan) ? export_area(export) : export_level_area(export);
    return (double)max_i64(area.width, area.height) * (double)plan_edge_length(plan);
}

bool model_forecast(const Export *export, const ModelRules *rules, double *bytes, Error *error) {
    const FloorPlan *plan = export->source->plan;
    // With no grid, the work goes by the length of the walls.
    const double cells =
        cell_count(source_shape(export->source), export->window) * (double)plan_edge_length(plan);
    const double side = ceil(longest_side(export));
    *bytes = cells * rules->bytes_a_cell[plan->shape.tessellation->grid];
    return check_cell_count(cells, error) &&
           (side <= (double)rules->longest_side ||
            FAIL(error,
                 "%.0f cells in a row are too many for %s, which holds %s; pick a part with "
                 "--window X,Y,WxH",
                 side, rules->noun, text_grouped((uint64_t)rules->longest_side).text));
}

// A window is moved by an even number of rows, so that hexes keep their shape.
static bool read_lattice(MazeModel *model, Error *error) {
    const Rect area = export_area(model->export);
    if (!export_read_plain(model->export, area, &model->maze, error)) {
        return false;
    }
    model->shift = (Cell){area.x, area.y - (area.y & 1)};
    model->maze.area = model->area = (Rect){0, area.y & 1, area.width, area.height};
    model->origin.y = (double)(area.y & 1) *
                      (double)(plan_row_pitch(model->plan) * plan_edge_length(model->plan));
    return true;
}

// The passages that leave a lattice's window stay open.
static void open_window_border(MazeModel *model) {
    const Maze *maze = &model->maze;
    const Rect area = model->area;
    for (Cell cell = {.y = area.y}; cell.y < area.y + area.height; cell.y++) {
        for (cell.x = 0; cell.x < area.width; cell.x++) {
            const CellIndex index = maze_index(maze, cell);
            for (Direction side = 0; side < maze_sides(maze); side++) {
                if (!rect_contains(area, grid_neighbour(maze->grid, cell, side)) &&
                    maze_is_open(maze, index, side)) {
                    model->doors[index] |= (uint8_t)(1 << side);
                }
            }
        }
    }
}

static bool is_exported(const MazeModel *model, const Maze *whole, CellIndex index) {
    return !maze_is_solid(whole, index) &&
           rect_contains(model->area, plan_on_level(model->plan, plan_cell(model->plan, index), 0));
}

// A window of a stored plan is walled in.
static bool copy_rooms(MazeModel *model, Error *error) {
    const Maze *whole = source_cells(model->export->source);
    Maze *copy = &model->maze;
    model->area = export_level_area(model->export);
    if (!maze_create_on(copy, model->plan, PLANE_SOLID | (whole->rough ? PLANE_ROUGH : 0), error)) {
        return false;
    }
    bool has_room = false;
    for (CellIndex index = 0; index < copy->index_count; index++) {
        if (!is_exported(model, whole, index)) {
            bit_set(copy->solid, index);
            continue;
        }
        has_room = true;
        if (maze_is_rough(whole, index)) {
            bit_set(copy->rough, index);
        }
        for (Direction side = 0; side < maze_sides(copy); side++) {
            if (maze_is_open(whole, index, side) &&
                is_exported(model, whole, maze_next(copy, index, side))) {
                maze_open(copy, index, side);
            }
        }
    }
    return has_room || FAIL(error, "no cell of the maze is in this --window");
}

// Of the cells' corners. The whole of a stored plan keeps its own coordinates.
static Extent extent_of_rooms(const MazeModel *model) {
    if (model->export->window.width == 0) {
        return model->plan->patch.extent;
    }
    Extent extent = {{HUGE_VAL, HUGE_VAL}, {-HUGE_VAL, -HUGE_VAL}};
    const Rect area = model->area;
    for (Cell cell = {.y = area.y}; cell.y < area.y + area.height; cell.y++) {
        for (cell.x = area.x; cell.x < area.x + area.width; cell.x++) {
            if (maze_is_solid(&model->maze, plan_index(model->plan, cell))) {
                continue;
            }
            const Footprint print = plan_footprint(model->plan, cell);
            for (Direction corner = 0; corner < print.sides; corner++) {
                extent = extent_including(extent, print.corners[corner]);
            }
        }
    }
    return extent;
}

// As fine as the file can hold exactly, over the model's whole size.
static double step_for(const ModelRules *rules, double size) {
    if (!rules->is_decimal) {
        return exp2(ceil(log2(size)) - FLOAT_DIGITS);
    }
    return fmax(pow(10, ceil(log10(ldexp(size, -VERTEX_BITS)))), FINEST_DECIMAL);
}

static void choose_measures(MazeModel *model, const ModelRules *rules) {
    const Export *export = model->export;
    const Source *source = export->source;
    const Dimensions asked = export->dimensions;
    model->walls = plan_is_gridless(model->plan)                        ? WALLS_SMOOTH
                   : source->block_walls && export_is_in_blocks(export) ? WALLS_BLOCKS
                                                                        : WALLS_THIN;
    model->pitch = shape_pitch(model->plan->shape);
    model->wall_thickness = export_wall_thickness(export);
    const double unit = rules->cell_size > 0 ? model->pitch : 1;
    model->wall_height = asked.wall_height > 0 ? asked.wall_height * model->pitch : unit;
    model->slab = SLAB_DEPTH * unit;
    const double cell_size = asked.cell_size > 0 ? asked.cell_size : rules->cell_size;
    model->scale = cell_size > 0 ? cell_size / model->pitch : 1;
}

bool model_create(MazeModel *model, const Export *export, const ModelRules *rules, Error *error) {
    *model = (MazeModel){export, .plan = export->source->plan};
    const bool is_lattice = plan_is_lattice(model->plan);
    if (!model_forecast(export, rules, &(double){0}, error) ||
        !(is_lattice ? read_lattice(model, error) : copy_rooms(model, error))) {
        return false;
    }
    model->doors = memory_zeroed((uint64_t)model->maze.index_count, 1);
    if (!model->doors) {
        return FAIL_NO_MEMORY(error);
    }
    choose_measures(model, rules);
    double size = (double)max_i64(model->area.width, model->area.height) * model->pitch *
                  (double)plan_edge_length(model->plan);
    if (is_lattice) {
        open_window_border(model);
    } else {
        const Extent extent = extent_of_rooms(model);
        model->origin = extent.least;
        size = fmax(extent.most.x - extent.least.x, extent.most.y - extent.least.y);
    }
    size = fmax(size, model_floor(model, model_storeys(model) + 1)) + OVERHANG;
    model->step = step_for(rules, size * model->scale);
    return true;
}

void model_destroy(MazeModel *model) {
    maze_destroy(&model->maze);
    free(model->doors);
    model->doors = NULL;
}

bool model_take_cell(const MazeModel *model, Cell *cell) {
    *cell = (Cell){cell->x - model->shift.x, cell->y - model->shift.y};
    return rect_contains(model->maze.area, *cell) &&
           !maze_is_solid(&model->maze, maze_index(&model->maze, *cell));
}

void model_open_door(MazeModel *model, Cell cell, Direction side) {
    if (side != NO_DIRECTION && model_take_cell(model, &cell)) {
        model->doors[maze_index(&model->maze, cell)] |= (uint8_t)(1 << side);
    }
}

void model_open_ends(MazeModel *model, bool usually) {
    const Source *source = model->export->source;
    if (!export_has_doors(model->export, usually)) {
        return;
    }
    model->has_doors = true;
    model_open_door(model, source->ends.start, door_side(source, source->ends.start, END_START));
    for (size_t i = 0; i < source->ends.goal_count; i++) {
        const Cell goal = source->ends.goals[i];
        model_open_door(model, goal, door_side(source, goal, END_GOAL));
    }
}

Vec2d model_centre(const MazeModel *model, Cell cell) {
    return vec2d_add_scaled((Vec2d){0, 0}, plan_footprint(model->plan, cell).centre,
                            (double)plan_edge_length(model->plan));
}

double model_clearance(const MazeModel *model, Cell cell) {
    if (model->walls == WALLS_SMOOTH) {
        return model->pitch / 2;
    }
    const Room room = plan_room(model->plan, cell, cell);
    float nearest = INFINITY;
    for (Direction side = 0; side < room.sides; side++) {
        nearest =
            fminf(nearest, point_length(point_from_edge(room.centre, room_edge(&room, side))));
    }
    return (double)nearest - model->wall_thickness / 2;
}

RoomKind model_room_kind(const MazeModel *model, Cell cell) {
    const FloorPlan *plan = model->plan;
    const RoomKind kind = plan_room_kind(plan, cell);
    if (kind != ROOM_RAMP && kind != ROOM_BRIDGE) {
        return kind;
    }
    const Direction along = plan->features[plan_index(plan, cell)].uphill;
    const Cell middle =
        kind == ROOM_RAMP ? grid_neighbour(GRID_SQUARE, cell, along) : plan_on_level(plan, cell, 0);
    const bool is_whole =
        rect_contains(model->area, grid_neighbour(GRID_SQUARE, middle, along)) &&
        rect_contains(model->area,
                      grid_neighbour(GRID_SQUARE, middle, grid_opposite(GRID_SQUARE, along)));
    return is_whole ? kind : kind == ROOM_RAMP ? ROOM_PLAIN : ROOM_NONE;
}

Vec2d model_texture_point(const MazeModel *model, const Polyhedron *solid, const Facet *facet,
                          Vector normal, uint32_t corner) {
    const double unit = model->step / model->scale;
    const Vertex vertex = polyhedron_corner(solid, corner);
    if (normal.up != 0) {
        return (Vec2d){vertex.x * unit, vertex.y * unit};
    }
    const Vertex first = polyhedron_corner(solid, facet->first_corner);
    const double rightward = (vertex.x - first.x) * normal.y - (vertex.y - first.y) * normal.x;
    return (Vec2d){(double)facet->along + rightward * unit, vertex.up * unit};
}
