#include "world/maps/map_steering.h"

#define PAN_SPEED 700.0f // points a second

MapSetting map_setting_of(const Game *game, Screen screen) {
    return (MapSetting){visit_source(game->visit), game_pose(game).position, game->map_focus,
                        game->animation.story != NULL, screen};
}

Point map_middle(const Game *game, Screen screen) {
    const Box box = map_view_full(map_setting_of(game, screen)).box;
    return (Point){box.x + box.width / 2, box.y + box.height / 2};
}

void map_hover(Game *game, Screen screen, Point pixel) {
    const Source *source = visit_source(game->visit);
    const MapView view = map_view_full(map_setting_of(game, screen));
    Error error;
    game->has_hovered =
        map_view_cell(&view, source, pixel, &game->hovered) &&
        (!(source->planes & PLANE_SOLID) || source_check_floor(source, game->hovered, "", &error));
}

static void press(Game *game, Action action, Screen screen) {
    if (action == ACTION_ZOOM_IN || action == ACTION_ZOOM_OUT) {
        game->map_focus =
            map_focus_zoomed(map_setting_of(game, screen), action == ACTION_ZOOM_IN ? 1 : -1, NULL);
    } else if (action == ACTION_FIND_PLAYER) {
        game->map_focus.panned = false;
    }
}

void map_steer(Game *game, const Controls *controls, double seconds, Screen screen) {
    if (!game->map_shown) {
        return;
    }
    for (size_t i = 0; i < controls->pressed_count; i++) {
        press(game, controls->pressed[i], screen);
    }
    const Point keys = {controls_axis(controls, ACTION_PAN_RIGHT, ACTION_PAN_LEFT),
                        controls_axis(controls, ACTION_PAN_DOWN, ACTION_PAN_UP)};
    const Point drag =
        point_along(controls->dragged, keys, PAN_SPEED * screen.scale * (float)seconds);
    if (point_length(drag) > 0) {
        game->map_focus = map_focus_dragged(map_setting_of(game, screen), drag);
    }
    if (controls->scrolled != 0) {
        game->map_focus =
            map_focus_zoomed(map_setting_of(game, screen), controls->scrolled, &controls->pointer);
    }
    // While the game is paused, the cell that its menu is for stays lit.
    if (seconds > 0 && (controls->pointing || game->map_focus.panned)) {
        map_hover(game, screen, controls->pointing ? controls->pointer : map_middle(game, screen));
    } else if (seconds > 0) {
        game->has_hovered = false;
    }
}
