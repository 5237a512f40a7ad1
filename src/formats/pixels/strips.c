#include "formats/pixels/strips.h"

#include "base/memory.h"
#include "base/pipeline.h"
#include "maze/quilt.h"

#include <stdlib.h>

enum {
    USUAL_ROWS = 256, // a tiled maze is carved in regions, so thinner strips repeat work
    LEAST_BYTES = 1 << 17,
    MOST_BYTES = 12 << 20,
    PATCH_PIXELS = 1 << 22,
    BRUSH_PIXELS = 1 << 18, // painted at a time, to stay in the cache
    MOST_THREADS = 4,       // more would only wait for the one writer
};

typedef struct {
    const Picture *picture;
    Quilt strips;
    int64_t row_bytes;
    RowTaker taker;
} Plan;

// `packed` is where the top left of `pixels` goes.
static bool paint_part(const Plan *plan, Rect pixels, uint8_t *packed, Error *error) {
    const Picture *picture = plan->picture;
    const int64_t pitch = pixels.width + 8; // the spare bits of a row's last byte stay clear
    const Quilt strokes = quilt_of(pixels, pixels.width, divide_up(BRUSH_PIXELS, pixels.width));
    uint8_t *inks = memory_zeroed((uint64_t)(pitch * min_i64(strokes.piece.y, pixels.height)), 1);
    Patch patch = {0};
    bool ok = (inks || FAIL_NO_MEMORY(error)) && picture_load(picture, pixels, &patch, error);
    for (uint64_t i = 0; ok && i < quilt_count(strokes); i++) {
        const Rect stroke = quilt_piece(strokes, i);
        ok = picture_paint(picture, &patch, stroke, inks, pitch, error);
        for (int64_t row = 0; ok && row < stroke.height; row++, packed += plan->row_bytes) {
            inks_pack(&inks[row * pitch], pixels.width, picture->depth, packed);
        }
    }
    patch_destroy(&patch);
    free(inks);
    return ok;
}

static void *paint_strip(const void *context, uint64_t index, Error *error) {
    const Plan *plan = context;
    const Rect strip = quilt_piece(plan->strips, index);
    const Quilt parts = quilt_of(
        strip, 8 * divide_up(PATCH_PIXELS / 8, max_i64(strip.height, USUAL_ROWS)), strip.height);
    uint8_t *rows = memory_zeroed((uint64_t)(plan->row_bytes * strip.height), 1);
    bool ok = rows || FAIL_NO_MEMORY(error);
    for (uint64_t i = 0; ok && i < quilt_count(parts); i++) {
        const Rect part = quilt_piece(parts, i);
        ok = paint_part(plan, part, rows + inks_packed_size(part.x - strip.x, plan->picture->depth),
                        error);
    }
    if (!ok) {
        free(rows);
    }
    return ok ? rows : NULL;
}

static bool take_strip(void *context, uint64_t index, void *rows, Error *error) {
    const Plan *plan = context;
    bool ok = true;
    for (int64_t row = 0; ok && row < quilt_piece(plan->strips, index).height; row++) {
        ok = plan->taker.take(plan->taker.context, (const uint8_t *)rows + row * plan->row_bytes,
                              error);
    }
    return ok;
}

bool strips_run(const Picture *picture, RowTaker taker, Error *error) {
    const Rect frame = picture->frame;
    const int64_t row_bytes = inks_packed_size(frame.width, picture->depth);
    const int64_t rows =
        clamp_i64(USUAL_ROWS, LEAST_BYTES / row_bytes, divide_up(MOST_BYTES, row_bytes));
    Plan plan = {picture, quilt_of(frame, frame.width, rows), row_bytes, taker};
    const Pipeline pipeline = {
        .count = quilt_count(plan.strips),
        .make = paint_strip,
        .take = take_strip,
        .destroy = free,
        .plan = &plan,
        .taker = &plan,
        .threads = (int32_t)min_i64(picture->export->threads, MOST_THREADS),
        .progress = picture->export->progress,
    };
    return pipeline_run(&pipeline, error);
}
