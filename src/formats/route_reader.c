#include "formats/route_reader.h"

#include <string.h>
#include <strings.h>

#define PADDING " ()[]" // round a field of a table

enum { MOST_FIELDS = 16 };

typedef struct {
    const char *text;
    size_t length;
} Field;

// Spaces part the fields only if nothing else does. Returns their count, or 0 if there are too
// many.
static int32_t split_fields(const char *line, Field fields[MOST_FIELDS]) {
    const char *separators = strpbrk(line, ",;\t") ? ",;\t" : " ";
    for (int32_t count = 0; count < MOST_FIELDS; line++) {
        line += strspn(line, PADDING);
        Field field = {line, strcspn(line, separators)};
        line += field.length;
        while (field.length > 0 && strchr(PADDING, field.text[field.length - 1])) {
            field.length--;
        }
        fields[count++] = field;
        if (!*line) {
            return count;
        }
    }
    return 0;
}

static bool field_is(Field field, const char *name) {
    return field.length == strlen(name) && strncasecmp(field.text, name, field.length) == 0;
}

// All zero unless the line names both an x and a y.
static RouteColumns columns_of_heading(const char *line) {
    Field fields[MOST_FIELDS];
    RouteColumns columns = {.count = split_fields(line, fields)};
    for (int32_t i = 0; i < columns.count; i++) {
        const Field name = fields[i];
        if (field_is(name, "x") || field_is(name, "c") || field_is(name, "col") ||
            field_is(name, "column")) {
            columns.x = i + 1;
        } else if (field_is(name, "y") || field_is(name, "r") || field_is(name, "row")) {
            columns.y = i + 1;
        } else if (field_is(name, "z")) {
            columns.z = i + 1;
        } else if (field_is(name, "a")) { // of a hex labyrinth's a, row and column
            return (RouteColumns){0};
        }
    }
    return columns.x && columns.y ? columns : (RouteColumns){0};
}

static bool take_field(Field field, int64_t *number) {
    const char *cursor = field.text;
    return text_take_integers(&cursor, MAX_SIDE, number, 1) == 1 &&
           cursor == field.text + field.length;
}

static bool take_table_row(RouteColumns columns, const char *line, WrittenCell *cell) {
    Field fields[MOST_FIELDS];
    *cell = (WrittenCell){0};
    if (columns.count == 0 || split_fields(line, fields) != columns.count) {
        return false;
    }
    const bool ok = take_field(fields[columns.x - 1], &cell->pair.x) &&
                    take_field(fields[columns.y - 1], &cell->pair.y) &&
                    (!columns.z || take_field(fields[columns.z - 1], &cell->third.value));
    cell->third.given = cell->third.value != 0;
    return ok;
}

// Passes over what stands between the cells of a list: commas, arrows and the list's own brackets.
static const char *next_in_list(const char *text) {
    for (;;) {
        text += strspn(text, " \t,;]");
        if (*text == '[' && strchr("[(", text[1 + strspn(text + 1, " \t")])) {
            text++;
        } else if (!text_take(&text, "->")) {
            return text;
        }
    }
}

// Whether the line has one cell, or else only cells in brackets. It may have none, as `]` has.
static bool is_list_of_cells(const char *line) {
    const char *cursor = line;
    WrittenCell cell;
    if (written_cell_take(&cursor, &cell) && !cursor[strspn(cursor, " \t,;")]) {
        return true;
    }
    for (cursor = next_in_list(line); *cursor; cursor = next_in_list(cursor)) {
        if (!strchr("[(", *cursor) || !written_cell_take(&cursor, &cell)) {
            return false;
        }
    }
    return true;
}

// NULL at the end of the line.
static const char *rest_of_list(const char *text) {
    const char *next = next_in_list(text);
    return *next ? next : NULL;
}

static void take_listed(RouteReader *reader, WrittenCell *cell) {
    written_cell_take(&reader->rest, cell);
    reader->rest = rest_of_list(reader->rest);
    if (reader->columns.y < reader->columns.x) {
        cell->pair = (Cell){cell->pair.y, cell->pair.x};
    }
}

static bool skip_comment(RouteReader *reader, Error *error) {
    LineStream *stream = &reader->stream;
    if (!line_stream_is_comment(stream, reader->begun) ||
        (!reader->begun && ++reader->titles > MOST_TITLE_LINES)) {
        stream->failed = true;
        return FAIL_AT_LINE(stream, error,
                            "'%.40s' is not a cell; a route has one x,y or x,y,z a line, or one "
                            "(a, r, c) with an a of 0 or 1",
                            stream->text);
    }
    if (!reader->begun && reader->columns.count == 0) { // NumPy puts a # before its heading
        reader->columns = columns_of_heading(stream->text + strspn(stream->text, "# "));
    }
    return true;
}

void route_reader_open(RouteReader *reader, Input *input) {
    *reader = (RouteReader){0};
    line_stream_open(&reader->stream, input);
    reader->stream.splits_lists = true;
}

bool route_reader_next(RouteReader *reader, WrittenCell *cell, Error *error) {
    LineStream *stream = &reader->stream;
    while (!reader->rest && line_stream_next(stream, error)) {
        if (take_table_row(reader->columns, stream->text, cell)) {
            reader->begun = true;
            return true;
        }
        if (is_list_of_cells(stream->text)) {
            reader->rest = rest_of_list(stream->text);
        } else if (!skip_comment(reader, error)) {
            return false;
        }
    }
    if (reader->rest) {
        take_listed(reader, cell);
        reader->begun = true;
        return true;
    }
    if (!stream->failed && !reader->begun && reader->titles > 0) {
        stream->failed = true;
        FAIL(error, "%s: no route found in it; expected one x,y or (a, r, c) a line", stream->name);
    }
    return false;
}
