// Writes a square maze as a block drawing or, in the `lines` style, a post drawing.
#include "base/memory.h"
#include "formats/blocks.h"

#include <stdlib.h>
#include <string.h>

WriteFunction text_write;

enum { MOST_CHARACTERS_ON_A_TERMINAL = 1 << 20 };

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

bool text_write(const Export *export, Output *output, Error *error) {
    const bool posts = export->style == STYLE_LINES;
    const Rect size = posts ? blocks_walled_size(export->source) : blocks_size(export->source);
    const double characters = (double)size.width * (double)size.height * (posts ? 2 : 1);
    if (output_is_terminal(output) && characters > MOST_CHARACTERS_ON_A_TERMINAL) {
        return FAIL(error, "this maze is %s of text, too much for a terminal; name a file with -o",
                    text_bytes(characters).text);
    }
    Band band = {.export = export, .ends_shown = ENDS_MARKED};
    uint8_t *inks = memory_zeroed((uint64_t)size.width, 1);
    char *text = memory_zeroed((uint64_t)size.width, 2);
    bool ok = (inks && text) || FAIL_NO_MEMORY(error);
    for (int64_t y = 0; ok && y < size.height && !output_failed(output); y++) {
        ok = (posts ? blocks_walled_row : blocks_row)(&band, y, inks, error);
        size_t length = posts ? spell_posts(inks, size.width, y % 2 == 0, text)
                              : spell_blocks(inks, size.width, text);
        text[length++] = '\n';
        output_write(output, text, length);
    }
    free(inks);
    free(text);
    band_destroy(&band);
    return ok;
}
