#include "world/cameras/rig.h"

#include "world/dimensions.h"
#include "world/game.h"

#define GLIDE_SECONDS 0.9f
#define LONGEST_GLIDE 120.0f // to anywhere further it cuts: the way would be a blur
#define HOP_SHARE 0.22f      // of a glide, spent climbing out of a corridor or sinking into one
#define ZOOM_SECONDS 0.12f
#define SETTLE_SECONDS 1.5f

// So steep that a wall at the player's back cannot hide their head.
#define CHASE_HEIGHT 2.9f
#define CHASE_DISTANCE 1.25f
#define CHASE_PITCH (-0.8f)
#define CHASE_SWING_SECONDS 0.12f

static const char *const introductions[CAMERA_COUNT] = {
    [CAMERA_WALK] = "Walking",
    [CAMERA_FLY] = "Flying: zoom to change height",
    [CAMERA_OVERHEAD] = "Overhead: zoom to change height",
    [CAMERA_CHASE] = "Chasing",
};

void rig_reset(Game *game) {
    const Source *source = visit_source(game->visit);
    const Pose player = game_pose(game);
    game->rig = (Rig){.flight = flight_take_off(source->grid, player),
                      .overhead = overhead_create(source),
                      .chase_facing = player.facing};
}

static void begin_glide(Game *game) {
    game->rig.glide_from = rig_viewpoint(game);
    game->rig.glide_left = game->settings.reduced_motion ? 0 : 1;
}

void rig_change(Game *game, CameraMode mode) {
    if (mode != game->camera) {
        begin_glide(game);
        game->camera = mode;
        game->rig.flight = flight_take_off(visit_source(game->visit)->grid, game_pose(game));
        game->rig.chase_facing = game_pose(game).facing;
    }
}

void rig_cycle(Game *game) {
    const CameraMode next = game->map_shown ? CAMERA_WALK : game->camera + 1;
    game->map_shown = next == CAMERA_MAP;
    game->map_focus.panned = false;
    game->notice_until = 0;
    if (!game->map_shown) {
        rig_change(game, next);
        game_notify(game, introductions[next]);
    }
}

static int32_t zoom_steps(const Controls *controls) {
    int32_t steps = controls->scrolled;
    for (size_t i = 0; i < controls->pressed_count; i++) {
        steps +=
            (controls->pressed[i] == ACTION_ZOOM_IN) - (controls->pressed[i] == ACTION_ZOOM_OUT);
    }
    return steps;
}

static void advance_overhead(Game *game, const Controls *controls, float seconds) {
    Overhead *overhead = &game->rig.overhead;
    const Source *source = visit_source(game->visit);
    const bool by_cuts = game->settings.reduced_motion;
    const bool in_use = game->camera == CAMERA_OVERHEAD && !game->map_shown;
    if (in_use) {
        overhead_zoom(overhead, source, zoom_steps(controls));
    }
    overhead_ease_zoom(overhead, by_cuts ? 1 : eased_share(seconds, ZOOM_SECONDS));
    if (in_use && game->animation.story && game->rig.settle_seconds <= 0) {
        overhead_follow(overhead, source, &game->animation, game_pose(game).position, seconds,
                        by_cuts);
        return;
    }
    if (in_use && overhead->following) {
        begin_glide(game);
    }
    overhead->following = false;
    game->animation.attention = 0;
}

bool rig_advance(Game *game, const Controls *controls, double seconds, Error *error) {
    Rig *rig = &game->rig;
    const float passed = (float)seconds;
    const bool walking = point_length(game->visit->walker.velocity) > 0.05f;
    rig->settle_seconds = walking ? SETTLE_SECONDS : fmaxf(rig->settle_seconds - passed, 0);
    rig->glide_left = fmaxf(rig->glide_left - passed / GLIDE_SECONDS, 0);
    rig->chase_facing += facing_difference(rig->chase_facing, game_pose(game).facing) *
                         eased_share(passed, CHASE_SWING_SECONDS);
    rig->chase_facing = facing_difference(0, rig->chase_facing);
    advance_overhead(game, controls, passed);
    if (!rig_is_flying(game)) {
        return true;
    }
    flight_lift(&rig->flight, -zoom_steps(controls));
    return flight_advance(&rig->flight, game_walls(game), controls, passed, error);
}

bool rig_is_flying(const Game *game) {
    return game->camera == CAMERA_FLY && !game->map_shown;
}

bool rig_is_moving(const Game *game) {
    const Rig *rig = &game->rig;
    return !game->map_shown &&
           (rig->glide_left > 0 || overhead_is_moving(&rig->overhead) ||
            (rig_is_flying(game) && glms_vec3_norm(rig->flight.velocity) > 0) ||
            (game->camera == CAMERA_CHASE &&
             fabsf(facing_difference(rig->chase_facing, game_pose(game).facing)) > 1e-3f));
}

static Viewpoint chase_viewpoint(const Game *game, Pose player, Lens lens) {
    const Grid grid = visit_source(game->visit)->grid;
    const float scale = geometries[grid].pitch.y;
    const float facing = game->settings.reduced_motion ? player.facing : game->rig.chase_facing;
    const Point back = point_scale(facing_direction(facing), -CHASE_DISTANCE * scale);
    // A narrow lens must look further down to keep the player in the picture.
    const float to_player = -atan2f(CHASE_HEIGHT, CHASE_DISTANCE);
    const float pitch = fminf(CHASE_PITCH, to_player + 0.7f * atanf(lens.half_height));
    return (Viewpoint){{position_moved(grid, player.position, back), facing, pitch},
                       CHASE_HEIGHT * scale,
                       lens,
                       player.position};
}

static Viewpoint settled_viewpoint(const Game *game) {
    const Flight *flight = &game->rig.flight;
    const Pose player = game_pose(game);
    const Lens lens = lens_of_field(game->settings.field_of_view);
    switch (game->camera) {
    case CAMERA_FLY:
        return (Viewpoint){flight->pose, flight->height, lens, flight->pose.position};
    case CAMERA_OVERHEAD:
        return overhead_viewpoint(&game->rig.overhead, visit_source(game->visit), player.position);
    case CAMERA_CHASE:
        return chase_viewpoint(game, player, lens);
    default:
        return (Viewpoint){player, EYE_HEIGHT, lens, player.position};
    }
}

static Position position_between(Grid grid, Position from, Position to, float share) {
    return position_moved(grid, to, point_scale(position_difference(grid, to, from), 1 - share));
}

static float hop_share(const Viewpoint *end) {
    return end->height < CLEAR_OF_WALLS ? HOP_SHARE : 0;
}

// The least height at `progress` from one end of a glide.
static float hop_height(const Viewpoint *end, float progress) {
    return glm_lerp(fminf(end->height, CLEAR_OF_WALLS), CLEAR_OF_WALLS,
                    glm_smoothstep(0, HOP_SHARE, progress));
}

// Among the walls it moves only up or down, and so never passes through one. Heights and lenses
// change by equal ratios, which looks even.
static Viewpoint glide(Grid grid, const Viewpoint *from, const Viewpoint *to, float progress) {
    const float share = glm_smooth(progress);
    const float across = glm_smoothstep(hop_share(from), 1 - hop_share(to), progress);
    const float height = from->height * powf(to->height / from->height, share);
    // Ground is covered in step with height, or the camera would skim the walls at great speed.
    const float ratio = to->height / from->height;
    const float covered =
        fabsf(ratio - 1) < 0.01f ? across : (powf(ratio, across) - 1) / (ratio - 1);
    return (Viewpoint){
        {position_between(grid, from->pose.position, to->pose.position, covered),
         from->pose.facing + facing_difference(from->pose.facing, to->pose.facing) * share,
         glm_lerp(from->pose.pitch, to->pose.pitch, share)},
        fmaxf(height, fminf(hop_height(from, progress), hop_height(to, 1 - progress))),
        {glm_lerp(from->lens.half_height, to->lens.half_height, share),
         glm_lerp(from->lens.least_half_width, to->lens.least_half_width, share)},
        position_between(grid, from->subject, to->subject, covered),
    };
}

Viewpoint rig_viewpoint(const Game *game) {
    const Rig *rig = &game->rig;
    const Grid grid = visit_source(game->visit)->grid;
    const Viewpoint settled = settled_viewpoint(game);
    const bool gliding =
        rig->glide_left > 0 && point_length(position_difference(grid, rig->glide_from.subject,
                                                                settled.subject)) <= LONGEST_GLIDE;
    return gliding ? glide(grid, &rig->glide_from, &settled, 1 - rig->glide_left) : settled;
}
