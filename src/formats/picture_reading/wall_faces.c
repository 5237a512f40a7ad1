#include "formats/picture_reading/wall_faces.h"

#include "base/memory.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { PROMINENCE = 3, SKIRT = 8 }; // a peak ends at 1/3 of its height; its slopes, at 1/8

// Adds the changes in ink along a row, weighted for `repeats` equal rows. `row[-1]` and
// `row[width]` must be blank.
static void add_steps_across(const uint8_t *row, int64_t width, float repeats,
                             float *restrict entering, float *restrict leaving) {
    for (int64_t x = 0; x <= width; x++) {
        const int32_t step = row[x] - row[x - 1];
        const int32_t up = step > 0 ? step : 0;
        entering[x] += (float)(up * up) * repeats;
        leaving[x] += (float)((up - step) * (up - step)) * repeats;
    }
}

static void add_steps_down(const uint8_t *above, const uint8_t *row, int64_t width, float *entering,
                           float *leaving) {
    uint64_t both = 0;
    uint64_t rising = 0;
    for (int64_t x = 0; x < width; x++) {
        const int32_t step = row[x] - above[x];
        both += (uint32_t)(step * step);
        rising += (uint32_t)(step > 0 ? step * step : 0);
    }
    *entering = (float)rising;
    *leaving = (float)(both - rising);
}

bool edge_profiles_measure(const InkImage *image, EdgeProfile profiles[AXIS_COUNT], Error *error) {
    const Raster *raster = image->raster;
    for (Axis axis = 0; axis < AXIS_COUNT; axis++) {
        EdgeProfile *profile = &profiles[axis];
        profile->count = (axis == AXIS_ACROSS ? raster->width : raster->height) + 1;
        profile->entering = memory_zeroed((uint64_t)profile->count, sizeof(float));
        profile->leaving = memory_zeroed((uint64_t)profile->count, sizeof(float));
        if (!profile->entering || !profile->leaving) {
            return FAIL_NO_MEMORY(error);
        }
    }
    const Rect box = image->padded;
    const EdgeProfile across = profiles[AXIS_ACROSS];
    const EdgeProfile down = profiles[AXIS_DOWN];
    const int64_t end = box.y + box.height;
    uint8_t *row = image->rows[0] + 1;
    uint8_t *above = image->rows[1];
    memset(above, image->least_ink, (size_t)box.width);
    for (int64_t y = box.y, repeats = 0; y < end; y += repeats) {
        for (repeats = 1; y + repeats < end && raster->rows[y + repeats].repeats;) {
            repeats++;
        }
        raster_read_row(raster, y, image->ink, row);
        row[box.x - 1] = row[box.x + box.width] = image->least_ink;
        add_steps_across(row + box.x, box.width, (float)repeats, across.entering + box.x,
                         across.leaving + box.x);
        add_steps_down(above, row + box.x, box.width, &down.entering[y], &down.leaving[y]);
        memcpy(above, row + box.x, (size_t)box.width);
    }
    memset(row, image->least_ink, (size_t)box.width);
    add_steps_down(above, row, box.width, &down.entering[end], &down.leaving[end]);
    return true;
}

void edge_profiles_destroy(EdgeProfile profiles[AXIS_COUNT]) {
    for (Axis axis = 0; axis < AXIS_COUNT; axis++) {
        free(profiles[axis].entering);
        free(profiles[axis].leaving);
        profiles[axis] = (EdgeProfile){0};
    }
}

// The centre of a peak to a fraction of a pixel: the weighted mean of its slopes, within `from` and
// `to`.
static double peak_centre(const float *steps, int64_t from, int64_t peak, int64_t to) {
    int64_t i = peak;
    while (i > from && steps[i - 1] * SKIRT >= steps[peak]) {
        i--;
    }
    double weight = 0;
    double moment = 0;
    for (; i < to && steps[i] * SKIRT >= steps[peak]; i++) {
        weight += sqrt((double)steps[i]);
        moment += sqrt((double)steps[i]) * (double)(i - peak);
    }
    return (double)peak + moment / weight;
}

static bool add_peaks(const EdgeProfile *profile, bool entering, float least, WallFaces *faces,
                      Error *error) {
    const float *steps = entering ? profile->entering : profile->leaving;
    for (int64_t i = 0; i < profile->count;) {
        const int64_t from = i;
        int64_t peak = i;
        for (; i < profile->count && steps[i] * PROMINENCE >= steps[peak]; i++) {
            peak = steps[i] > steps[peak] ? i : peak;
        }
        int64_t valley = i;
        for (; i < profile->count && steps[i] <= steps[valley] * PROMINENCE; i++) {
            valley = steps[i] < steps[valley] ? i : valley;
        }
        if (steps[peak] > least) {
            if (!RESERVE(faces->items, faces->count, faces->capacity)) {
                return FAIL_NO_MEMORY(error);
            }
            const double at = peak_centre(steps, from, peak, min_i64(valley + 1, profile->count));
            faces->items[faces->count++] = (WallFace){.at = at, .entering = entering};
        }
    }
    return true;
}

static int compare_faces(const void *first, const void *second) {
    const WallFace *a = first;
    const WallFace *b = second;
    return a->at == b->at ? a->entering - b->entering : (a->at > b->at) - (a->at < b->at);
}

bool wall_faces_find(const EdgeProfile *profile, float least_share, WallFaces *faces,
                     Error *error) {
    float highest = 0;
    for (int64_t i = 0; i < profile->count; i++) {
        highest = fmaxf(highest, fmaxf(profile->entering[i], profile->leaving[i]));
    }
    if (!add_peaks(profile, true, highest * least_share, faces, error) ||
        !add_peaks(profile, false, highest * least_share, faces, error)) {
        return false;
    }
    if (faces->count > 0) {
        qsort(faces->items, faces->count, sizeof *faces->items, compare_faces);
    }
    return true;
}
