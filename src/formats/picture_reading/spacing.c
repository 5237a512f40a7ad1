#include "formats/picture_reading/spacing.h"

#include "base/memory.h"

#include <math.h>
#include <stdlib.h>

enum { MOST_STRAYS = 4 }; // faces at each end that may belong to a frame or a margin

static int compare_lengths(const void *first, const void *second) {
    const double a = *(const double *)first;
    const double b = *(const double *)second;
    return (a > b) - (a < b);
}

// The usual value among `lengths`. Some are multiples of it, where a face is missing, and a frame
// adds a few odd ones. So this takes the mean of those near the lower quartile.
static double typical(double *lengths, size_t count) {
    if (count == 0) {
        return INFINITY;
    }
    qsort(lengths, count, sizeof *lengths, compare_lengths);
    const double low = lengths[count / 4];
    double sum = 0;
    double near = 0;
    for (size_t i = 0; i < count; i++) {
        if (lengths[i] >= low * 0.6 && lengths[i] <= fmax(low * 1.45, low + 1)) {
            sum += lengths[i];
            near++;
        }
    }
    return sum / near;
}

static double typical_pitch(const WallFaces *faces, double *lengths) {
    size_t count = 0;
    const WallFace *latest[2] = {0};
    for (size_t i = 0; i < faces->count; i++) {
        const WallFace *face = &faces->items[i];
        if (latest[face->entering]) {
            lengths[count++] = face->at - latest[face->entering]->at;
        }
        latest[face->entering] = face;
    }
    return typical(lengths, count);
}

static double typical_gap(const WallFaces *faces, bool walls_only, double *lengths) {
    size_t count = 0;
    for (size_t i = 1; i < faces->count; i++) {
        if (!walls_only || (faces->items[i - 1].entering && !faces->items[i].entering)) {
            lengths[count++] = faces->items[i].at - faces->items[i - 1].at;
        }
    }
    return typical(lengths, count);
}

static void merge_close(WallFaces *faces, double reach) {
    size_t kept = 0;
    for (size_t i = 0; i < faces->count; i++) {
        WallFace *last = &faces->items[kept > 0 ? kept - 1 : 0];
        if (kept > 0 && faces->items[i].at - last->at < reach) {
            last->at = (last->at + faces->items[i].at) / 2;
            last->two_way = true;
        } else {
            faces->items[kept++] = faces->items[i];
        }
    }
    faces->count = kept;
}

bool spacing_estimate(WallFaces *faces, bool alternates, bool crisp, Spacing *spacing,
                      Error *error) {
    double *lengths = memory_zeroed(faces->count, sizeof *lengths);
    if (!lengths) {
        return FAIL_NO_MEMORY(error);
    }
    const double pitch = typical_pitch(faces, lengths);
    if (alternates) {
        *spacing = (Spacing){true, pitch, typical_gap(faces, true, lengths)};
    } else {
        merge_close(faces, crisp || isinf(pitch) ? 0.5 : fmax(0.75, pitch / 10));
        *spacing = (Spacing){.pitch = typical_gap(faces, false, lengths)};
    }
    free(lengths);
    return true;
}

// The distance from a boundary to the one `steps` after it.
static double distance(Spacing spacing, bool entering, int64_t steps) {
    if (!spacing.alternates) {
        return (double)steps * spacing.pitch;
    }
    const int64_t pairs = steps / 2;
    const double odd = entering ? spacing.wall : spacing.pitch - spacing.wall;
    return (double)pairs * spacing.pitch + (steps % 2 ? odd : 0);
}

// How many boundaries after `from` the face `to` lies, or 0 if it does not fit the spacing.
static int64_t steps_between(Spacing spacing, WallFace from, WallFace to) {
    const double gap = to.at - from.at;
    const int64_t odd = spacing.alternates && from.entering != to.entering;
    const int64_t pitches = llround((gap - distance(spacing, from.entering, odd)) / spacing.pitch);
    const int64_t steps = spacing.alternates ? 2 * pitches + odd : pitches;
    const double slack = fmax(1.05, spacing.pitch * (spacing.alternates ? 0.2 : 0.25));
    return steps > 0 && fabs(gap - distance(spacing, from.entering, steps)) <= slack ? steps : 0;
}

static WallFaces longest_run(Spacing spacing, const WallFaces *faces) {
    WallFaces longest = {.items = faces->items};
    for (size_t first = 0, i = 1; i <= faces->count; i++) {
        if (i == faces->count || !steps_between(spacing, faces->items[i - 1], faces->items[i])) {
            if (i - first > longest.count) {
                longest = (WallFaces){.items = &faces->items[first], .count = i - first};
            }
            first = i;
        }
    }
    return longest;
}

static bool add_boundary(Boundaries *boundaries, double at, Error *error) {
    if (!RESERVE(boundaries->at, boundaries->count, boundaries->capacity)) {
        return FAIL_NO_MEMORY(error);
    }
    boundaries->at[boundaries->count++] = at;
    return true;
}

bool spacing_follow(Spacing spacing, const WallFaces *faces, Boundaries *boundaries, Error *error) {
    const WallFaces run = longest_run(spacing, faces);
    const size_t before = run.count ? (size_t)(run.items - faces->items) : 0;
    if (run.count < 2 || before > MOST_STRAYS || faces->count - before - run.count > MOST_STRAYS) {
        return true;
    }
    // An outer wall that merges into a dark margin shows only its inner face.
    const double wall = spacing.alternates ? spacing.wall : spacing.pitch;
    const WallFace first = run.items[0];
    const WallFace last = run.items[run.count - 1];
    bool ok = first.entering || first.two_way || add_boundary(boundaries, first.at - wall, error);
    for (size_t i = 1; ok && i < run.count; i++) {
        const WallFace from = run.items[i - 1];
        const int64_t steps = steps_between(spacing, from, run.items[i]);
        const double stretch =
            (run.items[i].at - from.at) / distance(spacing, from.entering, steps);
        for (int64_t step = 0; ok && step < steps; step++) {
            ok = add_boundary(boundaries,
                              from.at + stretch * distance(spacing, from.entering, step), error);
        }
    }
    return ok && add_boundary(boundaries, last.at, error) &&
           (!last.entering || last.two_way || add_boundary(boundaries, last.at + wall, error));
}
