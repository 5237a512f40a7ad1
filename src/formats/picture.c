#include "formats/picture.h"

#include "base/memory.h"
#include "formats/blocks.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { PLEASANT_SIDE = 1024, LARGEST_DEFAULT_SCALE = 32, LEAST_DEFAULT_LINE_SCALE = 4 };

static PaletteColour ink_colour(int32_t ink) {
    static const PaletteColour plain[] = {
        [INK_WALL] = {0, 0, 0},   [INK_FLOOR] = {255, 255, 255}, [INK_START] = {0, 200, 0},
        [INK_GOAL] = {255, 0, 0}, [INK_ROUGH] = {226, 206, 176},
    };
    if (ink < INK_ROUTE) {
        return plain[ink];
    }
    // From green through amber to red, bright all the way.
    const int32_t along = (ink - INK_ROUTE) * 510 / (ROUTE_SHADES - 1);
    return (PaletteColour){(uint8_t)min_i64(along + 32, 255),
                           (uint8_t)min_i64(48 + (510 - along) / 2, 208), 32};
}

static uint8_t paled(uint8_t channel, int32_t paleness) {
    return (uint8_t)(channel + (255 - channel) * paleness / LINE_ART_LEVELS);
}

// From pale near the start to deep violet far away: clear of the route's colours, and of black.
static PaletteColour flood_colour(int32_t index) {
    static const uint8_t stops[][3] = {
        {255, 250, 200}, {140, 224, 200}, {70, 170, 226}, {92, 108, 226}, {150, 70, 190}};
    const int32_t along = index % FLOOD_SHADES * 4; // four spans, in thirty-seconds
    const uint8_t *from = stops[along / FLOOD_SHADES];
    const uint8_t *to = stops[along / FLOOD_SHADES + 1];
    uint8_t channels[3];
    for (size_t i = 0; i < 3; i++) {
        const int32_t lit = from[i] + (to[i] - from[i]) * (along % FLOOD_SHADES) / FLOOD_SHADES;
        channels[i] = (uint8_t)(lit * (FLOOD_LEVELS - index / FLOOD_SHADES) / FLOOD_LEVELS);
    }
    return (PaletteColour){channels[0], channels[1], channels[2]};
}

static void fill_palette(Picture *picture) {
    for (int32_t i = INK_FLOOD; i < picture->colour_count; i++) {
        picture->palette[i] = flood_colour(i - INK_FLOOD);
    }
    for (int32_t i = 0; i < LINE_ART_COLOURS; i++) {
        const PaletteColour ink = ink_colour(i % INK_COUNT);
        const int32_t paleness = i / INK_COUNT;
        picture->palette[i] = (PaletteColour){paled(ink.red, paleness), paled(ink.green, paleness),
                                              paled(ink.blue, paleness)};
    }
}

static int32_t default_scale(Rect blocks, bool as_lines) {
    return (int32_t)clamp_i64((PLEASANT_SIDE - 1) / max_i64(blocks.width, blocks.height) + 1,
                              as_lines ? LEAST_DEFAULT_LINE_SCALE : 1, LARGEST_DEFAULT_SCALE);
}

bool picture_create(Picture *picture, const Export *export, int64_t longest_side, Error *error) {
    const Source *source = export->source;
    const bool as_lines = source->grid == GRID_HEX || export->style == STYLE_LINES;
    const Rect blocks = as_lines ? blocks_walled_size(source) : blocks_size(source);
    const int32_t scale = export->scale ? export->scale : default_scale(blocks, as_lines);
    *picture = (Picture){
        .size = as_lines ? line_art_size(source, scale)
                         : (Rect){0, 0, blocks.width * scale, blocks.height * scale},
        .scale = scale,
        .band = {.export = export, .ends_shown = ENDS_OPENED},
    };
    if (max_i64(picture->size.width, picture->size.height) > longest_side) {
        return FAIL(error,
                    "the picture would be %" PRId64 "x%" PRId64 " pixels, and this format "
                    "holds %" PRId64 " a side",
                    picture->size.width, picture->size.height, longest_side);
    }
    const bool coloured =
        export->with_route || source->planes & PLANE_ROUGH || band_inks_ends(&picture->band);
    picture->colour_count = as_lines ? LINE_ART_COLOURS : coloured ? INK_COUNT : 2;
    if (export->flood) {
        picture->colour_count = COUNT_OF(picture->palette);
    }
    fill_palette(picture);
    picture->row = memory_zeroed((uint64_t)picture->size.width, 1);
    if (!picture->row) {
        return FAIL_NO_MEMORY(error);
    }
    picture->line_art = as_lines ? line_art_create(source, scale, export->style, error) : NULL;
    return !as_lines || picture->line_art;
}

void picture_destroy(Picture *picture) {
    band_destroy(&picture->band);
    line_art_destroy(picture->line_art);
    free(picture->row);
}

const uint8_t *picture_row(Picture *picture, int64_t y, Error *error) {
    uint8_t *row = picture->row;
    const int64_t scale = picture->scale;
    if (picture->line_art) {
        return line_art_row(picture->line_art, &picture->band, y, row, error) ? row : NULL;
    }
    if (y % scale != 0) {
        return row;
    }
    if (!blocks_row(&picture->band, y / scale, row, error)) {
        return NULL;
    }
    // Widened from the right, so that no block is overwritten before it is read.
    for (int64_t block = picture->size.width / scale - 1; scale > 1 && block >= 0; block--) {
        memset(row + block * scale, row[block], (size_t)scale);
    }
    return row;
}
