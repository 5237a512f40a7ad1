#include "scene/horizon/far_levels.h"

#include <stdlib.h>

#define FADE_STEP 0.125f // levels a frame

// How far, in texels, an image may lie from where it is wanted and still cover FAR_RADIUS. Its
// successor is begun at half of that, so as to be ready in time.
enum { MOST_DRIFT = FAR_SIDE / 2 - FAR_RADIUS - 2 };

// A few moves change only the near part of the route, which these images do not show.
enum { MOST_ROUTE_DRIFT = 24 }; // in cells

enum { MOST_LEVELS_IN_USE = FAR_SLOTS - 2 }; // which leaves a slot for the next level each way

static void paint(Task *task) {
    FarImage *image = (FarImage *)task;
    image->painted =
        far_image_paint(image->texels, FAR_SIDE, image->source, image->frame, &image->error);
}

static void destroy(Task *task) {
    FarImage *image = (FarImage *)task;
    source_release(image->source);
    free(image);
}

static void drop(FarImage **image) {
    if (*image) {
        task_release(&(*image)->task);
        *image = NULL;
    }
}

void far_levels_keep(FarLevels *levels, const Source *source) {
    for (size_t slot = 0; slot < FAR_SLOTS; slot++) {
        if (levels->shown[slot] && levels->shown[slot]->source != source) {
            drop(&levels->shown[slot]);
        }
        if (levels->coming[slot] && levels->coming[slot]->source != source) {
            drop(&levels->coming[slot]);
        }
    }
}

// An image that can hold the whole maze is centred on it, and so never has to move.
static FarFrame frame_for(const FarRequest *request, int32_t level) {
    const Cell end = far_maze_end(request->source);
    const bool fits = max_i64(end.x, end.y) >> level < FAR_SIDE - 8;
    const Cell middle = fits ? (Cell){end.x / 2, end.y / 2} : request->eye.whole;
    return (FarFrame){level,
                      request->storey,
                      {(middle.x >> level) - FAR_SIDE / 2, (middle.y >> level) - FAR_SIDE / 2},
                      request->has_route,
                      request->route_from,
                      request->shadow};
}

static int64_t steps_apart(Cell a, Cell b) {
    return max_i64(llabs(a.x - b.x), llabs(a.y - b.y));
}

static bool lies_within(const FarImage *image, FarFrame wanted, int64_t drift) {
    return image && image->frame.level == wanted.level && image->frame.storey == wanted.storey &&
           steps_apart(image->frame.first, wanted.first) <= drift;
}

static bool can_be_drawn(const FarLevels *levels, const FarRequest *request, int32_t level) {
    return lies_within(levels->shown[level % FAR_SLOTS], frame_for(request, level), MOST_DRIFT);
}

static bool is_up_to_date(const FarImage *image, FarFrame wanted) {
    return lies_within(image, wanted, MOST_DRIFT / 2) && image->frame.shadow.x == wanted.shadow.x &&
           image->frame.shadow.y == wanted.shadow.y && image->frame.has_route == wanted.has_route &&
           (!wanted.has_route ||
            steps_apart(image->frame.route_from, wanted.route_from) <= MOST_ROUTE_DRIFT);
}

static bool is_painting(const FarLevels *levels) {
    for (size_t slot = 0; slot < FAR_SLOTS; slot++) {
        if (levels->coming[slot]) {
            return true;
        }
    }
    return false;
}

// Unless the caller waits, only one image is painted at a time, which leaves the other workers to
// the near walls.
static bool repaint_if_stale(FarLevels *levels, Pool *pool, const FarRequest *request,
                             int32_t level, Error *error) {
    if (level < 0 || (!request->wait && is_painting(levels))) {
        return true;
    }
    const FarFrame frame = frame_for(request, level);
    if (is_up_to_date(levels->shown[level % FAR_SLOTS], frame)) {
        return true;
    }
    FarImage *image = malloc(sizeof *image);
    if (!image) {
        return FAIL_NO_MEMORY(error);
    }
    image->task = (Task){.run = paint, .destroy = destroy};
    image->source = source_retain(request->source);
    image->frame = frame;
    image->serial = ++levels->serial;
    levels->coming[level % FAR_SLOTS] = image;
    pool_submit(pool, &image->task);
    return true;
}

// The levels in use come first, from the one that covers most. Then, for a camera that may rise or
// sink, come the next one each way.
static bool repaint_stale(FarLevels *levels, Pool *pool, const FarRequest *request, Error *error) {
    for (int32_t level = request->coarsest; level >= request->finest; level--) {
        if (!repaint_if_stale(levels, pool, request, level, error)) {
            return false;
        }
    }
    return request->wait ||
           (repaint_if_stale(levels, pool, request, request->coarsest + 1, error) &&
            repaint_if_stale(levels, pool, request, request->finest - 1, error));
}

// Each image that a worker has finished replaces the one shown in its slot.
static bool show_finished(FarLevels *levels, bool wait, Error *error) {
    for (size_t slot = 0; slot < FAR_SLOTS; slot++) {
        FarImage *image = levels->coming[slot];
        if (image && wait) {
            task_wait(&image->task);
        }
        if (!image || !task_done(&image->task)) {
            continue;
        }
        if (!image->painted) {
            *error = image->error;
            return false;
        }
        drop(&levels->shown[slot]);
        levels->shown[slot] = image;
        levels->coming[slot] = NULL;
    }
    return true;
}

// The range runs from the coarsest wanted level that can be drawn, down to the first that cannot.
static void choose_range(FarLevels *levels, const FarRequest *request) {
    int32_t coarsest = request->coarsest;
    while (coarsest > request->finest && !can_be_drawn(levels, request, coarsest)) {
        coarsest--;
    }
    int32_t finest = coarsest + 1;
    while (finest > request->finest && can_be_drawn(levels, request, finest - 1)) {
        finest--;
    }
    const float faded = fminf(levels->finest - FADE_STEP, (float)coarsest);
    levels->finest = request->wait ? (float)finest : fmaxf((float)finest, faded);
    levels->coarsest = coarsest;
}

bool far_levels_stream(FarLevels *levels, Pool *pool, FarRequest request, Error *error) {
    request.finest = (int32_t)max_i64(request.finest, request.coarsest + 1 - MOST_LEVELS_IN_USE);
    if (!show_finished(levels, request.wait, error) ||
        !repaint_stale(levels, pool, &request, error) ||
        !show_finished(levels, request.wait, error)) {
        return false;
    }
    choose_range(levels, &request);
    return true;
}
