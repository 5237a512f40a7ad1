#include "scene/horizon/far_levels.h"

#include <stdlib.h>

#define FADE_STEP 0.125f // levels a frame

enum { MOST_DRIFT = FAR_SIDE / 2 - FAR_RADIUS - 2, ROUTE_DRIFT = 24 };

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

static bool serves(const FarImage *image, FarFrame wanted, int64_t drift) {
    return image && image->frame.level == wanted.level && image->frame.storey == wanted.storey &&
           steps_apart(image->frame.first, wanted.first) <= drift;
}

// A few moves change only the near part of the route, which these images do not show.
static bool is_fresh(const FarImage *image, FarFrame wanted) {
    return serves(image, wanted, MOST_DRIFT / 2) && image->frame.has_route == wanted.has_route &&
           point_length(point_sub(image->frame.shadow, wanted.shadow)) == 0 &&
           (!wanted.has_route ||
            steps_apart(image->frame.route_from, wanted.route_from) <= ROUTE_DRIFT);
}

static bool start(FarLevels *levels, Pool *pool, Source *source, FarFrame frame, Error *error) {
    FarImage *image = malloc(sizeof *image);
    if (!image) {
        return FAIL_NO_MEMORY(error);
    }
    image->task = (Task){.run = paint, .destroy = destroy};
    image->source = source_retain(source);
    image->frame = frame;
    image->serial = ++levels->serial;
    levels->coming[frame.level % FAR_SLOTS] = image;
    pool_submit(pool, &image->task);
    return true;
}

// Gives how many are still being painted.
static bool collect(FarLevels *levels, bool wait, size_t *busy, Error *error) {
    *busy = 0;
    for (size_t slot = 0; slot < FAR_SLOTS; slot++) {
        FarImage *image = levels->coming[slot];
        if (image && wait) {
            task_wait(&image->task);
        }
        if (!image || !task_done(&image->task)) {
            *busy += image != NULL;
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

// Without waiting it paints one at a time, which leaves the other workers to the near walls. It
// then looks a level ahead each way, once those in use are fresh.
static bool start_stale(FarLevels *levels, Pool *pool, const FarRequest *request, Error *error) {
    const int32_t count = request->coarsest - request->finest + 1;
    for (int32_t i = 0; i < count + (request->wait ? 0 : 2); i++) {
        const int32_t level =
            i == count ? request->coarsest + 1 : request->coarsest - i + (i > count);
        if (level < 0 || is_fresh(levels->shown[level % FAR_SLOTS], frame_for(request, level))) {
            continue;
        }
        const bool ok = start(levels, pool, request->source, frame_for(request, level), error);
        if (!ok || !request->wait) {
            return ok;
        }
    }
    return true;
}

static bool level_serves(const FarLevels *levels, const FarRequest *request, int32_t level) {
    return serves(levels->shown[level % FAR_SLOTS], frame_for(request, level), MOST_DRIFT);
}

bool far_levels_stream(FarLevels *levels, Pool *pool, FarRequest request, Error *error) {
    assert(request.coarsest - request.finest + 3 <= FAR_SLOTS);
    size_t busy = 0;
    if (!collect(levels, request.wait, &busy, error) ||
        (busy == 0 && !start_stale(levels, pool, &request, error)) ||
        !collect(levels, request.wait, &busy, error)) {
        return false;
    }
    int32_t coarsest = request.coarsest;
    while (coarsest > request.finest && !level_serves(levels, &request, coarsest)) {
        coarsest--;
    }
    int32_t finest = coarsest + 1;
    while (finest > request.finest && level_serves(levels, &request, finest - 1)) {
        finest--;
    }
    const float faded = fminf(levels->finest - FADE_STEP, (float)coarsest);
    levels->finest = request.wait ? (float)finest : fmaxf((float)finest, faded);
    levels->coarsest = coarsest;
    return true;
}
