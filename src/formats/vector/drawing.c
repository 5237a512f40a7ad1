#include "formats/vector/drawing.h"

#include "base/memory.h"
#include "maze/partition.h"
#include "maze/walls.h"

#include <assert.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { BAND_CELLS = 1 << 20, WIDEST_READ = 1 << 14, LEAST_ROWS = 8, MARGIN = 2 };

// A stored plan's columns and rows are no measure of its size, so this uses its cells and extent.
static bool forecast_rooms(const Export *export, const DrawingRules *rules, double *bytes,
                           Error *error) {
    const FloorPlan *plan = export->source->plan;
    const Rect area = export_level_area(export);
    const Vec2d size = plan->patch.extent.most;
    const double cells = fmin(rect_cell_count(area) * plan->levels, (double)plan->cell_count);
    const double side = fmin(fmax(size.x, size.y) / (double)plan->shape.tessellation->spacing,
                             (double)max_i64(area.width, area.height));
    const bool has_insets = rules->opens_ends && plan->shape.weave > 0;
    *bytes = cells * rules->bytes_a_cell[NO_GRID] * (has_insets ? 3 : 1);
    return (side <= (double)rules->longest_side && cells <= (double)rules->most_cells) ||
           FAIL(error,
                "%s cells, %s of them across, are too many for %s, which holds %s a side and %s in "
                "all; pick a part with --window X,Y,WxH",
                text_grouped((uint64_t)cells).text, text_grouped((uint64_t)side).text, rules->noun,
                text_grouped((uint64_t)rules->longest_side).text,
                text_grouped(rules->most_cells).text);
}

bool drawing_forecast(const Export *export, const DrawingRules *rules, double *bytes,
                      Error *error) {
    if (!plan_is_lattice(export->source->plan)) {
        return forecast_rooms(export, rules, bytes, error);
    }
    const Rect area = export_area(export);
    *bytes = rect_cell_count(area) * rules->bytes_a_cell[source_grid(export->source)];
    return (max_i64(area.width, area.height) <= rules->longest_side &&
            rect_cell_count(area) <= (double)rules->most_cells) ||
           FAIL(error,
                "%" PRId64 "x%" PRId64 " cells are too many for %s, which holds %s a side and "
                "%s in all; pick a part with --window X,Y,WxH",
                area.width, area.height, rules->noun,
                text_grouped((uint64_t)rules->longest_side).text,
                text_grouped(rules->most_cells).text);
}

// Moves `row` by `step` until it reaches a row with a cell inside the mask. The start's row always
// has one.
static bool pass_blank_rows(const Source *source, int64_t *row, int64_t step, Error *error) {
    for (; *row != source->ends.start.y; *row += step) {
        Maze window;
        const Rect line = {source->bounds.x, *row, source->bounds.width, 1};
        if (!source_read(source, line, 0, &window, error)) {
            return false;
        }
        bool blank = true;
        for (Cell cell = {line.x, line.y}; blank && cell.x < line.x + line.width; cell.x++) {
            blank = maze_is_solid(&window, maze_index(&window, cell));
        }
        maze_destroy(&window);
        if (!blank) {
            break;
        }
    }
    return true;
}

static int64_t band_rows(Rect area) {
    return min_i64(max_i64(BAND_CELLS / area.width, LEAST_ROWS), area.height + 2 * (int64_t)MARGIN);
}

// The steps are doubles here: the rounding of maze/geometry.h's floats would show in the fourth
// decimal place of a wide hex drawing.
static DrawnLattice lattice_of(Grid grid) {
    static const DrawnLattice lattices[GRID_COUNT] = {
        [GRID_SQUARE] = {{0.5, 0.5}, .is_rectilinear = true},
        [GRID_HEX] = {.step = {SQRT_3 / 2, 0.5}},
    };
    const Geometry *geometry = &geometries[grid];
    DrawnLattice lattice = lattices[grid];
    lattice.row_steps = llround((double)geometry->pitch.y / lattice.step.y);
    lattice.odd_row_steps = llround((double)geometry->odd_row_shift / lattice.step.x);
    for (Direction i = 0; i < grid_directions(grid); i++) {
        const Vec2d corner = vec2d_of(geometry->corners[i]);
        lattice.corners[i] =
            (Cell){llround(corner.x / lattice.step.x), llround(corner.y / lattice.step.y)};
    }
    return lattice;
}

bool drawing_create(Drawing *drawing, const Export *export, const DrawingRules *rules,
                    const Output *output, Error *error) {
    const Source *source = export->source;
    if (!plan_is_lattice(source->plan)) {
        const RoomView view = drawing_is_cut(export, rules) ? VIEW_CUT
                              : rules->opens_ends           ? VIEW_PRINTED
                                                            : VIEW_BUILT;
        *drawing = (Drawing){.export = export, .output = output, .grid = NO_GRID};
        return drawing_forecast(export, rules, &(double){0}, error) &&
               room_drawing_create(&drawing->rooms, export, view, error);
    }
    const Rect area = export_area(export);
    *drawing = (Drawing){
        .export = export,
        .output = output,
        .grid = source_grid(source),
        .lattice = lattice_of(source_grid(source)),
        .area = area,
        .thick = export_is_in_blocks(export),
        .masked = source->planes & PLANE_SOLID && !source->block_walls,
        .opens_ends = rules->opens_ends && !source->block_walls && export->doors != DOORS_CLOSED,
        .is_cut = drawing_is_cut(export, rules),
        .top_row = source->bounds.y,
        .bottom_row = source->bounds.y + source->bounds.height - 1,
        .sweeps_expected = 1,
    };
    if (!drawing_forecast(export, rules, &(double){0}, error)) {
        return false;
    }
    if (drawing->masked && drawing->opens_ends &&
        !(pass_blank_rows(source, &drawing->top_row, 1, error) &&
          pass_blank_rows(source, &drawing->bottom_row, -1, error))) {
        return false;
    }
    drawing->cells = memory_zeroed((uint64_t)(rect_grown(area, MARGIN).width * band_rows(area)),
                                   sizeof *drawing->cells);
    return drawing->cells || FAIL_NO_MEMORY(error);
}

void drawing_destroy(Drawing *drawing) {
    room_drawing_destroy(&drawing->rooms);
    free(drawing->cells);
    drawing->cells = NULL;
}

bool drawing_has_plain_door(const Drawing *drawing, Cell cell, EndRole role) {
    return drawing->opens_ends &&
           cell.y == (role == END_START ? drawing->top_row : drawing->bottom_row);
}

Direction drawing_door(const Drawing *drawing, Cell cell, EndRole role) {
    const Export *export = drawing->export;
    if (drawing_has_plain_door(drawing, cell, role)) {
        return role == END_START ? grid_upward(drawing->grid) : grid_downward(drawing->grid);
    }
    return export_has_doors(export, false) ? door_side(export->source, cell, role) : NO_DIRECTION;
}

static void open_edge(Drawing *drawing, Cell cell, Direction side) {
    if (side == NO_DIRECTION) {
        return;
    }
    const Cell beyond = grid_neighbour(drawing->grid, cell, side);
    if (rect_contains(drawing->band, cell)) {
        drawing_cell(drawing, cell)->walls &= (uint8_t) ~(1U << side);
    }
    if (rect_contains(drawing->band, beyond)) {
        drawing_cell(drawing, beyond)->walls &=
            (uint8_t) ~(1U << grid_opposite(drawing->grid, side));
    }
}

static void copy_run(Drawing *drawing, const Maze *window, Cell first, int64_t count) {
    const WallRow row = walls_of_row(source_outline(drawing->export->source), window, first);
    const CellIndex index = maze_index(window, first);
    DrawingCell *cells = drawing_cell(drawing, first);
    for (int32_t i = 0; i < count; i++) {
        const CellWalls walls = walls_pick(&row, i);
        const bool solid = maze_is_solid(window, index + i);
        cells[i] = (DrawingCell){.walls = walls.walls,
                                 .inside = walls.filled || !solid,
                                 .filled = walls.filled,
                                 .rough = !solid && maze_is_rough(window, index + i)};
    }
}

static bool read_cells(Drawing *drawing, Rect part, Error *error) {
    Maze window;
    if (!export_read_plain(drawing->export, rect_grown(part, WALLS_MARGIN), &window, error)) {
        return false;
    }
    for (Cell cell = {.y = part.y}; cell.y < part.y + part.height; cell.y++) {
        for (cell.x = part.x; cell.x < part.x + part.width; cell.x += 64) {
            copy_run(drawing, &window, cell, min_i64(64, part.x + part.width - cell.x));
        }
    }
    maze_destroy(&window);
    return true;
}

static bool read_band(Drawing *drawing, int64_t top, Progress progress, Error *error) {
    const Source *source = drawing->export->source;
    drawing->band = rect_grown(drawing->area, MARGIN);
    drawing->band.y = top;
    drawing->band.height = band_rows(drawing->area);
    memset(drawing->cells, 0,
           (size_t)(drawing->band.width * drawing->band.height) * sizeof *drawing->cells);

    const Partition parts =
        partition_of(rect_common(drawing->band, drawing->area), WIDEST_READ, drawing->band.height);
    for (uint64_t i = 0; i < partition_count(parts); i++) {
        if (!progress_report(progress, i, partition_count(parts))) {
            return FAIL_STOPPED(error);
        }
        if (!read_cells(drawing, partition_piece(parts, i), error)) {
            return false;
        }
    }

    const Ends *ends = &source->ends;
    open_edge(drawing, ends->start, drawing_door(drawing, ends->start, END_START));
    for (size_t i = 0; i < ends->goal_count; i++) {
        open_edge(drawing, ends->goals[i], drawing_door(drawing, ends->goals[i], END_GOAL));
    }
    return true;
}

ProgressRange drawing_progress(const Drawing *drawing) {
    const int64_t count =
        max_i64(drawing->sweeps_expected + drawing->export->with_route, drawing->sweeps_done + 1);
    return progress_step(drawing->export->progress, (uint64_t)drawing->sweeps_done,
                         (uint64_t)count);
}

bool drawing_sweep(Drawing *drawing, void (*visit_row)(void *context, int64_t y), void *context,
                   Error *error) {
    assert(drawing->cells != NULL);
    const Rect rows = rect_grown(drawing->area, 1);
    ProgressRange sweep = drawing_progress(drawing);
    drawing->sweeps_done++;
    for (int64_t y = rows.y; y < rows.y + rows.height; y++) {
        ProgressRange row =
            progress_step(progress_in_range(&sweep), (uint64_t)(y - rows.y), (uint64_t)rows.height);
        if ((drawing->output && output_failed(drawing->output)) ||
            !progress_report(progress_in_range(&row), 0, 1)) {
            return FAIL_STOPPED(error);
        }
        const bool covered = y > drawing->band.y && y + 1 < drawing->band.y + drawing->band.height;
        if (!covered && !read_band(drawing, y - 1, progress_in_range(&row), error)) {
            return false;
        }
        visit_row(context, y);
    }
    return true;
}
