#include "world/overhead.h"

#include "world/dimensions.h"

// A long lens and little tilt, so that the walls hide little of the floor.
#define HALF_HEIGHT 0.3f
#define TILT 0.22f // radians from straight down

#define LEAST_SPAN 2.5f
#define USUAL_SPAN 13.0f
#define MOST_SPAN 19.0f // any more, and the corners of the picture would be in the fog
#define ZOOM_STEP 1.25f
#define RIM 1.2f        // rows of room beyond the middle of the outermost cells
#define NEAR_EDGE 0.92f // perspective shows less ground at the bottom of the picture

#define STIFFNESS 3.2f        // of the spring that pulls it along, a second
#define PATIENCE_SECONDS 0.3f // with nothing in view, before it looks elsewhere
#define SHARE_SECONDS 0.7f    // over which the share in view is averaged

enum { MOST_CHANGES_READ = 4096 };

static Point maze_half_size(const Source *source) {
    const Geometry *geometry = &geometries[source->grid];
    const float rim = RIM * geometry->pitch.y;
    return (Point){
        ((float)(source->bounds.width - 1) * geometry->pitch.x + geometry->odd_row_shift) / 2 + rim,
        (float)(source->bounds.height - 1) * geometry->pitch.y / 2 + rim};
}

static float span_of_whole(const Source *source) {
    const Point half = maze_half_size(source);
    return fmaxf(fmaxf(half.x / USUAL_ASPECT, half.y) / NEAR_EDGE, LEAST_SPAN);
}

Overhead overhead_create(const Source *source) {
    const float span = span_of_whole(source) <= MOST_SPAN ? span_of_whole(source) : USUAL_SPAN;
    return (Overhead){.span = span, .wanted_span = span};
}

void overhead_zoom(Overhead *overhead, const Source *source, int32_t steps) {
    overhead->wanted_span = glm_clamp(overhead->wanted_span * powf(ZOOM_STEP, (float)-steps),
                                      LEAST_SPAN, fminf(span_of_whole(source), MOST_SPAN));
}

void overhead_ease_zoom(Overhead *overhead, float share) {
    overhead->span = glm_lerp(overhead->span, overhead->wanted_span, share);
    if (fabsf(overhead->span - overhead->wanted_span) < 1e-3f) {
        overhead->span = overhead->wanted_span;
    }
}

// The ground that is sure to be in the picture.
static Point half_view(const Overhead *overhead) {
    return point_scale((Point){USUAL_ASPECT, 1}, overhead->span * NEAR_EDGE);
}

// It stops at the maze's edges rather than show the ground beyond.
static Position framed(const Overhead *overhead, const Source *source, Position wanted) {
    const float rim = RIM * geometries[source->grid].pitch.y;
    return position_kept_within(source->grid, wanted, source->bounds,
                                point_sub(half_view(overhead), (Point){rim, rim}));
}

// The changes since the last frame, measured from the focus.
typedef struct {
    uint32_t count, in_view;
    Point sum_in_view, nearest;
} Activity;

static Activity look_for_activity(const Overhead *overhead, const Animation *animation) {
    const Chalkboard *board = &animation->board;
    const Maze *maze = animation->maze;
    const Point half = half_view(overhead);
    const uint64_t fresh =
        board->shown > overhead->changes_seen ? board->shown - overhead->changes_seen : 0;
    Activity activity = {.count = fresh < MOST_CHANGES_READ ? (uint32_t)fresh : MOST_CHANGES_READ};
    for (uint32_t age = 0; age < activity.count; age++) {
        const Spot spot = board->history[(board->shown - 1 - age) % CHALKBOARD_HISTORY].spot;
        const Point at = position_difference(maze->grid, overhead->focus,
                                             (Position){.cell = maze_cell(maze, spot)});
        if (fabsf(at.x) < half.x && fabsf(at.y) < half.y) {
            activity.in_view++;
            activity.sum_in_view = point_add(activity.sum_in_view, at);
        }
        if (age == 0 || point_length(at) < point_length(activity.nearest)) {
            activity.nearest = at;
        }
    }
    return activity;
}

// A critically damped spring, solved exactly so that the frame rate does not matter.
static void pull_toward_target(Overhead *overhead, Grid grid, float seconds) {
    const Point stretch = position_difference(grid, overhead->target, overhead->focus);
    const Point drive = point_along(overhead->velocity, stretch, STIFFNESS);
    const float decay = expf(-STIFFNESS * seconds);
    overhead->focus = position_moved(grid, overhead->target,
                                     point_scale(point_along(stretch, drive, seconds), decay));
    overhead->velocity =
        point_scale(point_along(overhead->velocity, drive, -STIFFNESS * seconds), decay);
}

// A search has many branches, and the middle of them all is a place where nothing happens. So it
// keeps to the middle of those in view, and looks for the nearest other only when they have ended.
void overhead_follow(Overhead *overhead, const Source *source, Animation *animation,
                     Position player, float seconds, bool by_cuts) {
    if (!overhead->following) {
        overhead->following = true;
        overhead->focus = overhead->target = framed(overhead, source, player);
        overhead->velocity = (Point){0, 0};
    }
    if (animation->share_in_view == 0) {
        animation->share_in_view = 1;
        overhead->changes_seen = 0;
    }
    const Activity activity = look_for_activity(overhead, animation);
    overhead->changes_seen = animation->board.shown;
    overhead->idle_seconds = activity.in_view > 0 ? 0 : overhead->idle_seconds + seconds;
    if (activity.count > 0) {
        animation->share_in_view =
            glm_lerp(animation->share_in_view, (float)activity.in_view / (float)activity.count,
                     eased_share(seconds, SHARE_SECONDS));
        animation->share_in_view = fmaxf(animation->share_in_view, FLT_EPSILON);
    }
    const bool lost = activity.count > 0 && overhead->idle_seconds > PATIENCE_SECONDS;
    if (lost || (activity.in_view > 0 && !by_cuts)) {
        const Point way = lost ? activity.nearest
                               : point_scale(activity.sum_in_view, 1 / (float)activity.in_view);
        overhead->target = position_moved(source->grid, overhead->focus, way);
        if (by_cuts || point_length(way) > LONGEST_GLIDE) {
            overhead->focus = overhead->target;
            overhead->idle_seconds = 0;
        }
    }
    overhead->target = framed(overhead, source, overhead->target);
    pull_toward_target(overhead, source->grid, seconds);
    overhead->focus = framed(overhead, source, overhead->focus);
}

Viewpoint overhead_viewpoint(const Overhead *overhead, const Source *source, Position player) {
    const Position focus = framed(overhead, source, overhead->following ? overhead->focus : player);
    const float distance = overhead->span / HALF_HEIGHT;
    const float half_across = fminf(maze_half_size(source).x, half_view(overhead).x) / NEAR_EDGE;
    return (Viewpoint){
        .pose = {position_moved(source->grid, focus, (Point){0, distance * sinf(TILT)}), 0,
                 TILT - GLM_PI_2f},
        .height = WALL_HEIGHT / 2 + distance * cosf(TILT),
        .lens = {HALF_HEIGHT, half_across / distance},
        .subject = focus,
    };
}

bool overhead_is_moving(const Overhead *overhead) {
    return overhead->span != overhead->wanted_span ||
           (overhead->following && point_length(overhead->velocity) > 0.01f);
}
