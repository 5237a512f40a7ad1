// Gathers the members that version 2 of mazewalk's own JSON has and version 1 has not, or spells
// differently. A fault is only noted, since the version may come last.
#pragma once

#include "formats/json/json_stream.h"
#include "maze/maze.h"

typedef enum { LIST_CELLS, LIST_OUTSIDE, LIST_START, LIST_GOALS, LIST_COUNT } JsonList;

// An item of one of those lists. Only the items of "cells" have more than a name.
typedef struct {
    int32_t name[3];
    uint32_t to[MAX_DIRECTIONS];
    uint8_t name_length, to_count;
    bool rough;
} ListedCell;

typedef struct {
    ListedCell *items;
    size_t count, capacity;
} CellList;

typedef struct {
    CellList lists[LIST_COUNT];
    uint64_t seed;
    Planes planes;
    char fault[160]; // the first, or empty

    // What is being read.
    CellList *list;
    enum { FIELD_OTHER, FIELD_AT, FIELD_TO } field;
} RoomJsonReader;

const char *room_json_list_key(JsonList list);

// Fails only for lack of memory.
bool room_json_listen(RoomJsonReader *reader, const JsonValue *value, Error *error);
void room_json_reader_destroy(RoomJsonReader *reader);
