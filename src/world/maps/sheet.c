#include "world/maps/sheet.h"

#include "base/memory.h"
#include "maze/walls.h"
#include "world/maps/sheet_show.h"

#include <stdlib.h>

static void draw_walls_of_row(Sheet *sheet, const Maze *window, int64_t row) {
    const Rect area = sheet->plan.area;
    const Source *source = sheet->source;
    const Detail detail = sheet->plan.detail;
    const Source outline = {.grid = detail.grid, .bounds = detail.bounds, .tiles = source->tiles};
    WallRow walls = {0};
    for (int64_t column = 0; column < area.width; column++) {
        const Cell cell = {area.x + column, area.y + row};
        if (column % 64 == 0 && detail.has_walls) {
            walls = walls_of_row(&outline, window, cell);
        }
        const CellWalls picked = walls_pick(&walls, (int32_t)(column % 64));
        uint8_t flags = rect_contains(detail.bounds, cell) ? 0 : SHAPE_OUTSIDE;
        if (maze_is_solid(window, maze_spot(window, cell))) {
            flags = source->tiles ? SHAPE_FILLED : SHAPE_OUTSIDE;
        }
        const uint8_t ground = (maze_is_rough(window, maze_spot(window, cell)) ? SHAPE_ROUGH : 0) |
                               (maze_is_water(window, maze_spot(window, cell)) ? SHAPE_WATER : 0);
        sheet->shapes[row * area.width + column] =
            (Shape){picked.walls | flags, picked.posts | ground, 0, 0};
    }
}

static bool draw_walls(Sheet *sheet, Error *error) {
    const Rect area = sheet->plan.area;
    free(sheet->shapes);
    free(sheet->tints);
    free(sheet->footprints);
    sheet->footprints = memory_zeroed((uint64_t)(area.width * area.height), sizeof(Footprint));
    sheet->path_revision = 0;
    sheet->shapes = memory_zeroed((uint64_t)(area.width * area.height), sizeof(Shape));
    sheet->tints = memory_zeroed((uint64_t)(area.width * area.height), sizeof(Colour));
    if (!sheet->shapes || !sheet->tints || !sheet->footprints) {
        return FAIL_NO_MEMORY(error);
    }
    Maze window;
    if (!source_read(sheet->source, rect_grown(area, WALLS_MARGIN), sheet->plan.detail.level,
                     &window, error)) {
        return false;
    }
    for (int64_t row = 0; row < area.height; row++) {
        draw_walls_of_row(sheet, &window, row);
    }
    maze_destroy(&window);
    return true;
}

static void draw_guide_point(void *context, Waypoint waypoint) {
    Sheet *sheet = context;
    const int64_t texel = sheet_texel(sheet, waypoint.cell);
    if (texel >= 0) {
        sheet->shapes[texel].guide = sign_line(waypoint.back, waypoint.onward);
    }
}

static bool draw_guide(Sheet *sheet, Error *error) {
    for (int64_t texel = 0; texel < sheet->plan.area.width * sheet->plan.area.height; texel++) {
        sheet->shapes[texel].guide = 0;
    }
    const SheetPlan plan = sheet->plan;
    const RouteVisitor visitor = {draw_guide_point, sheet, NULL};
    if (sheet->guided && plan.guide_moves == 0) {
        const RouteQuery query = {sheet->guided_from, plan.area, plan.detail.level};
        return source_query_route(sheet->source, query, visitor, error);
    }
    if (sheet->guided) {
        source_visit_way(sheet->source, sheet->guided_from, plan.guide_moves, visitor);
    }
    return true;
}

static void update_footprints(Sheet *sheet, const Game *game) {
    const Footpath *path = &game->visit->path;
    sheet->shows_trail = game->trail_shown || sheet->plan.reviews_run;
    // Whoever asks to watch an algorithm wants to see it.
    sheet->hides_unexplored =
        game->settings.explored_only && !game->visit->finished && !game->animation.story;
    if ((sheet->shows_trail || sheet->hides_unexplored) && sheet->path_revision != path->revision) {
        sheet->path_revision = path->revision;
        sheet->footprints_revision++;
        footprints_draw(sheet, path);
    }
}

bool sheet_update(Sheet *sheet, const Game *game, SheetPlan plan, Error *error) {
    Source *source = game_walls(game);
    const bool moved = sheet->source != source || sheet->source_revision != source->revision ||
                       !rect_equal(sheet->plan.area, plan.area) ||
                       sheet->plan.detail.level != plan.detail.level ||
                       sheet->plan.reviews_run != plan.reviews_run;
    if (moved) {
        source_release(sheet->source);
        sheet->source = source_hold(source);
        sheet->source_revision = source->revision;
        sheet->plan = plan;
        if (!draw_walls(sheet, error)) {
            return false;
        }
    }
    update_footprints(sheet, game);
    const bool guided = (game->solution_shown || plan.reviews_run) &&
                        game->visit->way == WAY_FOUND && source == visit_source(game->visit);
    const Cell cell = plan.reviews_run ? game->visit->began_at : visit_cell(game->visit);
    if (moved || guided != sheet->guided || (guided && !cell_equal(cell, sheet->guided_from))) {
        sheet->guided = guided;
        sheet->guided_from = cell;
        sheet->revision++;
        if (!draw_guide(sheet, error)) {
            return false;
        }
    }
    if (!plan.reviews_run && (moved || sheet->animation_revision != game->animation.revision)) {
        sheet_draw_show(sheet, &game->animation, moved);
    }
    return true;
}

void sheet_destroy(Sheet *sheet) {
    free(sheet->shapes);
    free(sheet->tints);
    free(sheet->footprints);
    source_release(sheet->source);
}
