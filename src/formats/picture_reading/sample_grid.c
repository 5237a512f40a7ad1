#include "formats/picture_reading/sample_grid.h"

#include "base/memory.h"
#include "formats/picture_reading/line_drawing.h"
#include "formats/picture_reading/spacing.h"

#include <assert.h>
#include <math.h>
#include <stdlib.h>

enum { FEW_FACES = 8 };

static const double least_pitch = 1.9;  // in pixels; a wall and a room need one more
static const double blurred_rim = 0.27; // the share of a block, on each side, that is not sampled

bool sample_grid_of_squares(Rect box, int64_t side, SampleGrid *grid, Error *error) {
    assert(side > 0 && box.width % side == 0 && box.height % side == 0);
    *grid = (SampleGrid){SAMPLE_EXACT, .counts = {box.width / side, box.height / side}};
    for (Axis axis = 0; axis < AXIS_COUNT; axis++) {
        grid->spans[axis] = memory_zeroed((uint64_t)grid->counts[axis], sizeof(PixelSpan));
        if (!grid->spans[axis]) {
            return FAIL_NO_MEMORY(error);
        }
        grid->first_middle[axis] = (double)(axis == AXIS_ACROSS ? box.x : box.y) + (double)side / 2;
        grid->pitch[axis] = (double)side;
        for (int64_t i = 0; i < grid->counts[axis]; i++) {
            const int32_t from = (int32_t)((axis == AXIS_ACROSS ? box.x : box.y) + i * side);
            grid->spans[axis][i] = (PixelSpan){from, from + 1};
        }
    }
    return true;
}

static bool is_plausible(Spacing spacing, SampleGridKind kind) {
    if (isinf(spacing.pitch) || spacing.pitch < least_pitch + spacing.alternates) {
        return false;
    }
    const double share = spacing.wall / spacing.pitch;
    return kind == SAMPLE_BLOCKS || (kind == SAMPLE_LINES ? share > 0 && share < THICKEST_LINE
                                                          : share >= THICKEST_LINE && share < 0.8);
}

// Whether every boundary is near where an even division would put it. Comparing only neighbours
// would let a drawing of wide and narrow corridors pass for a coarser grid.
static bool is_even(const Boundaries *boundaries, double pitch) {
    const double *at = boundaries->at;
    const double mean = (at[boundaries->count - 1] - at[0]) / (double)(boundaries->count - 1);
    for (size_t i = 0; i < boundaries->count; i++) {
        if (fabs(at[i] - at[0] - (double)i * mean) > 0.6 + 0.25 * pitch) {
            return false;
        }
    }
    return true;
}

// The pixels whose centres lie well inside `from` and `to`, or else the one nearest to the middle.
static PixelSpan span_between(double from, double to, double rim, int64_t length) {
    const double inset = (to - from) * rim;
    int64_t first = llround(ceil(from + inset - 0.5));
    int64_t last = llround(floor(to - inset - 0.5));
    if (last < first) {
        first = last = llround(floor((from + to) / 2));
    }
    return (PixelSpan){(int32_t)clamp_i64(first, 0, length - 1),
                       (int32_t)clamp_i64(last, 0, length - 1) + 1};
}

static bool lay_spans(const InkImage *image, SampleGridFit fit, Axis axis,
                      const Boundaries *boundaries, SampleGrid *grid, Error *error) {
    const bool across = axis == AXIS_ACROSS;
    const int64_t length = across ? image->whole.width : image->whole.height;
    const int64_t found = (int64_t)boundaries->count - 1;
    const double *at = boundaries->at;
    const double mean = (at[found] - at[0]) / (double)found;
    const double rim = image->crisp && fit.kind == SAMPLE_BLOCKS ? 0 : blurred_rim;
    const int64_t before = fit.fills_picture ? max_i64(llround(at[0] / mean), 0) : 0;
    const int64_t after =
        fit.fills_picture ? max_i64(llround(((double)length - at[found]) / mean), 0) : 0;
    PixelSpan *spans = memory_zeroed((uint64_t)(before + found + after), sizeof *spans);
    if (!spans) {
        return FAIL_NO_MEMORY(error);
    }
    grid->spans[axis] = spans;
    for (int64_t i = -before; i < found + after; i++) {
        const int64_t known = clamp_i64(i, 0, found);
        const double from = at[known] + (double)(i - known) * mean;
        const double to = i >= 0 && i < found ? at[i + 1] : from + mean;
        // The blocks just outside the faces may be cut off by the picture's edge.
        const double middle = (from + to) / 2;
        if (fit.kind != SAMPLE_BLOCKS || (middle > 0 && middle < (double)length)) {
            if (grid->counts[axis] == 0) {
                grid->first_middle[axis] = middle;
                grid->pitch[axis] = mean;
            } else {
                grid->pitch[axis] =
                    (middle - grid->first_middle[axis]) / (double)grid->counts[axis];
            }
            spans[grid->counts[axis]++] = span_between(from, to, rim, length);
        }
    }
    const Rect ink = image->drawing;
    const double slack = 1 + mean / 2;
    grid->leaves_ink |=
        at[0] - slack > (double)(across ? ink.x : ink.y) ||
        at[found] + slack < (double)(across ? ink.x + ink.width : ink.y + ink.height);
    return true;
}

static bool fit_axis(const InkImage *image, SampleGridFit fit, Axis axis, const WallFaces *faces,
                     Spacing spacing, SampleGrid *grid, Error *error) {
    if (!is_plausible(spacing, fit.kind)) {
        return true;
    }
    grid->may_lose_lines |= spacing.wall < (image->crisp ? 1.5 : 2.5) &&
                            fabs(spacing.pitch - round(spacing.pitch)) > 0.01;
    Boundaries boundaries = {0};
    bool ok = spacing_follow(spacing, faces, &boundaries, error);
    if (ok && boundaries.count > 1 && (spacing.alternates || is_even(&boundaries, spacing.pitch))) {
        ok = lay_spans(image, fit, axis, &boundaries, grid, error);
    }
    free(boundaries.at);
    return ok;
}

// Cells much longer than they are wide usually mean that one pitch is wrong by a whole factor. More
// stretch is allowed if a wall face was seen at nearly every boundary.
static bool is_overstretched(const SampleGrid *grid, const Spacing spacings[AXIS_COUNT],
                             const WallFaces faces[AXIS_COUNT]) {
    const Axis finer =
        spacings[AXIS_ACROSS].pitch < spacings[AXIS_DOWN].pitch ? AXIS_ACROSS : AXIS_DOWN;
    const double stretch = spacings[AXIS_COUNT - 1 - finer].pitch / spacings[finer].pitch;
    const bool attested = 9 * grid->counts[finer] <= 10 * (int64_t)faces[finer].count;
    return stretch > (attested ? 3 : 1.9);
}

static bool is_plain(const InkImage *image, Rect strip) {
    strip = rect_common(strip, image->whole);
    int64_t least = UINT8_MAX;
    int64_t most = 0;
    for (int64_t y = strip.y; strip.width > 0 && y < strip.y + strip.height; y++) {
        raster_read_row(image->raster, y, image->ink, image->rows[0]);
        for (int64_t x = strip.x; x < strip.x + strip.width; x++) {
            least = min_i64(least, image->rows[0][x]);
            most = max_i64(most, image->rows[0][x]);
        }
    }
    return 3 * (most - least) < image->most_ink - image->least_ink;
}

// Checks one block beyond each side of the grid. A frame or a margin is of one shade there, and
// more maze is not.
static bool has_plain_surround(const InkImage *image, const SampleGrid *grid) {
    const PixelSpan *columns = grid->spans[AXIS_ACROSS];
    const PixelSpan *rows = grid->spans[AXIS_DOWN];
    const Cell count = {grid->counts[AXIS_ACROSS], grid->counts[AXIS_DOWN]};
    const Rect box = {columns[0].from, rows[0].from, columns[count.x - 1].to - columns[0].from,
                      rows[count.y - 1].to - rows[0].from};
    const Cell block = {box.width / count.x + 1, box.height / count.y + 1};
    return is_plain(image, (Rect){box.x, box.y - block.y, box.width, 1}) &&
           is_plain(image, (Rect){box.x, box.y + box.height + block.y - 1, box.width, 1}) &&
           is_plain(image, (Rect){box.x - block.x, box.y, 1, box.height}) &&
           is_plain(image, (Rect){box.x + box.width + block.x - 1, box.y, 1, box.height});
}

bool sample_grid_fit(const InkImage *image, const EdgeProfile profiles[AXIS_COUNT],
                     SampleGridFit fit, SampleGrid *grid, Error *error) {
    assert(fit.kind != SAMPLE_EXACT);
    *grid = (SampleGrid){.kind = fit.kind};
    WallFaces faces[AXIS_COUNT] = {0};
    Spacing spacings[AXIS_COUNT] = {0};
    bool ok = true;
    for (Axis axis = 0; ok && axis < AXIS_COUNT; axis++) {
        ok = wall_faces_find(&profiles[axis], fit.least_share, &faces[axis], error) &&
             spacing_estimate(&faces[axis], fit.kind != SAMPLE_BLOCKS, image->crisp,
                              &spacings[axis], error);
    }
    for (Axis axis = 0; ok && axis < AXIS_COUNT; axis++) {
        // Along a straight corridor there are no faces to give a pitch, so its cells are taken to
        // be square.
        const Spacing other = spacings[AXIS_COUNT - 1 - axis];
        const bool borrows =
            faces[axis].count <= FEW_FACES && spacings[axis].pitch > 1.6 * other.pitch;
        spacings[axis] = borrows ? other : spacings[axis];
        ok = fit_axis(image, fit, axis, &faces[axis], spacings[axis], grid, error);
    }
    const bool fitted = ok && grid->counts[AXIS_ACROSS] > 0 && grid->counts[AXIS_DOWN] > 0;
    if (fitted && (is_overstretched(grid, spacings, faces) ||
                   (grid->leaves_ink && !has_plain_surround(image, grid)))) {
        grid->counts[AXIS_ACROSS] = 0;
    }
    for (Axis axis = 0; axis < AXIS_COUNT; axis++) {
        free(faces[axis].items);
    }
    return ok;
}

Homography sample_grid_to_pixels(const SampleGrid *grid) {
    const Vec2d first = {grid->first_middle[AXIS_ACROSS], grid->first_middle[AXIS_DOWN]};
    const Vec2d pitch = {grid->pitch[AXIS_ACROSS], grid->pitch[AXIS_DOWN]};
    // In a line drawing, a cell runs from the middle of one wall to the middle of the next.
    return grid->kind == SAMPLE_LINES
               ? homography_scaling((Vec2d){2 * pitch.x, 2 * pitch.y}, first)
               : homography_scaling(pitch, vec2d_add_scaled(first, pitch, -0.5));
}

void sample_grid_destroy(SampleGrid *grid) {
    for (Axis axis = 0; axis < AXIS_COUNT; axis++) {
        free(grid->spans[axis]);
    }
}
