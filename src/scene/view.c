#include "scene/view.h"

#include "base/random.h"
#include "game/challenges/challenges.h"
#include "scene/daylight.h"

// Doublings out from the map's closest zoom, in a maze that is too large to show whole.
enum { LEVEL_MAP_DOUBLINGS = 2, RACE_MAP_DOUBLINGS = 3 };

// The overhead camera loses height in a box that is too wide, so it is given only the middle of
// one.
static Insets margins_of(const Framing *framing) {
    const Box clear = framing->clear;
    if (box_is_empty(clear)) {
        return (Insets){0};
    }
    const Point size = {(float)framing->screen.width, (float)framing->screen.height};
    const float spare = fmaxf(clear.width - clear.height * WIDEST_ASPECT, 0) / 2;
    return (Insets){(clear.x + spare) / size.x, clear.y / size.y,
                    1 - (clear.x + clear.width - spare) / size.x,
                    1 - (clear.y + clear.height) / size.y};
}

static CameraInputs inputs_of(const View *view, const Game *game) {
    return (CameraInputs){
        .walls = game_walls(game),
        .player = run_pose(&game->run),
        .player_is_walking = point_length(game->run.walker.velocity) > 0.05f,
        .animation = &game->animation,
        .field_of_view = view->settings.field_of_view,
        .reduced_motion = view->settings.reduced_motion,
        .hidden = view->map_shown,
        .margins = margins_of(&view->framing),
        .screen_aspect = view->framing.screen.height > 0 ? (float)view->framing.screen.width /
                                                               (float)view->framing.screen.height
                                                         : USUAL_ASPECT,
        .aspect = box_is_empty(view->framing.clear)
                      ? USUAL_ASPECT
                      : view->framing.clear.width / view->framing.clear.height,
    };
}

static void cut_to(View *view, const Game *game, CameraMode mode) {
    const CameraInputs inputs = inputs_of(view, game);
    view->rig = camera_rig_create(mode, &inputs);
}

static void glide_to(View *view, const Game *game, CameraMode mode) {
    const CameraInputs inputs = inputs_of(view, game);
    camera_rig_change(&view->rig, mode, &inputs);
}

// Its pattern is random, so a game that must repeat exactly goes without. So does a maze whose
// walls hold up bridges or ceilings.
static void raise_walls(View *view, const Game *game) {
    if (!game->options.lockstep && game_source(game)->plan->levels == 1) {
        view->rise = wall_rise_begin(run_cell(&game->run), random_fresh_seed());
    }
}

static bool is_on_foot(CameraMode mode) {
    return mode == CAMERA_WALK || mode == CAMERA_CHASE || mode == CAMERA_MAP;
}

// Unless the player has already zoomed it.
static void zoom_map_in(View *view, const Source *source, int32_t doublings_from_closest) {
    if (view->map_focus.zoom == 0) {
        view->map_focus.zoom =
            (int32_t)max_i64(map_closest_zoom(source) - doublings_from_closest, 0);
    }
}

// A level has its own theme and hour.
static void follow_level(View *view, const Game *game) {
    const Challenge challenge = game_challenge(game);
    const Source *source = game_source(game);
    const Level *level = challenge_exists(challenge) ? challenge_level(challenge) : NULL;
    view->theme = level ? level->theme : NULL;
    if (!view->hour_is_chosen) {
        view->hour = level && level->hour > 0 ? level->hour : NO_HOUR;
    }
    if (level && source_is_tiled(source)) {
        zoom_map_in(view, source, LEVEL_MAP_DOUBLINGS);
    }
}

// In a maze that is not in memory the solvers search only round the player, so the map closes in.
static void show_race(View *view, const Game *game) {
    const Source *source = game_source(game);
    view_show_map(view, true);
    if (!source_is_in_memory(source)) {
        zoom_map_in(view, source, RACE_MAP_DOUBLINGS);
    }
}

View view_create(const Game *game, ViewOptions options, ViewSettings settings) {
    const bool may_fly = !options.has_camera || options.camera == CAMERA_FLY;
    View view = {
        settings,
        .raised_for_carving = game->animation.replay && !options.has_camera,
        .waits_for_distance = options.waits_for_distance,
        .ascent_is_due = may_fly && options.ascend,
        .hour = options.hour,
        .hour_is_chosen = options.has_hour,
        .map_shown = options.camera == CAMERA_MAP,
        .minimap_shown = !options.no_minimap,
        .map_focus.zoom = (int32_t)min_i64(options.map_zoom, map_closest_zoom(game_source(game))),
    };
    const bool flies = may_fly && (options.has_height || options.has_pitch);
    const CameraMode chosen = view.map_shown ? CAMERA_WALK : options.camera;
    view.raised_for_carving &= !flies && !view.ascent_is_due;
    cut_to(&view, game, flies ? CAMERA_FLY : view.raised_for_carving ? CAMERA_OVERHEAD : chosen);
    if (options.has_height) {
        fly_camera_place(&view.rig.fly, game_source(game), run_pose(&game->run).position,
                         options.height);
    }
    view.rig.fly.pose.pitch = options.has_pitch ? options.pitch : view.rig.fly.pose.pitch;
    if (game->animation.rival_count > 0) {
        show_race(&view, game);
    }
    raise_walls(&view, game);
    follow_level(&view, game);
    return view;
}

// The overhead camera eases from one framing to the next, but starts in the first.
void view_set_framing(View *view, Framing framing) {
    if (view->framing.screen.width == 0) {
        view->rig.overhead.margins = margins_of(&framing);
    }
    view->framing = framing;
}

void view_find_player(View *view) {
    view->map_focus.panned = false;
    view->map_focus.paged = false;
}

void view_show_map(View *view, bool shown) {
    view->map_shown = shown;
    view_find_player(view);
}

void view_ascend(View *view) {
    view->ascent_is_due = true;
    view->raised_for_carving = false;
    view_show_map(view, false);
}

void view_next_camera(View *view, const Game *game) {
    CameraMode next = view->map_shown ? CAMERA_WALK : view->rig.mode + 1;
    while (!camera_suits(next, game_source(game)->plan) ||
           (game_is_at_stake(game) && !is_on_foot(next))) {
        next++;
    }
    view->raised_for_carving = false;
    view_show_map(view, next == CAMERA_MAP);
    if (!view->map_shown) {
        glide_to(view, game, next);
    }
}

static FullMap full_map_of(const View *view, const Game *game) {
    return (FullMap){game_source(game), run_pose(&game->run).position, view->map_focus,
                     view->framing.maps[MAP_FULL], view->framing.screen.scale};
}

MapView view_full_map(const View *view, const Game *game) {
    return map_view_full(full_map_of(view, game));
}

int32_t view_map_storey(const View *view, const Game *game) {
    return map_storey(full_map_of(view, game));
}

void view_page_map(View *view, const Game *game, int32_t storeys) {
    if (plan_has_storeys(game_source(game)->plan)) {
        view->map_shown = true;
        view->map_focus = map_focus_paged(full_map_of(view, game), storeys);
    }
}

Point view_shift_to_first_map(const View *view, Point pixel) {
    const Box first = view->framing.maps[MAP_FULL];
    for (size_t lane = 1; lane <= RIVAL_MAPS; lane++) {
        const Box box = view->framing.maps[map_of_lane(lane)];
        if (box_contains(box, pixel)) {
            return (Point){first.x - box.x, first.y - box.y};
        }
    }
    return (Point){0, 0};
}

void view_zoom(View *view, const Game *game, int32_t steps, const Point *pixel) {
    const CameraInputs inputs = inputs_of(view, game);
    if (view->map_shown) {
        const Point about =
            pixel ? point_add(*pixel, view_shift_to_first_map(view, *pixel)) : (Point){0, 0};
        view->map_focus = map_focus_zoomed(full_map_of(view, game), steps, pixel ? &about : NULL);
    } else {
        camera_rig_zoom(&view->rig, steps, &inputs);
    }
}

void view_pan_map(View *view, const Game *game, Point pixels) {
    if (view->map_shown) {
        view->map_focus = map_focus_dragged(full_map_of(view, game), pixels);
    }
}

bool view_advance(View *view, const Game *game, Intent intent, double seconds, Error *error) {
    const CameraInputs inputs = inputs_of(view, game);
    if (view->ascent_is_due) {
        view->ascent_is_due = false;
        camera_rig_ascend(&view->rig, &inputs);
    }
    view->seconds += seconds;
    wall_rise_advance(&view->rise, seconds);
    return camera_rig_advance(&view->rig, &inputs, intent, (float)seconds, error);
}

// Before it is carved, a maze at eye level is the inside of one cell, so the camera rises to watch.
static void follow_carving(View *view, const Game *game, const Events *events) {
    if (events->happened[EVENT_CARVING_BEGAN] && view->rig.mode == CAMERA_WALK) {
        view->raised_for_carving = true;
        glide_to(view, game, CAMERA_OVERHEAD);
    }
    if (view->raised_for_carving && (!game->animation.replay || game->animation.ending == 1)) {
        view->raised_for_carving = false;
        glide_to(view, game, CAMERA_WALK);
    }
}

void view_follow_events(View *view, const Game *game, const Events *events) {
    if (events->happened[EVENT_RUN_CHANGED] && game_is_at_stake(game)) {
        view->rig.mode = is_on_foot(view->rig.mode) ? view->rig.mode : CAMERA_WALK;
        view->ascent_is_due = view->raised_for_carving = view->map_shown = false;
    }
    if (events->happened[EVENT_PLAYER_PLACED]) {
        cut_to(view, game, view->rig.mode);
        view->rise.centre = run_cell(&game->run);
    }
    if (events->happened[EVENT_MAZE_CHANGED]) {
        view->map_focus = (MapFocus){0};
        view->rise = (WallRise){0};
    }
    view->map_shown |= events->happened[EVENT_EMPTY_ROOM_OPENED];
    if (events->happened[EVENT_MAZE_CHANGED] || events->happened[EVENT_MAZE_LOADED]) {
        follow_level(view, game);
    }
    if (events->happened[EVENT_MAZE_OPENED]) {
        raise_walls(view, game);
    }
    if (events->happened[EVENT_RACE_BEGAN]) {
        show_race(view, game);
    }
    if (view->settings.reduced_motion) {
        view->rise = (WallRise){0};
    }
    follow_carving(view, game, events);
}

Intent view_intent_for_player(const View *view, Intent intent) {
    intent.tilt = view->rig.mode == CAMERA_WALK ? intent.tilt : 0;
    return view_is_flying(view) ? (Intent){0} : intent;
}

float view_hour(const View *view) {
    return view->hour == NO_HOUR ? time_of_day_hour((size_t)view->settings.time_of_day)
                                 : view->hour;
}

Viewpoint view_viewpoint(const View *view, const Game *game) {
    const CameraInputs inputs = inputs_of(view, game);
    return camera_rig_viewpoint(&view->rig, &inputs);
}

Audience view_audience(const View *view, const Game *game) {
    return (Audience){view_viewpoint(view, game).subject.cell, view->rig.overhead.attention,
                      !is_on_foot(view->rig.mode)};
}

bool view_is_moving(const View *view, const Game *game) {
    const CameraInputs inputs = inputs_of(view, game);
    return view->ascent_is_due || camera_rig_is_moving(&view->rig, &inputs);
}
