#include "formats/vector/plan.h"

#include "base/memory.h"
#include "base/path.h"
#include "maze/partition.h"
#include "maze/walls.h"

#include <assert.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { BAND_CELLS = 1 << 20, WIDEST_READ = 1 << 14, LEAST_ROWS = 8, MARGIN = 2 };

bool plan_forecast(const Export *export, const PlanRules *rules, double *bytes, Error *error) {
    const Rect area = export_area(export);
    *bytes = rect_cell_count(area) * rules->bytes_a_cell[export->source->grid];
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

bool plan_create(FloorPlan *plan, const Export *export, const PlanRules *rules,
                 const Output *output, Error *error) {
    const Source *source = export->source;
    const Rect area = export_area(export);
    *plan = (FloorPlan){
        .export = export,
        .output = output,
        .grid = source->grid,
        .area = area,
        .thick =
            export->style == STYLE_DEFAULT ? source->block_walls : export->style == STYLE_BLOCKS,
        .masked = source->planes & PLANE_SOLID && !source->block_walls,
        .opens_ends = rules->opens_ends && !source->block_walls,
        .top_row = source->bounds.y,
        .bottom_row = source->bounds.y + source->bounds.height - 1,
        .sweeps_expected = 1,
    };
    if (!plan_forecast(export, rules, &(double){0}, error)) {
        return false;
    }
    if (plan->masked && plan->opens_ends &&
        !(pass_blank_rows(source, &plan->top_row, 1, error) &&
          pass_blank_rows(source, &plan->bottom_row, -1, error))) {
        return false;
    }
    plan->cells = memory_zeroed((uint64_t)(rect_grown(area, MARGIN).width * band_rows(area)),
                                sizeof *plan->cells);
    return plan->cells || FAIL_NO_MEMORY(error);
}

void plan_destroy(FloorPlan *plan) {
    free(plan->cells);
    plan->cells = NULL;
}

Direction plan_entrance(const FloorPlan *plan, Cell cell) {
    return plan->opens_ends && cell.y == plan->top_row ? grid_upward(plan->grid) : NO_DIRECTION;
}

Direction plan_exit(const FloorPlan *plan, Cell cell) {
    return plan->opens_ends && cell.y == plan->bottom_row ? grid_downward(plan->grid)
                                                          : NO_DIRECTION;
}

static void open_edge(FloorPlan *plan, Cell cell, Direction side) {
    if (side == NO_DIRECTION) {
        return;
    }
    const Cell beyond = grid_neighbour(plan->grid, cell, side);
    if (rect_contains(plan->band, cell)) {
        plan_cell(plan, cell)->walls &= (uint8_t) ~(1U << side);
    }
    if (rect_contains(plan->band, beyond)) {
        plan_cell(plan, beyond)->walls &= (uint8_t) ~(1U << grid_opposite(plan->grid, side));
    }
}

static void copy_run(FloorPlan *plan, const Maze *window, Cell first, int64_t count) {
    const WallRow row = walls_of_row(source_outline(plan->export->source), window, first);
    const CellIndex index = maze_index(window, first);
    PlanCell *cells = plan_cell(plan, first);
    for (int32_t i = 0; i < count; i++) {
        const CellWalls walls = walls_pick(&row, i);
        const bool solid = maze_is_solid(window, index + i);
        cells[i] = (PlanCell){.walls = walls.walls,
                              .inside = walls.filled || !solid,
                              .filled = walls.filled,
                              .rough = !solid && maze_is_rough(window, index + i)};
    }
}

static bool read_cells(FloorPlan *plan, Rect part, Error *error) {
    Maze window;
    if (!export_read_plain(plan->export, rect_grown(part, WALLS_MARGIN), &window, error)) {
        return false;
    }
    for (Cell cell = {.y = part.y}; cell.y < part.y + part.height; cell.y++) {
        for (cell.x = part.x; cell.x < part.x + part.width; cell.x += 64) {
            copy_run(plan, &window, cell, min_i64(64, part.x + part.width - cell.x));
        }
    }
    maze_destroy(&window);
    return true;
}

static bool read_band(FloorPlan *plan, int64_t top, Progress progress, Error *error) {
    const Source *source = plan->export->source;
    plan->band = rect_grown(plan->area, MARGIN);
    plan->band.y = top;
    plan->band.height = band_rows(plan->area);
    memset(plan->cells, 0, (size_t)(plan->band.width * plan->band.height) * sizeof *plan->cells);

    const Partition parts =
        partition_of(rect_common(plan->band, plan->area), WIDEST_READ, plan->band.height);
    for (uint64_t i = 0; i < partition_count(parts); i++) {
        if (!progress_report(progress, i, partition_count(parts))) {
            return FAIL_STOPPED(error);
        }
        if (!read_cells(plan, partition_piece(parts, i), error)) {
            return false;
        }
    }

    const Ends *ends = &source->ends;
    open_edge(plan, ends->start, plan_entrance(plan, ends->start));
    for (size_t i = 0; i < ends->goal_count; i++) {
        open_edge(plan, ends->goals[i], plan_exit(plan, ends->goals[i]));
    }
    return true;
}

ProgressRange plan_progress(const FloorPlan *plan) {
    const int64_t count =
        max_i64(plan->sweeps_expected + plan->export->with_route, plan->sweeps_done + 1);
    return progress_step(plan->export->progress, (uint64_t)plan->sweeps_done, (uint64_t)count);
}

bool plan_sweep(FloorPlan *plan, void (*visit_row)(void *context, int64_t y), void *context,
                Error *error) {
    assert(plan->cells != NULL);
    const Rect rows = rect_grown(plan->area, 1);
    ProgressRange sweep = plan_progress(plan);
    plan->sweeps_done++;
    for (int64_t y = rows.y; y < rows.y + rows.height; y++) {
        ProgressRange row =
            progress_step(progress_in_range(&sweep), (uint64_t)(y - rows.y), (uint64_t)rows.height);
        if ((plan->output && output_failed(plan->output)) ||
            !progress_report(progress_in_range(&row), 0, 1)) {
            return FAIL_STOPPED(error);
        }
        const bool covered = y > plan->band.y && y + 1 < plan->band.y + plan->band.height;
        if (!covered && !read_band(plan, y - 1, progress_in_range(&row), error)) {
            return false;
        }
        visit_row(context, y);
    }
    return true;
}

static bool is_noncharacter(uint32_t character) {
    return (character & 0xFFFE) == 0xFFFE || (character >= 0xFDD0 && character <= 0xFDEF);
}

PlanTitle plan_title(const Export *export) {
    enum { ROOM_FOR_THE_WINDOW = 100 };
    PlanTitle title;
    const bool named = export->title && strcmp(export->title, "-") != 0;
    text_clean(title.text, sizeof title.text - ROOM_FOR_THE_WINDOW,
               named ? path_name(export->title) : "maze", false);
    const char *end = title.text + strlen(title.text);
    for (const char *cursor = title.text; cursor < end;) {
        char *first = title.text + (cursor - title.text);
        if (is_noncharacter(text_take_character(&cursor, end))) {
            memset(first, '?', (size_t)(cursor - first));
        }
    }
    const Rect area = export_area(export);
    if (!rect_equal(area, export->source->bounds)) {
        text_append(title.text, sizeof title.text,
                    ", window %" PRId64 ",%" PRId64 ",%" PRId64 "x%" PRId64, area.x, area.y,
                    area.width, area.height);
    }
    return title;
}
