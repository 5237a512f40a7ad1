#include "formats/json/room_json_read.h"

#include "base/memory.h"
#include "formats/maze_file.h"

#include <stdlib.h>
#include <string.h>

const char *room_json_list_key(JsonList list) {
    static const char *const keys[LIST_COUNT] = {"cells", "outside", "start", "goals"};
    return keys[list];
}

// Keeps the first fault, and stops reading the list that it is in.
static void note_fault(RoomJsonReader *reader, const char *fault) {
    const JsonList list = (JsonList)(reader->list - reader->lists);
    const size_t count = reader->list->count;
    reader->list = NULL;
    if (reader->fault[0]) {
        return;
    }
    if (list != LIST_START && count > 0) {
        text_append(reader->fault, sizeof reader->fault, "item %zu of ", count - 1);
    }
    text_append(reader->fault, sizeof reader->fault, "\"%s\" %s", room_json_list_key(list), fault);
}

static void take_seed(RoomJsonReader *reader, const JsonValue *value) {
    const char *cursor = value->text;
    reader->seed = (uint64_t)value->integer;
    const bool taken = value->kind == JSON_INTEGER
                           ? value->integer >= 0
                           : text_take_number(&cursor, UINT64_MAX, &reader->seed) && !*cursor;
    if (!taken && !reader->fault[0]) {
        text_append(reader->fault, sizeof reader->fault,
                    "\"shape_seed\" must be a whole number in quotes, such as \"7\"");
    }
}

static void begin_member(RoomJsonReader *reader, const JsonValue *value) {
    reader->list = NULL;
    for (JsonList list = 0; list < LIST_COUNT && value->kind != JSON_NULL; list++) {
        if (strcmp(value->key, room_json_list_key(list)) == 0) {
            reader->list = &reader->lists[list];
            reader->list->count = 0;
        }
    }
    if (reader->list && value->kind != JSON_ARRAY) {
        note_fault(reader, "must be a list");
    } else if (strcmp(value->key, "shape_seed") == 0 && value->kind != JSON_NULL) {
        take_seed(reader, value);
    }
}

static bool add_item(RoomJsonReader *reader, Error *error) {
    CellList *list = reader->list;
    if (list->count == MOST_FILED_ROOMS) {
        note_fault(reader, "is past the limit of 2^24 cells");
        return true;
    }
    if (!RESERVE(list->items, list->count, list->capacity)) {
        return FAIL_NO_MEMORY(error);
    }
    list->items[list->count++] = (ListedCell){0};
    return true;
}

static bool is_small_number(const JsonValue *value) {
    return value->kind == JSON_INTEGER && value->integer >= 0 && value->integer <= INT32_MAX;
}

// `depth` is 0 for the brackets round the name, and 1 within them.
static bool take_name(ListedCell *cell, const JsonValue *value, int32_t depth) {
    if (depth == 0) {
        return value->kind == JSON_END ? cell->name_length >= 2
                                       : value->kind == JSON_ARRAY && cell->name_length == 0;
    }
    if (!is_small_number(value) || cell->name_length == COUNT_OF(cell->name)) {
        return false;
    }
    cell->name[cell->name_length++] = (int32_t)value->integer;
    return true;
}

static bool take_way(ListedCell *cell, const JsonValue *value, int32_t depth) {
    if (depth == 0) {
        return value->kind == JSON_ARRAY || value->kind == JSON_END || value->kind == JSON_NULL;
    }
    if (!is_small_number(value) || cell->to_count == COUNT_OF(cell->to)) {
        return false;
    }
    cell->to[cell->to_count++] = (uint32_t)value->integer;
    return true;
}

// What is wrong with a value of an item of "cells", or NULL.
static const char *take_cell(RoomJsonReader *reader, ListedCell *cell, const JsonValue *value) {
    if (value->depth == 2) {
        return value->kind == JSON_OBJECT || (value->kind == JSON_END && cell->name_length > 0)
                   ? NULL
                   : "must be an object with \"at\" and \"to\"";
    }
    if (value->depth == 3 && value->kind != JSON_END) {
        reader->field = strcmp(value->key, "at") == 0   ? FIELD_AT
                        : strcmp(value->key, "to") == 0 ? FIELD_TO
                                                        : FIELD_OTHER;
        if (strcmp(value->key, "rough") == 0) {
            cell->rough = value->integer != 0;
            reader->planes = PLANE_ROUGH;
            return value->kind <= JSON_INTEGER ? NULL : "has a \"rough\" that is not true or false";
        }
    }
    if (reader->field == FIELD_AT && !take_name(cell, value, value->depth - 3)) {
        return "must have one \"at\", as [x, y] or [x, y, z], counted from 0";
    }
    if (reader->field == FIELD_TO && !take_way(cell, value, value->depth - 3)) {
        return "must have a \"to\" that lists up to 6 places in \"cells\", counted from 0";
    }
    return NULL;
}

bool room_json_listen(RoomJsonReader *reader, const JsonValue *value, Error *error) {
    if (value->depth <= 1 && value->kind != JSON_END) {
        begin_member(reader, value);
    }
    const int32_t item_depth = reader->list == &reader->lists[LIST_START] ? 1 : 2;
    if (reader->list && value->depth == item_depth && value->kind != JSON_END &&
        !add_item(reader, error)) {
        return false;
    }
    if (!reader->list || value->depth < item_depth) {
        return true;
    }
    ListedCell *cell = &reader->list->items[reader->list->count - 1];
    const char *fault = reader->list == &reader->lists[LIST_CELLS] ? take_cell(reader, cell, value)
                        : take_name(cell, value, value->depth - item_depth)
                            ? NULL
                            : "must be a cell, as [x, y] or [x, y, z], counted from 0";
    if (fault) {
        note_fault(reader, fault);
    }
    return true;
}

void room_json_reader_destroy(RoomJsonReader *reader) {
    for (JsonList list = 0; list < LIST_COUNT; list++) {
        free(reader->lists[list].items);
    }
}
