// What the player has chosen to look at: the camera, the maps, and how far each is zoomed. It reads
// the game and never changes it.
#pragma once

#include "canvas/canvas.h"
#include "canvas/screen.h"
#include "game/game.h"
#include "scene/cameras/camera_rig.h"
#include "scene/maps/map_view.h"
#include "scene/walls/wall_rise.h"

#define NO_HOUR (-1.0f)

typedef struct {
    CameraMode camera;
    bool has_camera; // else a carving is watched from above
    int32_t map_zoom;
    bool no_minimap;
    float height, pitch; // of the fly camera, the second in radians
    bool has_height, has_pitch, ascend;
    float hour; // from 0 to 24
    bool has_hour;
    bool waits_for_distance; // else distant detail comes in when it is ready
} ViewOptions;

typedef struct {
    float field_of_view; // in degrees, across a 16:9 picture
    int32_t time_of_day; // in time_of_day_names()
    bool reduced_motion;
    bool explored_only;
    bool map_on_picture;
} ViewSettings;

// The room that the interface has left for the view, in pixels.
typedef struct {
    Screen screen;
    Box clear;           // of panels; the overhead camera frames the maze in it
    Box maps[MAP_COUNT]; // empty for one that is not shown
} Framing;

typedef struct {
    ViewSettings settings;
    Framing framing;
    CameraRig rig;
    bool waits_for_distance;
    bool ascent_is_due;      // it begins once the screen's shape is known
    bool raised_for_carving; // and so it goes back to eye level afterwards
    bool map_shown, minimap_shown, trail_shown;
    const char *theme; // a level's own, until the player chooses another; else NULL
    MapFocus map_focus;
    WallRise rise;
    float hour;          // from 0 to 24, or NO_HOUR where the setting decides
    bool hour_is_chosen; // by an option, so no level changes it
    double seconds;      // since it began, for flames and the like
} View;

View view_create(const Game *game, ViewOptions options, ViewSettings settings);
void view_set_framing(View *view, Framing framing);

// Goes on to the next camera, the map included. It passes over those that would count as help.
void view_next_camera(View *view, const Game *game);
// Flies from the player's eye up to where the whole maze is in view.
void view_ascend(View *view);
void view_show_map(View *view, bool shown);

// The maps of a race move together, so a pixel on any of them stands for one on the first. This is
// what to add to get there.
Point view_shift_to_first_map(const View *view, Point pixel);

// Zooms the full map about a pixel, which may be NULL, or else changes the camera's height.
void view_zoom(View *view, const Game *game, int32_t steps, const Point *pixel);
void view_pan_map(View *view, const Game *game, Point pixels);

// Makes the full map follow the player again, on their own storey.
void view_find_player(View *view);

// In a maze with storeys, turns the full map to one above or below, opening it if need be.
void view_page_map(View *view, const Game *game, int32_t storeys);

// A frame calls the first before the game advances, and the second after.
bool view_advance(View *view, const Game *game, Intent intent, double seconds, Error *error);
void view_follow_events(View *view, const Game *game, const Events *events);

static inline bool view_is_flying(const View *view) {
    return view->rig.mode == CAMERA_FLY && !view->map_shown;
}

// What is left of `intent` for the player: nothing while it steers the fly camera.
Intent view_intent_for_player(const View *view, Intent intent);
Audience view_audience(const View *view, const Game *game);

float view_hour(const View *view);
Viewpoint view_viewpoint(const View *view, const Game *game);
MapView view_full_map(const View *view, const Game *game);
int32_t view_map_storey(const View *view, const Game *game);
bool view_is_moving(const View *view, const Game *game);
