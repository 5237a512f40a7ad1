#include "scene/overlays/overlay_animation.h"

static Cell first_cell_of(const Overlay *overlay, int64_t column, int64_t row) {
    const int64_t side = INT64_C(1) << overlay->extent.detail.lod;
    return (Cell){(overlay->extent.area.x + column) * side, (overlay->extent.area.y + row) * side};
}

typedef struct {
    Overlay *overlay;
    double shown;
} FoundRoute;

static void draw_found_point(void *context, Waypoint waypoint) {
    const FoundRoute *route = context;
    if (waypoint.progress <= route->shown) {
        route->overlay->shapes[overlay_texel_of(route->overlay, waypoint.cell)].found =
            sign_line(waypoint.back, waypoint.onward);
    }
}

Colour overlay_mark_tint(const Animation *animation, CellMark mark) {
    Colour tint = palette_mark(mark.mark, mark.shade, animation->info->values);
    if (animation->replay) { // the marks fade once the carving is done
        tint.alpha = (uint8_t)(tint.alpha * (1 - animation->ending));
    }
    return tint;
}

// A solver's lines are removed once it has a route.
uint8_t overlay_mark_sign(const Animation *animation, CellMark mark) {
    return animation->info->values == VALUE_SIGN && (!animation->solution || mark.shade & SIGN_BARS)
               ? mark.shade
               : 0;
}

static void draw_mark(Overlay *overlay, const Animation *animation, int64_t texel, CellMark mark) {
    overlay->tints[texel] = overlay_mark_tint(animation, mark);
    // On a coarse map, signs would look like a route.
    if (overlay->extent.detail.lod == 0) {
        overlay->shapes[texel].found = overlay_mark_sign(animation, mark);
    }
}

static void tint_cell(Overlay *overlay, Cell cell, Colour colour) {
    const int64_t texel = overlay_texel_of(overlay, cell);
    if (texel >= 0) {
        overlay->tints[texel] = colour;
    }
}

static void draw_animation(Overlay *overlay, const Animation *animation) {
    const Rect area = overlay->extent.area;
    // On a map of whole regions, an animation round the player would be too small to see.
    const bool too_far = overlay->extent.detail.lod > 0 && overlay->extent.detail.has_walls;
    const Maze *maze = too_far ? NULL : animation->maze;
    for (int64_t row = 0; row < area.height; row++) {
        for (int64_t column = 0; column < area.width; column++) {
            const Cell cell = first_cell_of(overlay, column, row);
            const int64_t texel = row * area.width + column;
            overlay->shapes[texel].found = 0;
            overlay->tints[texel] = (Colour){0};
            if (maze && rect_contains(maze->area, cell)) {
                draw_mark(overlay, animation, texel,
                          animation->history.cells[maze_index(maze, cell)]);
            }
        }
    }
    CellIndex current = 0;
    if (maze && animation->solution) {
        FoundRoute route = {overlay, animation->ending};
        route_visit(&animation->solution->route, overlay_cells(overlay),
                    (RouteVisitor){draw_found_point, &route, NULL});
    } else if (maze && !animation->finished &&
               step_history_current(&animation->history, &current)) {
        tint_cell(overlay, maze_cell(maze, current), COLOUR_CURRENT);
    }
    if (maze && animation->search_area && animation->search_area != overlay->source) {
        tint_cell(overlay, animation->search_area->ends.goals[0], COLOUR_GOAL);
    }
}

bool overlay_take_found_point(Overlay *overlay, const Animation *animation, Waypoint *waypoint) {
    const Route *route = &animation->solution->route;
    const int64_t move = overlay->found_moves;
    if ((double)move > animation->ending * (double)route->moves) {
        return false;
    }
    const Portal here = move > 0 ? overlay->found_end : route->sections[0].first;
    *waypoint = (Waypoint){here.cell, here.back, NO_DIRECTION, 0};
    if (move < route->moves) {
        waypoint->onward = route_move(route, move);
        overlay->found_end = plan_portal(route->plan, here.cell, waypoint->onward);
    }
    overlay->found_moves++;
    return true;
}

// A found route grows over many frames. Each draws only its own part, since the whole may be long.
static void extend_found_route(Overlay *overlay, const Animation *animation) {
    FoundRoute found = {overlay, 1};
    for (Waypoint waypoint; overlay_take_found_point(overlay, animation, &waypoint);) {
        if (overlay_texel_of(overlay, waypoint.cell) >= 0) {
            draw_found_point(&found, waypoint);
        }
    }
}

void overlay_draw_animation(Overlay *overlay, const Animation *animation, bool moved) {
    // The route in a search area cut from a huge maze is short, so it is simply drawn again.
    const bool growing = animation->solution && animation->solution->route.sections &&
                         animation->search_area == overlay->source &&
                         animation->revision == overlay->animation_revision + 1;
    if (moved || !growing || overlay->found_moves == 0) {
        draw_animation(overlay, animation);
        overlay->found_moves = 0;
    }
    if (growing && !moved) {
        extend_found_route(overlay, animation);
    }
    overlay->animation_revision = animation->revision;
    overlay->revision++;
}
