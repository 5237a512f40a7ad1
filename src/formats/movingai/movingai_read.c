// Reads the grid maps of the Moving AI benchmarks: a short header, then a character for each block.
#include "formats/line_stream.h"
#include "formats/text/ascii_text.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>
#include <strings.h>

typedef enum { KEY_TYPE, KEY_HEIGHT, KEY_WIDTH, KEY_MAP, KEY_NONE } Key;

typedef enum { GROUND_UNKNOWN, GROUND_LAND, GROUND_BLOCKED, GROUND_WATER } Ground;

// A line of the header is a key and one word, or `map` alone.
static Key take_key(const char **cursor) {
    static const char *const keys[] = {"type", "height", "width", "map"};
    for (Key key = 0; key < KEY_NONE; key++) {
        const char *text = *cursor + strspn(*cursor, " \t");
        if (!text_take(&text, keys[key])) {
            continue;
        }
        const char *value = text + strspn(text, " \t");
        if (key == KEY_MAP ? !*text : value > text && !strpbrk(value, " \t")) {
            *cursor = value;
            return key;
        }
    }
    return KEY_NONE;
}

bool movingai_recognise(const Input *input) {
    LineStream stream;
    line_stream_open_head(&stream, input);
    Error ignored;
    bool has[KEY_NONE + 1] = {false};
    for (int32_t i = 0; i < MOST_TITLE_LINES + 3 && line_stream_next(&stream, &ignored); i++) {
        has[take_key(&stream.text)] = true;
    }
    // A size alone may be the caption of a drawing.
    return (has[KEY_TYPE] || has[KEY_MAP]) && (has[KEY_HEIGHT] || has[KEY_WIDTH]);
}

static bool take_value(Key key, const char *value, Rect *area, Error *error) {
    if (key == KEY_TYPE) {
        return strcasecmp(value, "octile") == 0 ||
               FAIL(error, "this is a Moving AI map of type %.40s; only octile maps can be read",
                    value);
    }
    const char *cursor = value;
    uint64_t side = 0;
    if (!text_take_number(&cursor, INT32_MAX, &side) || *cursor || side == 0) {
        return FAIL(error, "the %s '%.40s' is not a whole number from 1 to the limit of 2^31 - 1",
                    key == KEY_WIDTH ? "width" : "height", value);
    }
    *(key == KEY_WIDTH ? &area->width : &area->height) = (int64_t)side;
    return true;
}

// Leaves `line` at the line that says `map`.
static bool read_header(const AsciiText *ascii, int64_t *line, Rect *area, Error *error) {
    for (*line = 0; *line < ascii->line_count; ++*line) {
        char text[256];
        const Line whole = ascii->lines[*line];
        snprintf(text, sizeof text, "%.*s", (int)min_i64(whole.length, sizeof text), whole.text);
        const char *value = text;
        const Key key = take_key(&value);
        if (key == KEY_MAP && area->width && area->height) {
            return true;
        }
        if (key < KEY_MAP && !take_value(key, value, area, error)) {
            return FAIL(error, "%s:%" PRId64 ": %s", ascii->name, *line + 1, error->message);
        }
    }
    return FAIL(error, "%s: the header lacks a line that says %s", ascii->name,
                !area->height  ? "its height"
                : !area->width ? "its width"
                               : "map, after the size");
}

static Ground ground_of(char symbol) {
    static const uint8_t grounds[UINT8_MAX + 1] = {
        ['.'] = GROUND_LAND,    ['G'] = GROUND_LAND,    ['S'] = GROUND_LAND, ['@'] = GROUND_BLOCKED,
        ['O'] = GROUND_BLOCKED, ['T'] = GROUND_BLOCKED, ['W'] = GROUND_WATER};
    return (Ground)grounds[toupper((uint8_t)symbol)];
}

// The index of the next line that is not blank, or the number of lines if there is none.
static int64_t next_row(const AsciiText *ascii, int64_t line) {
    do {
        line++;
    } while (line < ascii->line_count && ascii->lines[line].length == 0);
    return line;
}

static bool check_row(const AsciiText *ascii, int64_t line, int64_t width, Planes *planes,
                      Error *error) {
    const Line row = ascii->lines[line];
    const int64_t indent = line_indent(row);
    for (int64_t column = indent; column < row.length; column++) {
        const Ground ground = ground_of(row.text[column]);
        if (ground == GROUND_UNKNOWN) {
            return ascii_refuse(ascii, line, column,
                                "a map has . G or S for ground, @ O or T for walls, or W for water",
                                error);
        }
        *planes |= ground == GROUND_WATER ? PLANE_WATER : PLANES_PLAIN;
    }
    return row.length - indent == width ||
           FAIL(error,
                "%s:%" PRId64 ": this row has %" PRId64 " columns, and the header says %" PRId64,
                ascii->name, line + 1, row.length - indent, width);
}

// Checks every row against the header's size, so that a false size never causes an allocation.
static bool check_rows(const AsciiText *ascii, int64_t line, Rect area, Planes *planes,
                       Notes *notes, Error *error) {
    for (int64_t y = 0; y < area.height; y++) {
        line = next_row(ascii, line);
        if (line == ascii->line_count) {
            return FAIL(error,
                        "%s:%" PRId64 ": the map ends after %" PRId64
                        " rows, and the header says %" PRId64,
                        ascii->name, line, y, area.height);
        }
        if (!check_row(ascii, line, area.width, planes, error)) {
            return false;
        }
    }
    line = next_row(ascii, line);
    if (line == ascii->line_count) {
        return true;
    }
    notes_add(notes, "the text from line %" PRId64 " on was passed over", line + 1);
    return !check_row(ascii, line, area.width, planes, error) ||
           FAIL(error,
                "%s:%" PRId64 ": the map goes on past the %" PRId64 " rows that the header says",
                ascii->name, line + 1, area.height);
}

static void lay_row(Maze *maze, int64_t y, Line row) {
    const CellIndex first = maze_index(maze, (Cell){0, y});
    const char *symbols = row.text + line_indent(row);
    for (int64_t x = 0; x < maze->area.width; x++) {
        const Ground ground = ground_of(symbols[x]);
        if (ground != GROUND_LAND) {
            bit_set(ground == GROUND_WATER ? maze->water : maze->solid, first + x);
        }
    }
}

static bool read_ascii(const AsciiText *ascii, MazeFile *file, Error *error) {
    int64_t line = 0;
    Rect area = {0};
    Planes planes = PLANE_SOLID;
    if (!read_header(ascii, &line, &area, error) || !ascii_check_size(ascii, area, error) ||
        !check_rows(ascii, line, area, &planes, &file->notes, error) ||
        !maze_create(&file->maze, GRID_SQUARE, area, planes, error)) {
        return false;
    }
    for (int64_t y = 0; y < area.height; y++) {
        line = next_row(ascii, line);
        lay_row(&file->maze, y, ascii->lines[line]);
    }
    maze_join_floor(&file->maze);
    file->block_walls = true;
    return true;
}

bool movingai_read(Input *input, MazeFile *file, Error *error) {
    return ascii_read(input, read_ascii, file, error);
}
