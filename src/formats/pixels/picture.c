#include "formats/pixels/picture.h"

#include "formats/pixels/deflate.h"
#include "formats/pixels/fault_cross.h"

#include <assert.h>
#include <inttypes.h>
#include <stdlib.h>

enum { LEAST_DEFAULT_LINE_SCALE = 4 };
enum { SAMPLE_PIXELS = 1 << 18, SAMPLE_SIDE = 1 << 9 };

static int32_t default_scale(Rect blocks, bool as_lines) {
    return (int32_t)clamp_i64((DEFAULT_PICTURE_SIDE - 1) / max_i64(blocks.width, blocks.height) + 1,
                              as_lines ? LEAST_DEFAULT_LINE_SCALE : 1, LARGEST_DEFAULT_SCALE);
}

static int32_t depth_for(const Export *export, bool as_lines) {
    const Source *source = export->source;
    if (as_lines || export->flood) {
        return 8;
    }
    return export->with_route || source->planes & PLANE_ROUGH || picture_colours_ends(export) ? 4
                                                                                              : 1;
}

// The first row of the shard that has `before` others above it. Shards are of equal height, except
// for a shorter last one, since other tools join those most easily. If that would leave the last
// one empty, the first few shards are one row taller than the rest instead.
static int64_t shard_top(int64_t rows, int64_t count, int64_t before) {
    const int64_t height = divide_up(rows, count);
    return height * (count - 1) < rows ? min_i64(height * before, rows)
                                       : rows / count * before + min_i64(before, rows % count);
}

static bool cut_shard(Rect *frame, Shard shard, Error *error) {
    assert(shard.number >= 1 && shard.number <= shard.count);
    if (shard.count > frame->height) {
        return FAIL(error,
                    "the picture has %" PRId64 " rows of pixels, too few for %" PRId64 " shards",
                    frame->height, shard.count);
    }
    const int64_t top = shard_top(frame->height, shard.count, shard.number - 1);
    *frame = (Rect){frame->x, frame->y + top, frame->width,
                    shard_top(frame->height, shard.count, shard.number) - top};
    return true;
}

static bool choose_lattice_style(Picture *picture, Error *error) {
    const Export *export = picture->export;
    const Source *source = export->source;
    const Rect cells = export_area(export);
    const bool as_lines =
        grid_shifts_odd_rows(source_grid(source)) || export->style == STYLE_LINES ||
        (export->dimensions.wall_thickness > 0 && export_wall_thickness(export) > 0);
    BlockStyle blocks = {.walled = as_lines || !source->block_walls, .scale = 1};
    blocks.scale =
        export->scale ? export->scale : default_scale(block_style_frame(blocks, cells), as_lines);
    picture->blocks = blocks;
    picture->depth = depth_for(export, as_lines);
    picture->frame = block_style_frame(blocks, cells);
    if (as_lines) {
        picture->line_style = line_style_create(export, blocks.scale, error);
        if (!picture->line_style) {
            return false;
        }
        picture->frame = line_style_frame(picture->line_style, cells);
    }
    return true;
}

static bool choose_room_style(Picture *picture, Error *error) {
    picture->room_style = room_style_create(picture->export, error);
    if (picture->room_style) {
        picture->frame = room_style_frame(picture->room_style);
    }
    return picture->room_style != NULL;
}

bool picture_create(Picture *picture, const Export *export, int64_t longest_side, Error *error) {
    *picture = (Picture){.export = export, .depth = 8, .ends_shown = ENDS_OPENED};
    if (!(plan_is_lattice(export->source->plan) ? choose_lattice_style(picture, error)
                                                : choose_room_style(picture, error))) {
        return false;
    }
    if (export->shard.count > 0 && !cut_shard(&picture->frame, export->shard, error)) {
        return false;
    }
    const Rect frame = picture->frame;
    return max_i64(frame.width, frame.height) <= longest_side ||
           FAIL(error,
                "the picture would be %" PRId64 "x%" PRId64 " pixels, and this format holds %s a "
                "side; write a part of it with --window%s",
                frame.width, frame.height, text_grouped((uint64_t)longest_side).text,
                frame.width <= longest_side ? " or --shard" : "");
}

void picture_destroy(Picture *picture) {
    line_style_destroy(picture->line_style);
    room_style_destroy(picture->room_style);
}

Picture picture_for_text(const Export *export, bool walled) {
    const BlockStyle blocks = {walled, 1};
    return (Picture){export, block_style_frame(blocks, export_area(export)), 8, ENDS_COLOURED,
                     .blocks = blocks};
}

bool picture_load(const Picture *picture, Rect pixels, MarkedWindow *marked, Error *error) {
    if (picture->room_style) { // its cells are all in memory already
        *marked = (MarkedWindow){0};
        return true;
    }
    const Rect cells = picture->line_style ? line_style_cells(picture->line_style, pixels)
                                           : block_style_cells(picture->blocks, pixels);
    return marked_window_load(marked, picture->export, picture->ends_shown, cells, error);
}

static Cell centre_of(const Picture *picture, Cell cell) {
    if (picture->line_style) {
        return line_style_centre(picture->line_style, cell);
    }
    const Rect frame = block_style_frame(picture->blocks, rect_of_cell(cell));
    return (Cell){frame.x + frame.width / 2, frame.y + frame.height / 2};
}

// It lies on the wall that the route meets, which may be a whole cell.
static FaultCross cross_for(const Picture *picture, RoomSide fault) {
    const Source *source = picture->export->source;
    const Cell beyond = fault.side == NO_DIRECTION
                            ? fault.cell
                            : grid_neighbour(source_grid(source), fault.cell, fault.side);
    const Cell from = centre_of(picture, fault.cell);
    const Cell to = centre_of(picture, beyond);
    const Cell on_block = rect_contains(source->bounds, beyond) ? to : from;
    const bool is_text = picture->ends_shown == ENDS_COLOURED;
    return (FaultCross){
        picture->blocks.walled ? (Cell){(from.x + to.x) / 2, (from.y + to.y) / 2} : on_block,
        picture->blocks.scale * 3 / 4, (uint8_t)(is_text ? TEXT_FAULT : PALETTE_GOAL)};
}

bool picture_paint(const Picture *picture, const MarkedWindow *marked, Rect pixels,
                   uint8_t *indices, int64_t pitch, Error *error) {
    assert(pitch >= pixels.width);
    if (picture->room_style) {
        return room_style_paint(picture->room_style, pixels, indices, pitch, error);
    }
    const bool ok =
        picture->line_style
            ? line_style_paint(picture->line_style, marked, pixels, indices, pitch, error)
            : block_style_paint(picture->blocks, marked, pixels, indices, pitch, error);
    if (ok && picture->export->fault) {
        fault_cross_paint(cross_for(picture, *picture->export->fault), pixels, indices, pitch);
    }
    return ok;
}

static bool weigh_sample(const Picture *picture, double *bytes, Error *error) {
    const Rect frame = picture->frame;
    const int64_t height = clamp_i64(frame.height, 1, SAMPLE_SIDE);
    const int64_t width = min_i64(frame.width, SAMPLE_PIXELS / height);
    const Rect sample = {frame.x + (frame.width - width) / 2, frame.y + (frame.height - height) / 2,
                         width, height};
    uint8_t *indices = calloc(2, SAMPLE_PIXELS);
    MarkedWindow marked = {0};
    Deflated deflated = {0};
    bool ok = (indices || FAIL_NO_MEMORY(error)) && picture_load(picture, sample, &marked, error) &&
              picture_paint(picture, &marked, sample, indices, width, error);
    if (ok) {
        indices_pack(indices, width * height, picture->depth, indices + SAMPLE_PIXELS);
        ok = deflate_bytes(indices + SAMPLE_PIXELS,
                           (size_t)indices_packed_size(width * height, picture->depth), &deflated,
                           error);
        *bytes = (double)deflated.size / rect_cell_count(sample) * rect_cell_count(frame);
    }
    free(deflated.bytes);
    marked_window_destroy(&marked);
    free(indices);
    return ok;
}

bool picture_forecast(const Export *export, int64_t longest_side, double *bytes, Error *error) {
    Picture picture;
    const bool ok = picture_create(&picture, export, longest_side, error) &&
                    weigh_sample(&picture, bytes, error);
    picture_destroy(&picture);
    return ok;
}
