#include "formats/tiff/pyramid.h"

#include "base/memory.h"
#include "base/pipeline.h"
#include "formats/tiff/downsample.h"

#include <assert.h>
#include <stdlib.h>

enum { TIFF_TILE_SIDE = 512, TIFF_TILE_STEP = 16, FIRST_FACTOR = 8, LATER_FACTOR = 2 };

#define SHARE_OF_WORK_AT_FULL_SIZE 0.96

// The tiles of this level that shrink into one tile of the next, and that reduced tile.
typedef struct {
    Deflated parts[FIRST_FACTOR * FIRST_FACTOR];
    uint64_t indices[FIRST_FACTOR * FIRST_FACTOR];
    size_t count;
    Deflated reduced;
} TileGroup;

typedef struct {
    Pyramid *pyramid;
    TiffTileSink sink;
} Builder;

// Room for a tile as a byte a pixel, the same packed, and the reduced tile.
typedef struct {
    uint8_t indices[TIFF_TILE_SIDE * TIFF_TILE_SIDE], packed[TIFF_TILE_SIDE * TIFF_TILE_SIDE],
        reduced[TIFF_TILE_SIDE * TIFF_TILE_SIDE];
} TiffTileScratch;

static int64_t tile_side_for(int64_t length) {
    return min_i64(divide_up(length, TIFF_TILE_STEP) * TIFF_TILE_STEP, TIFF_TILE_SIDE);
}

Partition pyramid_base(const Picture *picture) {
    const Rect frame = picture->frame;
    return partition_of(frame, tile_side_for(frame.width), tile_side_for(frame.height));
}

static int64_t factor_of(const Pyramid *pyramid) {
    return pyramid->reduced ? LATER_FACTOR : FIRST_FACTOR;
}

static Partition groups_of(const Pyramid *pyramid) {
    const Partition tiles = pyramid->tiff_tiles;
    return partition_of(tiles.area, tiles.piece.x * factor_of(pyramid),
                        tiles.piece.y * factor_of(pyramid));
}

static size_t tile_pixels(const Pyramid *pyramid) {
    return (size_t)(pyramid->tiff_tiles.piece.x * pyramid->tiff_tiles.piece.y);
}

bool pyramid_create(Pyramid *pyramid, const Picture *picture, const char *neighbour, Error *error) {
    *pyramid =
        (Pyramid){.picture = picture, .tiff_tiles = pyramid_base(picture), .depth = picture->depth};
    const uint64_t most_tiles = partition_count(groups_of(pyramid));
    pyramid->offsets = memory_zeroed(most_tiles + 1, sizeof(uint64_t));
    pyramid->next_offsets = memory_zeroed(most_tiles + 1, sizeof(uint64_t));
    return ((pyramid->offsets && pyramid->next_offsets) || FAIL_NO_MEMORY(error)) &&
           seekable_create(&pyramid->storage, neighbour, error);
}

void pyramid_destroy(Pyramid *pyramid) {
    seekable_close(&pyramid->storage);
    free(pyramid->offsets);
    free(pyramid->next_offsets);
}

static bool paint_tile(const Pyramid *pyramid, const MarkedWindow *marked, uint64_t index,
                       TiffTileScratch *scratch, Deflated *tile, Error *error) {
    const int64_t count = (int64_t)tile_pixels(pyramid);
    const Rect pixels = partition_piece(pyramid->tiff_tiles, index);
    if (pixels.width * pixels.height < count) {
        memset(scratch->indices, PALETTE_FLOOR, (size_t)count);
    }
    if (!picture_paint(pyramid->picture, marked, pixels, scratch->indices,
                       pyramid->tiff_tiles.piece.x, error)) {
        return false;
    }
    indices_pack(scratch->indices, count, pyramid->depth, scratch->packed);
    return deflate_bytes(scratch->packed, (size_t)indices_packed_size(count, pyramid->depth), tile,
                         error);
}

static bool fetch_tile(const Pyramid *pyramid, uint64_t index, TiffTileScratch *scratch,
                       Deflated *tile, Error *error) {
    tile->size = (size_t)(pyramid->offsets[index + 1] - pyramid->offsets[index]);
    tile->bytes = malloc(tile->size);
    return (tile->bytes || FAIL_NO_MEMORY(error)) &&
           seekable_read(&pyramid->storage, pyramid->offsets[index], tile->bytes, tile->size,
                         error) &&
           deflate_undo(*tile, scratch->indices, tile_pixels(pyramid), error);
}

static bool fill_group(const Pyramid *pyramid, Rect pixels, const MarkedWindow *marked,
                       TiffTileScratch *scratch, TileGroup *group, Progress progress,
                       Error *error) {
    const Partition all = pyramid->tiff_tiles;
    const Cell size = all.piece;
    const Cell first = {(pixels.x - all.area.x) / size.x, (pixels.y - all.area.y) / size.y};
    const Partition own = partition_of(pixels, size.x, size.y);
    const int64_t factor = factor_of(pyramid);
    assert(own.across <= factor && own.down <= factor);
    memset(scratch->reduced, PALETTE_FLOOR, tile_pixels(pyramid));
    for (int64_t i = 0; i < own.across * own.down; i++) {
        if (!progress_report(progress, (uint64_t)i + 1, partition_count(own) + 1)) {
            return FAIL_STOPPED(error);
        }
        const Cell at = {i % own.across, i / own.across};
        const uint64_t index = (uint64_t)((first.y + at.y) * all.across + first.x + at.x);
        group->indices[group->count] = index;
        Deflated *tile = &group->parts[group->count++];
        if (!(pyramid->reduced ? fetch_tile(pyramid, index, scratch, tile, error)
                               : paint_tile(pyramid, marked, index, scratch, tile, error))) {
            return false;
        }
        downsample((IndexedPixels){scratch->indices, size.x, size.y, size.x}, factor,
                   &scratch->reduced[(at.y * size.y + at.x) * size.x / factor]);
    }
    return deflate_bytes(scratch->reduced, tile_pixels(pyramid), &group->reduced, error);
}

static void destroy_group(void *piece) {
    TileGroup *group = piece;
    for (size_t i = 0; i < group->count; i++) {
        free(group->parts[i].bytes);
    }
    free(group->reduced.bytes);
    free(group);
}

static void *make_group(const void *context, uint64_t index, Progress progress, Error *error) {
    const Pyramid *pyramid = context;
    const Rect pixels = partition_piece(groups_of(pyramid), index);
    TileGroup *group = calloc(1, sizeof *group);
    TiffTileScratch *scratch = malloc(sizeof *scratch);
    MarkedWindow marked = {0};
    const bool ok = ((group && scratch) || FAIL_NO_MEMORY(error)) &&
                    (pyramid->reduced || picture_load(pyramid->picture, pixels, &marked, error)) &&
                    fill_group(pyramid, pixels, &marked, scratch, group, progress, error);
    marked_window_destroy(&marked);
    free(scratch);
    if (!ok && group) {
        destroy_group(group);
    }
    return ok ? group : NULL;
}

static bool take_group(void *context, uint64_t index, void *piece, Error *error) {
    const Builder *builder = context;
    Pyramid *pyramid = builder->pyramid;
    const TileGroup *group = piece;
    bool ok = true;
    for (size_t i = 0; ok && i < group->count; i++) {
        ok = builder->sink.take(builder->sink.context, group->indices[i], group->parts[i], error);
    }
    pyramid->next_offsets[index] = pyramid->storage.size;
    ok = ok && seekable_append(&pyramid->storage, group->reduced.bytes, group->reduced.size, error);
    pyramid->next_offsets[index + 1] = pyramid->storage.size;
    return ok;
}

// Converts progress within a level to progress over the whole pyramid. Each reduced level has a
// quarter of the tiles of the one before.
static bool report(void *context, double share_done) {
    const Pyramid *pyramid = context;
    const Progress progress = pyramid->picture->export->progress;
    const double size =
        rect_cell_count(pyramid->tiff_tiles.area) / rect_cell_count(pyramid->picture->frame);
    const double left = pyramid->reduced ? (1 - SHARE_OF_WORK_AT_FULL_SIZE) * FIRST_FACTOR *
                                               FIRST_FACTOR * size * (1 - 0.75 * share_done)
                                         : 1 - SHARE_OF_WORK_AT_FULL_SIZE * share_done;
    return !progress.report || progress.report(progress.context, 1 - left);
}

bool pyramid_make_level(Pyramid *pyramid, TiffTileSink sink, Error *error) {
    Builder builder = {pyramid, sink};
    const Pipeline pipeline = {
        .count = partition_count(groups_of(pyramid)),
        .make = make_group,
        .take = take_group,
        .destroy = destroy_group,
        .make_context = pyramid,
        .take_context = &builder,
        .threads = pyramid->picture->export->threads,
        .progress = {report, pyramid},
    };
    return pipeline_run(&pipeline, error);
}

bool pyramid_next_level(Pyramid *pyramid) {
    const Partition tiles = pyramid->tiff_tiles;
    if (partition_count(tiles) == 1) {
        return false;
    }
    const int64_t factor = factor_of(pyramid);
    const Rect area = {0, 0, divide_up(tiles.area.width, factor),
                       divide_up(tiles.area.height, factor)};
    pyramid->tiff_tiles = partition_of(area, tiles.piece.x, tiles.piece.y);
    pyramid->depth = 8;
    pyramid->reduced = true;
    uint64_t *const spent = pyramid->offsets;
    pyramid->offsets = pyramid->next_offsets;
    pyramid->next_offsets = spent;
    return true;
}
