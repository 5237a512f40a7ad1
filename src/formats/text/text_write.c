// Writes a square maze as a block drawing or, in the `lines` style, a post drawing.
#include "base/memory.h"
#include "formats/pixels/strips.h"

#include <stdlib.h>
#include <string.h>

enum { LONGEST_ROW = 1 << 28 }; // in blocks

typedef struct {
    const Picture *picture;
    Output *output;
    char *line;
    int64_t row;
} Typist;

static char symbol_for(uint8_t ink) {
    static const char symbols[] = {[INK_WALL] = '#', [INK_FLOOR] = ' ', [INK_START] = 'S',
                                   [INK_GOAL] = 'E', [INK_ROUGH] = ' ', [INK_ROUTE] = '.'};
    return symbols[min_i64(ink, INK_ROUTE)];
}

static size_t spell_blocks(const uint8_t *inks, int64_t width, char *text) {
    for (int64_t x = 0; x < width; x++) {
        text[x] = symbol_for(inks[x]);
    }
    return (size_t)width;
}

static size_t spell_posts(const uint8_t *inks, int64_t width, bool between_rows, char *text) {
    char *end = text;
    for (int64_t x = 0; x < width; x++) {
        const bool wall = inks[x] == INK_WALL;
        if (x % 2 == 0) {
            *end++ = (char)(between_rows ? '+' : wall ? '|' : symbol_for(inks[x]));
        } else {
            memset(end, wall && between_rows ? '-' : ' ', 3);
            end[1] = (char)(wall ? end[1] : symbol_for(inks[x]));
            end += 3;
        }
    }
    return (size_t)(end - text);
}

static bool type_row(void *context, const uint8_t *inks, Error *error) {
    (void)error;
    Typist *typist = context;
    const int64_t width = typist->picture->frame.width;
    size_t length = typist->picture->export->style == STYLE_LINES
                        ? spell_posts(inks, width, typist->row++ % 2 == 0, typist->line)
                        : spell_blocks(inks, width, typist->line);
    typist->line[length++] = '\n';
    output_write(typist->output, typist->line, length);
    return !output_failed(typist->output);
}

static Picture picture_of(const Export *export) {
    return picture_for_text(export, export->style == STYLE_LINES || !export->source->tiles);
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
    Typist typist = {&picture, output, memory_zeroed((uint64_t)picture.frame.width, 2), 0};
    const bool ok = (typist.line || FAIL_NO_MEMORY(error)) &&
                    strips_run(&picture, (RowTaker){type_row, &typist}, error);
    free(typist.line);
    return ok;
}
