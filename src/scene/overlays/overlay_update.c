#include "scene/overlays/overlay_update.h"

#include "base/memory.h"
#include "maze/walls.h"
#include "scene/overlays/overlay_animation.h"
#include "scene/overlays/overlay_playback.h"
#include "scene/overlays/overlay_trail.h"
#include "scene/overlays/room_overlay.h"

#include <assert.h>
#include <stdlib.h>

static void draw_walls_of_row(Overlay *overlay, const Maze *window, int64_t row) {
    const Rect area = overlay->extent.area;
    const Source *source = overlay->source;
    const Detail detail = overlay->extent.detail;
    const Outline outline = {detail.bounds, source->block_walls};
    WallRow walls = {0};
    for (int64_t column = 0; column < area.width; column++) {
        const Cell cell = {area.x + column, area.y + row};
        if (column % 64 == 0 && detail.has_walls) {
            walls = walls_of_row(outline, window, cell);
        }
        const CellWalls picked = walls_pick(&walls, (int32_t)(column % 64));
        uint8_t flags = rect_contains(detail.bounds, cell) ? 0 : CELL_OUTSIDE;
        if (maze_is_solid(window, maze_index(window, cell))) {
            flags = source->block_walls ? CELL_FILLED : CELL_OUTSIDE;
        }
        const uint8_t ground = (maze_is_rough(window, maze_index(window, cell)) ? CELL_ROUGH : 0) |
                               (maze_is_water(window, maze_index(window, cell)) ? CELL_WATER : 0);
        overlay->shapes[row * area.width + column] =
            (ShapeTexel){picked.walls | flags, picked.posts | ground, 0, 0};
    }
}

static bool draw_walls(Overlay *overlay, Error *error) {
    const Rect area = overlay->extent.area;
    overlay->trail = memory_zeroed((uint64_t)(area.width * area.height), sizeof(TrailTexel));
    overlay->shapes = memory_zeroed((uint64_t)(area.width * area.height), sizeof(ShapeTexel));
    overlay->tints = memory_zeroed((uint64_t)(area.width * area.height), sizeof(Colour));
    if (!overlay->shapes || !overlay->tints || !overlay->trail) {
        return FAIL_NO_MEMORY(error);
    }
    Maze window;
    if (!source_read(overlay->source, rect_grown(area, WALLS_MARGIN), overlay->extent.detail.lod,
                     &window, error)) {
        return false;
    }
    for (int64_t row = 0; row < area.height; row++) {
        draw_walls_of_row(overlay, &window, row);
    }
    maze_destroy(&window);
    return true;
}

static void draw_route_point(void *context, Waypoint waypoint) {
    Overlay *overlay = context;
    const int64_t texel = overlay_texel(overlay, waypoint.cell);
    if (texel >= 0) {
        overlay->shapes[texel].route = sign_line(waypoint.back, waypoint.onward);
    }
}

static bool draw_route(Overlay *overlay, Error *error) {
    for (int64_t texel = 0; texel < overlay->extent.area.width * overlay->extent.area.height;
         texel++) {
        overlay->shapes[texel].route = 0;
    }
    const OverlayExtent extent = overlay->extent;
    const RouteVisitor visitor = {draw_route_point, overlay, NULL};
    if (overlay->has_route && extent.route_moves == 0) {
        const RouteQuery query = {overlay->route_from, extent.area, extent.detail.lod};
        return source_query_route(overlay->routes, query, visitor, error);
    }
    if (overlay->has_route) {
        source_visit_way(overlay->routes, overlay->route_from, extent.route_moves, visitor);
    }
    return true;
}

static bool has_texels(const Overlay *overlay) {
    return plan_is_lattice(overlay->source->plan);
}

static void set_route_sign(Overlay *overlay, Cell cell, uint8_t sign) {
    if (!has_texels(overlay)) {
        overlay->rooms.route.signs[plan_index(overlay->source->plan, cell)] = sign;
    } else if (overlay_texel_of(overlay, cell) >= 0) {
        overlay->shapes[overlay_texel_of(overlay, cell)].route = sign;
    }
}

static void draw_leg_point(void *overlay, Waypoint waypoint) {
    set_route_sign(overlay, waypoint.cell, sign_line(waypoint.back, waypoint.onward));
}

static void erase_leg_point(void *overlay, Waypoint waypoint) {
    set_route_sign(overlay, waypoint.cell, 0);
}

// Replaces the straight way to the goal. Where the way passes a cell twice, the later pass shows.
static void draw_route_by_keys(Overlay *overlay, const Things *things) {
    Cell from = overlay->route_from;
    source_visit_way(overlay->routes, from, UINT64_MAX,
                     (RouteVisitor){erase_leg_point, overlay, NULL});
    for (size_t open = things_gates_before(things, from); open <= things->gates.count; open++) {
        const Source *routes = things->stages[open].routes;
        source_visit_way(routes, from, UINT64_MAX, (RouteVisitor){draw_leg_point, overlay, NULL});
        from = routes->ends.goals[0];
    }
}

static bool update_trail(Overlay *overlay, const Game *game, const View *view, Error *error) {
    const RunRecord *record = &game->run.record;
    overlay->shows_trail = view->trail_shown || overlay->extent.reviews_run;
    // Whoever asks to watch an algorithm wants to see it.
    overlay->hides_unexplored =
        (view->settings.explored_only || challenge_exists(game_challenge(game))) &&
        !record->finished && !game->animation.info && !game->editor.is_open && !game->playback;
    if (!(overlay->shows_trail || overlay->hides_unexplored) ||
        overlay->trail_hash == record->trail.hash) {
        return true;
    }
    overlay->trail_hash = record->trail.hash;
    overlay->trail_revision++;
    if (!has_texels(overlay)) {
        return room_overlay_draw_trail(overlay, &record->trail, error);
    }
    overlay_draw_trail(overlay, &record->trail);
    return true;
}

static bool update_route(Overlay *overlay, const Game *game, bool moved, Error *error) {
    const bool reviews_run = overlay->extent.reviews_run;
    const bool wants_route = game->route_shown || reviews_run;
    overlay->has_marks = wants_route || game->animation.info || game->playback;
    // Whoever draws a maze wants the route through it, wherever they stand.
    const bool from_start = game->editor.is_open && !reviews_run;
    const bool is_found = from_start ? game->maze->is_solvable : game->run.route == ROUTE_FOUND;
    const bool has_route = wants_route && is_found && game_walls(game) == game_source(game);
    const Cell cell = from_start    ? game_source(game)->ends.start
                      : reviews_run ? game->run.record.began_at
                                    : run_cell(&game->run);
    Source *routes = reviews_run || from_start ? game_source(game) : game_routes(game);
    const bool redirected = routes != overlay->routes;
    if (!moved && !redirected && has_route == overlay->has_route &&
        (!has_route || cell_equal(cell, overlay->route_from))) {
        return true;
    }
    if (redirected) {
        source_release(overlay->routes);
        overlay->routes = source_retain(routes);
    }
    overlay->has_route = has_route;
    overlay->route_from = cell;
    overlay->revision++;
    const bool afresh = redirected || reviews_run;
    const bool ok = has_texels(overlay)
                        ? draw_route(overlay, error)
                        : (!afresh || room_overlay_draw_route(overlay, NULL, error)) &&
                              room_overlay_draw_route(overlay, has_route ? &cell : NULL, error);
    const Things *things = game->run.encounters.things;
    if (ok && has_route && reviews_run && things && things->gates.count > 0) {
        draw_route_by_keys(overlay, things);
    }
    return ok;
}

static bool update_animation(Overlay *overlay, const Animation *animation, bool moved,
                             Error *error) {
    if (overlay->extent.reviews_run ||
        (!moved && overlay->animation_revision == animation->revision)) {
        return true;
    }
    if (!has_texels(overlay)) {
        return room_overlay_draw_animation(overlay, animation, error);
    }
    overlay_draw_animation(overlay, animation, moved);
    return true;
}

// `wiped` says that the trail or an animation has just been drawn over what it had drawn.
static bool update_playback(Overlay *overlay, const Playback *playback, bool wiped, Error *error) {
    const MouseSession *session = playback_session(playback);
    const uint64_t revision = session ? session->mouse.markings.revision : 0;
    const bool is_stale = wiped || revision != overlay->markings_revision;
    overlay->markings_revision = revision;
    overlay->shows_known_walls = session && overlay->extent.detail.lod == 0;
    return !playback || !is_stale || overlay_draw_playback(overlay, playback, error);
}

// The trail, the route, and an animation or a playback.
static bool update_marks(Overlay *overlay, const Game *game, const View *view, bool moved,
                         Error *error) {
    const Animation *animation = animation_lane(&game->animation, overlay->extent.lane);
    const Playback *playback = overlay->extent.reviews_run ? NULL : game_playback_shown(game);
    const uint64_t number = playback ? game->playback_count : 0;
    const bool afresh = moved || number != overlay->playback_number;
    const bool wiped = afresh || animation->revision != overlay->animation_revision;
    const uint64_t trail_revision = overlay->trail_revision;
    overlay->playback_number = number;
    overlay->trail_hash = afresh ? 0 : overlay->trail_hash;
    return update_trail(overlay, game, view, error) && update_route(overlay, game, moved, error) &&
           update_animation(overlay, animation, afresh, error) &&
           update_playback(overlay, playback, wiped || trail_revision != overlay->trail_revision,
                           error);
}

static bool has_moved(const Overlay *overlay, const Source *source, OverlayExtent extent) {
    if (overlay->source != source || overlay->extent.reviews_run != extent.reviews_run) {
        return true;
    }
    return has_texels(overlay) && (overlay->source_revision != source->revision ||
                                   !rect_equal(overlay->extent.area, extent.area) ||
                                   overlay->extent.detail.lod != extent.detail.lod);
}

bool overlay_update(Overlay *overlay, const Game *game, const View *view, OverlayExtent extent,
                    Error *error) {
    // A stored plan's overlay holds no walls, so a carving does not change it.
    const bool on_lattice = plan_is_lattice(game_source(game)->plan);
    Source *source = on_lattice ? game_walls(game) : game_source(game);
    assert(!on_lattice || extent.area.y % 2 == 0);
    const bool moved = has_moved(overlay, source, extent);
    if (moved) {
        overlay_clear(overlay);
        overlay->extent = extent;
        overlay->source = source_retain(source);
        overlay->source_revision = source->revision;
    }
    return (!moved || !on_lattice || draw_walls(overlay, error)) &&
           update_marks(overlay, game, view, moved, error);
}

void overlay_clear(Overlay *overlay) {
    free(overlay->shapes);
    free(overlay->tints);
    free(overlay->trail);
    room_overlay_destroy(&overlay->rooms);
    source_release(overlay->source);
    source_release(overlay->routes);
    *overlay = (Overlay){.revision = overlay->revision,
                         .route_revision = overlay->route_revision,
                         .trail_revision = overlay->trail_revision};
}
