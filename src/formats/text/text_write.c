// Writes a square maze as a block drawing or, in the `lines` style, a post drawing.
#include "formats/pixels/fault_cross.h"
#include "formats/pixels/strips.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_ROW = 1 << 28 }; // in blocks

typedef struct {
    const Picture *picture;
    Output *output;
} TextWriter;

typedef struct {
    size_t length;
    char text[];
} Lines;

static char symbol_for(uint8_t index) {
    static const char symbols[] = {
        [PALETTE_WALL] = '#', [PALETTE_FLOOR] = ' ', [PALETTE_START] = 'S',
        [PALETTE_GOAL] = 'E', [PALETTE_ROUGH] = ' ', [PALETTE_ROUTE] = '.'};
    return (char)(index == TEXT_FAULT ? 'X' : symbols[min_i64(index, PALETTE_ROUTE)]);
}

static size_t format_blocks(const uint8_t *indices, int64_t width, char *text) {
    for (int64_t x = 0; x < width; x++) {
        text[x] = symbol_for(indices[x]);
    }
    return (size_t)width;
}

static size_t format_posts(const uint8_t *indices, int64_t width, bool between_rows, char *text) {
    char *end = text;
    for (int64_t x = 0; x < width; x++) {
        const bool wall = indices[x] == PALETTE_WALL;
        if (x % 2 == 0) {
            *end++ = (char)(between_rows ? '+' : wall ? '|' : symbol_for(indices[x]));
        } else {
            memset(end, wall && between_rows ? '-' : ' ', 3);
            end[1] = (char)(wall ? end[1] : symbol_for(indices[x]));
            end += 3;
        }
    }
    return (size_t)(end - text);
}

// Posts lie in a picture's even rows and columns, and a strip always begins at an even column.
static void *format_strip(const void *context, const Strip *strip, Progress progress,
                          Error *error) {
    (void)progress;
    const TextWriter *writer = context;
    const bool posts = writer->picture->export->style == STYLE_LINES;
    const Rect pixels = strip->pixels;
    assert(!posts || pixels.x % 2 == 0);
    Lines *lines =
        malloc(sizeof *lines + (size_t)((pixels.width * (posts ? 2 : 1) + 1) * pixels.height));
    if (!lines) {
        FAIL_NO_MEMORY(error);
        return NULL;
    }
    char *end = lines->text;
    for (int64_t row = 0; row < pixels.height; row++) {
        const uint8_t *indices = &strip->bytes[row * strip->row_bytes];
        end += posts ? format_posts(indices, pixels.width, (pixels.y + row) % 2 == 0, end)
                     : format_blocks(indices, pixels.width, end);
        if (strip->ends_rows) {
            *end++ = '\n';
        }
    }
    lines->length = (size_t)(end - lines->text);
    return lines;
}

static bool write_lines(void *context, const void *encoded, Error *error) {
    (void)error;
    const TextWriter *writer = context;
    const Lines *lines = encoded;
    output_write(writer->output, lines->text, lines->length);
    return !output_failed(writer->output);
}

static Picture picture_of(const Export *export) {
    return picture_for_text(export, export->style == STYLE_LINES || !export->source->block_walls);
}

bool text_forecast(const Export *export, double *bytes, Error *error) {
    const Rect frame = picture_of(export).frame;
    *bytes =
        (double)(frame.width * (export->style == STYLE_LINES ? 2 : 1) + 1) * (double)frame.height;
    return frame.width <= LONGEST_ROW || FAIL(error, "its lines of text would be over 2^28 blocks "
                                                     "long; write a part of it with --window");
}

bool text_write(const Export *export, Output *output, Error *error) {
    const Picture picture = picture_of(export);
    TextWriter writer = {&picture, output};
    return strips_run(&picture, (StripWriter){format_strip, write_lines, &writer, .row_prefix = 0},
                      export->progress, error);
}
