#include "formats/json/own_json_read.h"

#include "base/memory.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#define MOST_CELLS (UINT64_C(1) << 31)

const char *own_json_member_key(Member member) {
    static const char *const keys[MEMBER_COUNT] = {"version",           "width",   "height",
                                                   "weave_thousandths", "storeys", "whole_tiles",
                                                   "hecs_origin",       "start",   "goals"};
    return keys[member];
}

static void begin_member(OwnJsonReader *reader, const JsonValue *value) {
    reader->member = NULL;
    reader->layer = NULL;
    for (Member member = 0; member < MEMBER_COUNT; member++) {
        if (strcmp(value->key, own_json_member_key(member)) == 0) {
            reader->member = &reader->members[member];
        }
    }
    for (JsonLayer layer = 0; layer < LAYER_COUNT; layer++) {
        if (strcmp(value->key, layer_key(layer)) == 0 && value->kind != JSON_NULL) {
            reader->layer = value->kind == JSON_ARRAY ? &reader->layers[layer] : NULL;
            reader->layers[layer].faulty |= !reader->layer;
        }
    }
    if (strcmp(value->key, "id") == 0) {
        snprintf(reader->id, sizeof reader->id, "%s", value->text);
    } else if (strcmp(value->key, "grid") == 0) {
        snprintf(reader->grid, sizeof reader->grid, "%s", value->text);
    } else if (strcmp(value->key, "format") == 0) {
        reader->recognised |= strcmp(value->text, OWN_JSON_FORMAT) == 0;
    }
}

static bool take_number(Numbers *numbers, const JsonValue *value, Error *error) {
    if (value->kind != JSON_INTEGER && value->kind != JSON_FLAG) {
        numbers->faulty |= value->kind != JSON_ARRAY && value->kind != JSON_END &&
                           (value->kind != JSON_NULL || value->depth > 1);
        return true;
    }
    if (!RESERVE(numbers->values, numbers->count, numbers->capacity)) {
        return FAIL_NO_MEMORY(error);
    }
    numbers->values[numbers->count++] = value->integer;
    return true;
}

static bool end_row(LayerRows *rows, const char *key, Error *error) {
    const int64_t length = (int64_t)rows->count - rows->width * rows->height;
    if (rows->height > 0 && length != rows->width) {
        return FAIL(error, "this row of \"%s\" has %" PRId64 " cells, and the first has %" PRId64,
                    key, length, rows->width);
    }
    rows->width = length;
    rows->height++;
    return true;
}

static bool take_cell(OwnJsonReader *reader, const JsonValue *value, Error *error) {
    LayerRows *rows = reader->layer;
    const bool of_walls = rows == &reader->layers[LAYER_WALLS];
    const int64_t most = of_walls ? grid_all_directions(GRID_HEX) : 1;
    if (value->depth == 2 && (value->kind == JSON_ARRAY || value->kind == JSON_END)) {
        return value->kind == JSON_ARRAY || end_row(rows, value->section, error);
    }
    if (value->depth != 3 || (value->kind != JSON_INTEGER && value->kind != JSON_FLAG) ||
        value->integer < 0 || value->integer > most) {
        return FAIL(error, "\"%s\" is a list of rows, each a list of numbers from 0 to %" PRId64,
                    value->section, most);
    }
    if (rows->count == MOST_CELLS) {
        return FAIL(error, "it has more cells than the limit of 2^31; use a .maze file");
    }
    if (!RESERVE(rows->values, rows->count, rows->capacity)) {
        return FAIL_NO_MEMORY(error);
    }
    rows->values[rows->count++] = (uint8_t)value->integer;
    reader->recognised |= of_walls;
    return true;
}

bool own_json_listen(OwnJsonReader *reader, const JsonValue *value, Error *error) {
    if (value->depth <= 1) {
        begin_member(reader, value);
    }
    if (!reader->layer && !room_json_listen(&reader->rooms, value, error)) {
        return false;
    }
    const CellList *cells = &reader->rooms.lists[LIST_CELLS];
    reader->recognised |= cells->count > 0 && cells->items[0].name_length > 0;
    if (reader->member) {
        return take_number(reader->member, value, error);
    }
    if (!reader->layer || value->depth <= 1 || take_cell(reader, value, error)) {
        return true;
    }
    // Until the file is recognised as ours, a bad layer is no error: another kind of JSON may use
    // the same key.
    reader->layer->faulty = true;
    reader->layer = NULL;
    return !reader->recognised;
}

void own_json_reader_destroy(OwnJsonReader *reader) {
    room_json_reader_destroy(&reader->rooms);
    for (Member member = 0; member < MEMBER_COUNT; member++) {
        free(reader->members[member].values);
    }
    for (JsonLayer layer = 0; layer < LAYER_COUNT; layer++) {
        free(reader->layers[layer].values);
    }
}
