#include "formats/pixels/strips.h"

#include "base/memory.h"
#include "base/pipeline.h"
#include "maze/partition.h"

#include <assert.h>
#include <stdlib.h>

enum {
    USUAL_ROWS = 256,      // a tiled maze is carved in regions, so thinner strips repeat work
    LEAST_BYTES = 1 << 19, // smaller strips compress less well
    MOST_BYTES = 12 << 20,
    MOST_BYTES_AT_ONCE = 256 << 20, // over all the workers
    WINDOW_PIXELS = 1 << 22,
    PIXELS_AT_A_TIME = 1 << 18, // painted at a time, to stay in the cache
};

#define SHARE_OF_PAINTING 0.5 // of a strip's work; the rest is encoding

typedef struct {
    const Picture *picture;
    Partition strips;
    StripWriter writer;
} StripJob;

// `packed` is where the top left of `pixels` goes.
static bool paint_part(const Picture *picture, Rect pixels, uint8_t *packed, int64_t row_bytes,
                       Error *error) {
    const int64_t pitch = pixels.width + 8; // the spare bits of a row's last byte stay clear
    const Partition bands =
        partition_of(pixels, pixels.width, divide_up(PIXELS_AT_A_TIME, pixels.width));
    uint8_t *indices = memory_zeroed((uint64_t)(pitch * min_i64(bands.piece.y, pixels.height)), 1);
    MarkedWindow marked = {0};
    bool ok = (indices || FAIL_NO_MEMORY(error)) && picture_load(picture, pixels, &marked, error);
    for (uint64_t i = 0; ok && i < partition_count(bands); i++) {
        const Rect band = partition_piece(bands, i);
        ok = picture_paint(picture, &marked, band, indices, pitch, error);
        for (int64_t row = 0; ok && row < band.height; row++, packed += row_bytes) {
            indices_pack(&indices[row * pitch], pixels.width, picture->depth, packed);
        }
    }
    marked_window_destroy(&marked);
    free(indices);
    return ok;
}

static bool paint_strip(const Picture *picture, const Strip *strip, uint8_t *packed,
                        Progress progress, Error *error) {
    const Rect pixels = strip->pixels;
    const int64_t part_width =
        picture->room_style ? ROOM_TILE_SIDE
                            : 8 * divide_up(WINDOW_PIXELS / 8, max_i64(pixels.height, USUAL_ROWS));
    const Partition parts = partition_of(pixels, part_width, pixels.height);
    bool ok = true;
    for (uint64_t i = 0; ok && i < partition_count(parts); i++) {
        const Rect part = partition_piece(parts, i);
        ok = paint_part(picture, part,
                        packed + indices_packed_size(part.x - pixels.x, picture->depth),
                        strip->row_bytes, error) &&
             (progress_report(progress, i + 1, partition_count(parts)) || FAIL_STOPPED(error));
    }
    return ok;
}

static void *make_strip(const void *context, uint64_t index, Progress progress, Error *error) {
    const StripJob *job = context;
    const Rect frame = job->picture->frame;
    const Rect pixels = partition_piece(job->strips, index);
    Strip strip = {pixels, .begins_rows = pixels.x == frame.x,
                   .ends_rows = pixels.x + pixels.width == frame.x + frame.width};
    assert(strip.begins_rows || pixels.height == 1); // only a single row is ever split
    const int64_t prefix = strip.begins_rows ? job->writer.row_prefix : 0;
    strip.row_bytes = prefix + indices_packed_size(pixels.width, job->picture->depth);
    uint8_t *bytes = memory_zeroed((uint64_t)(strip.row_bytes * pixels.height), 1);
    strip.bytes = bytes;
    ProgressRange painting = {progress, 0, SHARE_OF_PAINTING};
    ProgressRange encoding = {progress, SHARE_OF_PAINTING, 1};
    const bool ok =
        (bytes || FAIL_NO_MEMORY(error)) &&
        paint_strip(job->picture, &strip, bytes + prefix, progress_in_range(&painting), error);
    void *encoded =
        ok ? job->writer.encode(job->writer.context, &strip, progress_in_range(&encoding), error)
           : NULL;
    free(bytes);
    return encoded;
}

static bool write_strip(void *context, uint64_t index, void *encoded, Error *error) {
    (void)index;
    const StripJob *job = context;
    return job->writer.write(job->writer.context, encoded, error);
}

bool strips_run(const Picture *picture, StripWriter writer, Progress progress, Error *error) {
    const Rect frame = picture->frame;
    const int64_t width = min_i64(frame.width, (int64_t)MOST_BYTES * 8 / picture->depth);
    const int64_t row_bytes = indices_packed_size(width, picture->depth);
    const int64_t rows =
        clamp_i64(USUAL_ROWS, LEAST_BYTES / row_bytes, divide_up(MOST_BYTES, row_bytes));
    StripJob job = {picture, partition_of(frame, width, rows), writer};
    const Pipeline pipeline = {
        .count = partition_count(job.strips),
        .make = make_strip,
        .take = write_strip,
        .destroy = free,
        .make_context = &job,
        .take_context = &job,
        .threads =
            (int32_t)min_i64(picture->export->threads, MOST_BYTES_AT_ONCE / (row_bytes * rows)),
        .progress = progress,
    };
    return pipeline_run(&pipeline, error);
}
