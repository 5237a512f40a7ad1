#include "world/sheet.h"

#include "base/memory.h"
#include "maze/walls.h"

#include <stdlib.h>

// The texel for a cell of the sheet's detail, or -1.
static int64_t texel_at(const Sheet *sheet, Cell cell) {
    const Rect area = sheet->plan.area;
    return rect_contains(area, cell) ? (cell.y - area.y) * area.width + cell.x - area.x : -1;
}

// The same, for one of the maze's own.
static int64_t texel_of(const Sheet *sheet, Cell cell) {
    const int32_t level = sheet->plan.detail.level;
    return texel_at(sheet, (Cell){cell.x >> level, cell.y >> level});
}

static Cell first_cell_of(const Sheet *sheet, int64_t column, int64_t row) {
    const int64_t side = INT64_C(1) << sheet->plan.detail.level;
    return (Cell){(sheet->plan.area.x + column) * side, (sheet->plan.area.y + row) * side};
}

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
    sheet->shapes = memory_zeroed((uint64_t)(area.width * area.height), sizeof(Shape));
    sheet->tints = memory_zeroed((uint64_t)(area.width * area.height), sizeof(Colour));
    if (!sheet->shapes || !sheet->tints) {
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
    const int64_t texel = texel_at(sheet, waypoint.cell);
    if (texel >= 0) {
        sheet->shapes[texel].guide = sign_line(waypoint.back, waypoint.onward);
    }
}

static bool draw_guide(Sheet *sheet, Error *error) {
    for (int64_t texel = 0; texel < sheet->plan.area.width * sheet->plan.area.height; texel++) {
        sheet->shapes[texel].guide = 0;
    }
    const SheetPlan plan = sheet->plan;
    const RouteVisitor visitor = {draw_guide_point, sheet};
    if (sheet->guided && plan.guide_moves == 0) {
        const RouteQuery query = {sheet->guided_from, plan.area, plan.detail.level};
        return source_query_route(sheet->source, query, visitor, error);
    }
    if (sheet->guided) {
        source_visit_way(sheet->source, sheet->guided_from, plan.guide_moves, visitor);
    }
    return true;
}

typedef struct {
    Sheet *sheet;
    double shown;
} FoundRoute;

static void draw_found_point(void *context, Waypoint waypoint) {
    const FoundRoute *route = context;
    if (waypoint.progress <= route->shown) {
        route->sheet->shapes[texel_of(route->sheet, waypoint.cell)].found =
            sign_line(waypoint.back, waypoint.onward);
    }
}

static void draw_chalk(Sheet *sheet, const Animation *animation, int64_t texel, Chalk chalk) {
    const ValueKind values = animation->story->values;
    Colour tint = palette_chalk(chalk, values);
    if (animation->replay) {
        tint.alpha = (uint8_t)(tint.alpha * (1 - animation->ending)); // to leave the maze as it was
    }
    sheet->tints[texel] = tint;
    // Lines give way to the route, and from afar any sign would pass for it.
    if (values == VALUE_SIGN && sheet->plan.detail.level == 0 &&
        (!animation->solution || chalk.shade & SIGN_BARS)) {
        sheet->shapes[texel].found = chalk.shade;
    }
}

static void tint_cell(Sheet *sheet, Cell cell, Colour colour) {
    const int64_t texel = texel_of(sheet, cell);
    if (texel >= 0) {
        sheet->tints[texel] = colour;
    }
}

static void draw_animation(Sheet *sheet, const Animation *animation) {
    const Rect area = sheet->plan.area;
    // Among whole regions, a show that is round the player is too small to see.
    const bool too_far = sheet->plan.detail.level > 0 && sheet->plan.detail.has_walls;
    const Maze *maze = too_far ? NULL : animation->maze;
    for (int64_t row = 0; row < area.height; row++) {
        for (int64_t column = 0; column < area.width; column++) {
            const Cell cell = first_cell_of(sheet, column, row);
            const int64_t texel = row * area.width + column;
            sheet->shapes[texel].found = 0;
            sheet->tints[texel] = (Colour){0};
            if (maze && rect_contains(maze->area, cell)) {
                draw_chalk(sheet, animation, texel, animation->board.cells[maze_spot(maze, cell)]);
            }
        }
    }
    Spot current = 0;
    if (maze && animation->solution) {
        const Cell first = first_cell_of(sheet, 0, 0);
        const Rect cells = {first.x, first.y, area.width << sheet->plan.detail.level,
                            area.height << sheet->plan.detail.level};
        FoundRoute route = {sheet, animation->ending};
        route_visit(&animation->solution->route, cells, (RouteVisitor){draw_found_point, &route});
    } else if (maze && !animation->finished && chalkboard_current(&animation->board, &current)) {
        tint_cell(sheet, maze_cell(maze, current), COLOUR_CURRENT);
    }
    if (maze && animation->arena && animation->arena != sheet->source) {
        tint_cell(sheet, animation->arena->ends.goals[0], COLOUR_GOAL);
    }
}

bool sheet_update(Sheet *sheet, const Game *game, SheetPlan plan, Error *error) {
    Source *source = game_walls(game);
    const bool moved = sheet->source != source || sheet->source_revision != source->revision ||
                       !rect_equal(sheet->plan.area, plan.area) ||
                       sheet->plan.detail.level != plan.detail.level;
    if (moved) {
        source_release(sheet->source);
        sheet->source = source_hold(source);
        sheet->source_revision = source->revision;
        sheet->plan = plan;
        if (!draw_walls(sheet, error)) {
            return false;
        }
    }
    const bool guided = game->solution_shown && game->visit->way == WAY_FOUND &&
                        source == visit_source(game->visit);
    const Cell cell = visit_cell(game->visit);
    if (moved || guided != sheet->guided || (guided && !cell_equal(cell, sheet->guided_from))) {
        sheet->guided = guided;
        sheet->guided_from = cell;
        sheet->revision++;
        if (!draw_guide(sheet, error)) {
            return false;
        }
    }
    if (moved || sheet->animation_revision != game->animation.revision) {
        sheet->animation_revision = game->animation.revision;
        draw_animation(sheet, &game->animation);
        sheet->revision++;
    }
    return true;
}

void sheet_destroy(Sheet *sheet) {
    free(sheet->shapes);
    free(sheet->tints);
    source_release(sheet->source);
}
