#include "scene/cameras/overhead_camera.h"

#include "scene/cameras/ascent.h"
#include "sim/dimensions.h"

// A long lens and little tilt, so that the walls hide little of the floor.
#define HALF_HEIGHT 0.3f
#define TILT 0.22f // radians from straight down

#define LEAST_SPAN 2.5f
#define USUAL_SPAN 13.0f // in rows
#define MOST_SPAN 19.0f  // at first, and for following an animation
#define ZOOM_STEP 1.25f
#define RIM 1.2f        // rows of room beyond the middle of the outermost cells
#define NEAR_EDGE 0.94f // perspective shows less ground at the bottom of the picture,
#define AIM_SHORT 0.06f // so it aims this share of the span below the middle

#define STIFFNESS 3.2f      // of the spring that pulls it along, a second
#define SHARE_SECONDS 0.7f  // over which the share in view is averaged
#define TURNS_AVERAGED 6.0f // fewer than this in view move the target only part of the way
#define LAG_WEIGHT 4.0f     // how much an animation slows for a camera that is behind
#define LONGEST_PAN 5.0f    // in spans; to anywhere further it cuts
#define SHORTEST_SHOT_SECONDS 1.5f

enum {
    MOST_ZOOM_STEPS = 200,
    MOST_CHANGES_READ = 4096,
    LEAST_ROUND = 24,    // changes, in which every cell of a frontier is taken to have had a turn
    LEAST_CLUSTER = 3,   // turns in one picture, for it to be worth moving to
    SWEEP_CHANGES = 256, // an algorithm is sweeping along rows if this many of its latest changes
    SWEEP_FLATNESS = 6,  // lie in a band that is this many times as wide as it is tall
};

// The rim is measured from the centres of the outermost cells.
static Point half_size_with_rim(const Source *source) {
    const float rim = RIM * plan_row_pitch(source->plan);
    const Point pitch =
        plan_is_meshed(source->plan) ? (Point){1, 1} : geometries[source_grid(source)].pitch;
    return point_add(point_along(maze_half_size(source), pitch, -0.5f), (Point){rim, rim});
}

static float span_of_whole(const Source *source) {
    const Point half = half_size_with_rim(source);
    return fmaxf(fmaxf(half.x / USUAL_ASPECT, half.y) / NEAR_EDGE, LEAST_SPAN);
}

OverheadCamera overhead_create(const Source *source, Insets margins) {
    const bool fits = span_of_whole(source) <= MOST_SPAN;
    const float span =
        fits ? span_of_whole(source) : fminf(USUAL_SPAN * plan_row_pitch(source->plan), MOST_SPAN);
    return (OverheadCamera){
        .span = span, .wanted_span = span, .maze_fits = fits, .margins = margins};
}

void overhead_zoom(OverheadCamera *overhead, const Source *source, int32_t steps) {
    overhead->wanted_span =
        glm_clamp(overhead->wanted_span *
                      powf(ZOOM_STEP, (float)clamp_i64(-steps, -MOST_ZOOM_STEPS, MOST_ZOOM_STEPS)),
                  LEAST_SPAN, span_of_whole(source));
}

bool overhead_can_follow(const OverheadCamera *overhead) {
    return overhead->wanted_span <= 2 * MOST_SPAN;
}

void overhead_ease(OverheadCamera *overhead, Insets margins, float share) {
    overhead->margins = insets_between(overhead->margins, margins, share);
    overhead->span = glm_lerp(overhead->span, overhead->wanted_span, share);
    if (fabsf(overhead->span - overhead->wanted_span) < 1e-4f * overhead->span) {
        overhead->span = overhead->wanted_span;
    }
}

// A maze that fits is shrunk into the space between the margins. Any other keeps its scale, so only
// this share of the usual view lies between them.
static Point share_kept(const OverheadCamera *overhead) {
    const Insets margins = overhead->maze_fits ? (Insets){0} : overhead->margins;
    return (Point){1 - margins.left - margins.right, 1 - margins.top - margins.bottom};
}

// The ground that is sure to be in the picture, and clear of the panels.
static Point half_view(const OverheadCamera *overhead) {
    const Point kept = share_kept(overhead);
    return point_scale((Point){USUAL_ASPECT * kept.x, kept.y}, overhead->span * NEAR_EDGE);
}

// Limits where the camera looks, so that it stops at the maze's edges and shows no more ground
// beyond.
static Position framed(const OverheadCamera *overhead, const Source *source, Position wanted) {
    const float rim = RIM * plan_row_pitch(source->plan);
    return position_kept_within(source->plan, wanted, source->bounds,
                                point_sub(half_view(overhead), (Point){rim, rim}));
}

// Some of an animation's latest turns, measured from the middle of a picture.
typedef struct {
    uint32_t count, in_view;
    Point sum_in_view, nearest;
    Cell latest;
    Rect cells; // round them all
} Activity;

static Activity recent_activity(const OverheadCamera *overhead, Position middle,
                                const Animation *animation, uint64_t changes) {
    const StepHistory *history = &animation->history;
    const Maze *maze = animation->maze;
    const Point half = half_view(overhead);
    Activity activity = {0};
    for (uint64_t age = 0; age < changes && age < MOST_CHANGES_READ && age < history->shown;
         age++) {
        const Change *change = &history->changes[(history->shown - 1 - age) % STEP_HISTORY_LENGTH];
        if (change->follows) {
            continue;
        }
        const Cell cell = maze_cell(maze, change->index);
        const Point at = position_difference(maze->plan, middle, (Position){.cell = cell});
        if (activity.count == 0) {
            activity.latest = cell;
        }
        activity.cells = activity.count ? rect_including(activity.cells, cell) : rect_of_cell(cell);
        if (fabsf(at.x) < half.x && fabsf(at.y) < half.y) {
            activity.in_view++;
            activity.sum_in_view = point_add(activity.sum_in_view, at);
        }
        if (activity.count++ == 0 || point_length(at) < point_length(activity.nearest)) {
            activity.nearest = at;
        }
    }
    return activity;
}

// An algorithm that sweeps along rows comes past again on the next row, so the camera follows it
// only downward.
static Point worth_following(const OverheadCamera *overhead, const Animation *animation,
                             Point way) {
    const Rect latest = recent_activity(overhead, overhead->target, animation, SWEEP_CHANGES).cells;
    const bool sweeps = maze_is_lattice(animation->maze) &&
                        latest.width > SWEEP_FLATNESS * latest.height &&
                        2 * latest.height < animation->maze->area.height;
    return sweeps ? (Point){0, way.y} : way;
}

// If every cell of the frontier has had its turn and none was in view, the camera moves to the
// nearest activity, unless that is too scattered to be worth watching.
static void look_elsewhere(OverheadCamera *overhead, const Animation *animation, bool by_cuts) {
    const uint64_t round = LEAST_ROUND + 4 * animation->history.counts[MARK_FRONTIER];
    if (overhead->changes_out_of_view < round) {
        return;
    }
    const FloorPlan *plan = animation->maze->plan;
    const Point way = worth_following(
        overhead, animation, recent_activity(overhead, overhead->target, animation, round).nearest);
    const Position place = position_moved(plan, overhead->target, way);
    const bool cut = by_cuts || point_length(position_difference(plan, overhead->focus, place)) >
                                    LONGEST_PAN * overhead->span;
    if (recent_activity(overhead, place, animation, round).in_view < LEAST_CLUSTER ||
        (cut && overhead->shot_seconds < SHORTEST_SHOT_SECONDS)) {
        return;
    }
    overhead->target = place;
    overhead->changes_out_of_view = 0;
    if (cut) {
        overhead->focus = place;
        overhead->velocity = (Point){0, 0};
        overhead->shot_seconds = 0;
    }
}

// It stays on a storey for a while, or a search of several would flicker between them.
static void follow_storey(OverheadCamera *overhead, const FloorPlan *plan,
                          const Activity *activity) {
    const int32_t storey = plan_storey(plan, activity->latest);
    if (activity->count > 0 && storey != plan_storey(plan, overhead->target.cell) &&
        overhead->shot_seconds >= SHORTEST_SHOT_SECONDS) {
        overhead->target.cell = plan_on_level(plan, overhead->target.cell, storey);
        overhead->shot_seconds = 0;
    }
}

// A critically damped spring, solved exactly so that the frame rate does not matter.
static void pull_toward_target(OverheadCamera *overhead, const FloorPlan *plan, float seconds) {
    const Point stretch = position_difference(plan, overhead->target, overhead->focus);
    const Point drive = point_along(overhead->velocity, stretch, STIFFNESS);
    const float decay = expf(-STIFFNESS * seconds);
    overhead->focus = position_moved(plan, overhead->target,
                                     point_scale(point_along(stretch, drive, seconds), decay));
    overhead->velocity =
        point_scale(point_along(overhead->velocity, drive, -STIFFNESS * seconds), decay);
}

// A search has many branches, and the middle of them all is a place where nothing happens. So the
// camera keeps to the middle of the branches in view, and looks for another only when they have
// ended.
void overhead_follow(OverheadCamera *overhead, const Source *source, const Animation *animation,
                     Position player, float seconds, bool by_cuts) {
    if (!overhead->following) {
        overhead->following = true;
        overhead->focus = overhead->target = framed(overhead, source, player);
        overhead->velocity = (Point){0, 0};
    }
    if (animation->audience.attention == 0) {
        overhead->share_in_view = 1;
        overhead->changes_seen = overhead->changes_out_of_view = 0;
        overhead->shot_seconds = SHORTEST_SHOT_SECONDS;
    }
    const uint64_t shown = animation->history.shown;
    const uint64_t fresh = shown > overhead->changes_seen ? shown - overhead->changes_seen : 0;
    const Activity activity = recent_activity(overhead, overhead->target, animation, fresh);
    overhead->changes_seen = shown;
    overhead->changes_out_of_view =
        activity.in_view > 0 ? 0 : overhead->changes_out_of_view + fresh;
    overhead->shot_seconds += seconds;
    if (activity.count > 0) {
        overhead->share_in_view =
            glm_lerp(overhead->share_in_view, (float)activity.in_view / (float)activity.count,
                     eased_share(seconds, SHARE_SECONDS));
    }
    if (activity.in_view > 0 && !by_cuts) {
        const Point way =
            point_scale(activity.sum_in_view, 1 / fmaxf((float)activity.in_view, TURNS_AVERAGED));
        overhead->target = position_moved(source->plan, overhead->target,
                                          worth_following(overhead, animation, way));
    }
    look_elsewhere(overhead, animation, by_cuts);
    follow_storey(overhead, source->plan, &activity);
    overhead->target = framed(overhead, source, overhead->target);
    pull_toward_target(overhead, source->plan, seconds);
    overhead->focus = framed(overhead, source, overhead->focus);

    // The further the camera is behind, the more the animation waits for it.
    const Point behind = position_difference(source->plan, overhead->focus, overhead->target);
    const float lag = point_length((Point){behind.x / USUAL_ASPECT, behind.y}) / overhead->span;
    overhead->attention =
        fmaxf(overhead->share_in_view * (1 + LAG_WEIGHT * lag * lag), FLT_EPSILON);
}

Viewpoint overhead_viewpoint(const OverheadCamera *overhead, const Source *source,
                             Position player) {
    const Position focus = framed(overhead, source, overhead->following ? overhead->focus : player);
    const float distance = overhead->span / HALF_HEIGHT;
    const float half_across =
        fminf(half_size_with_rim(source).x, half_view(overhead).x) / NEAR_EDGE;
    return (Viewpoint){
        .pose = {position_moved(source->plan, focus,
                                (Point){0, distance * sinf(TILT) + overhead->span * AIM_SHORT}),
                 0, TILT - GLM_PI_2f},
        .height = WALL_HEIGHT / 2 + distance * cosf(TILT),
        .lens = {HALF_HEIGHT * share_kept(overhead).y, half_across / distance},
        .subject = focus,
        .margins = overhead->margins,
    };
}

bool overhead_is_moving(const OverheadCamera *overhead, Insets margins) {
    const Insets now = overhead->margins;
    const float to_go = fabsf(now.left - margins.left) + fabsf(now.top - margins.top) +
                        fabsf(now.right - margins.right) + fabsf(now.bottom - margins.bottom);
    return to_go > 1e-3f || overhead->span != overhead->wanted_span ||
           (overhead->following && point_length(overhead->velocity) > 0.01f);
}
