#include "scene/overlays/overlay_playback.h"

#include "scene/overlays/room_overlay.h"
#include "scene/palette.h"

enum { WALKED_ALPHA = 60 };

static bool is_floor(const Overlay *overlay, int64_t texel) {
    return texel >= 0 && !(overlay->shapes[texel].walls & (CELL_FILLED | CELL_OUTSIDE));
}

// A wall is drawn half by each of its cells, and a mouse cannot mark those outside the maze.
static void draw_known_wall(Overlay *overlay, Cell cell, Direction side, bool is_known) {
    const Cell neighbour = grid_neighbour(GRID_SQUARE, cell, side);
    const int64_t texel = overlay_texel(overlay, cell);
    const int64_t beyond = overlay_texel(overlay, neighbour);
    const bool is_open = is_floor(overlay, texel) && is_floor(overlay, beyond) &&
                         !directions_have(overlay->shapes[texel].walls, side);
    overlay->trail[texel].posts |= (uint8_t)((is_known && is_open) << side);
    if (beyond >= 0 && !rect_contains(overlay->source->bounds, neighbour)) {
        overlay->trail[beyond].walls = (uint8_t)(is_known << grid_opposite(GRID_SQUARE, side));
    }
}

static void draw_marking(Overlay *overlay, Cell cell, Marking marking) {
    const int64_t texel = overlay_texel(overlay, cell);
    overlay->tints[texel] = palette_of_mouse(marking.colour);
    overlay->trail[texel].walls = marking.walls;
    for (Direction side = 0; side < grid_directions(GRID_SQUARE); side++) {
        draw_known_wall(overlay, cell, side, directions_have(marking.walls, side));
    }
}

static void draw_markings(Overlay *overlay, const Markings *markings) {
    const Rect whole = overlay->extent.area;
    const Rect area = rect_common(whole, overlay->source->bounds);
    for (int64_t texel = 0; texel < whole.width * whole.height; texel++) {
        overlay->trail[texel].walls = overlay->trail[texel].posts = 0;
    }
    for (Cell cell = {0, area.y}; cell.y < area.y + area.height; cell.y++) {
        for (cell.x = area.x; cell.x < area.x + area.width; cell.x++) {
            draw_marking(overlay, cell, markings_get(markings, cell));
        }
    }
    overlay->trail_revision++;
}

// A cell has room for only its last pass, so a tint shows that the route has been there at all.
static void draw_route_point(void *context, Waypoint waypoint) {
    Overlay *overlay = context;
    const int64_t texel = overlay_texel_of(overlay, waypoint.cell);
    overlay->shapes[texel].found = sign_line(waypoint.back, waypoint.onward);
    overlay->tints[texel] = COLOUR_FOUND;
    overlay->tints[texel].alpha = WALKED_ALPHA;
}

bool overlay_draw_playback(Overlay *overlay, const Playback *playback, Error *error) {
    const GivenRoute *given = playback_route(playback);
    overlay->revision++;
    if (given && !plan_is_lattice(given->route.plan)) {
        return room_overlay_draw_found(overlay, &given->route, error);
    }
    if (given) {
        route_visit(&given->route, overlay_cells(overlay),
                    (RouteVisitor){draw_route_point, overlay, NULL});
    } else if (overlay->shows_known_walls) {
        draw_markings(overlay, &playback_session(playback)->mouse.markings);
    }
    return true;
}
