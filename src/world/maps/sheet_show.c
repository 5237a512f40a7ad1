#include "world/maps/sheet_show.h"

static Cell first_cell_of(const Sheet *sheet, int64_t column, int64_t row) {
    const int64_t side = INT64_C(1) << sheet->plan.detail.level;
    return (Cell){(sheet->plan.area.x + column) * side, (sheet->plan.area.y + row) * side};
}

typedef struct {
    Sheet *sheet;
    double shown;
} FoundRoute;

static void draw_found_point(void *context, Waypoint waypoint) {
    const FoundRoute *route = context;
    if (waypoint.progress <= route->shown) {
        route->sheet->shapes[sheet_texel_of(route->sheet, waypoint.cell)].found =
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
    const int64_t texel = sheet_texel_of(sheet, cell);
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
        route_visit(&animation->solution->route, cells,
                    (RouteVisitor){draw_found_point, &route, NULL});
    } else if (maze && !animation->finished && chalkboard_current(&animation->board, &current)) {
        tint_cell(sheet, maze_cell(maze, current), COLOUR_CURRENT);
    }
    if (maze && animation->arena && animation->arena != sheet->source) {
        tint_cell(sheet, animation->arena->ends.goals[0], COLOUR_GOAL);
    }
}

// A found route grows over many frames. Each draws only its own part, since the whole may be long.
static void extend_found_route(Sheet *sheet, const Animation *animation) {
    const Route *route = &animation->solution->route;
    FoundRoute found = {sheet, 1};
    Cell cell = sheet->found_moves > 0 ? sheet->found_end : route->legs[0].first;
    int64_t move = sheet->found_moves;
    for (; (double)move <= animation->ending * (double)route->moves; move++) {
        const Direction onward = move < route->moves ? route_move(route, move) : NO_DIRECTION;
        const Direction back =
            move > 0 ? grid_opposite(route->grid, route_move(route, move - 1)) : NO_DIRECTION;
        if (sheet_texel_of(sheet, cell) >= 0) {
            draw_found_point(&found, (Waypoint){cell, back, onward, 0});
        }
        cell = move < route->moves ? grid_neighbour(route->grid, cell, onward) : cell;
    }
    sheet->found_moves = move;
    sheet->found_end = cell;
}

void sheet_draw_show(Sheet *sheet, const Animation *animation, bool moved) {
    // An arena's route is short, and may be too small to show.
    const bool growing = animation->solution && animation->solution->route.legs &&
                         animation->arena == sheet->source &&
                         animation->revision == sheet->animation_revision + 1;
    if (moved || !growing || sheet->found_moves == 0) {
        draw_animation(sheet, animation);
        sheet->found_moves = 0;
    }
    if (growing && !moved) {
        extend_found_route(sheet, animation);
    }
    sheet->animation_revision = animation->revision;
    sheet->revision++;
}
