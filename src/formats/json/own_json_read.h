// Gathers the members of mazewalk's own JSON as they are parsed. They may come in any order, so
// they are checked and made into a maze only at the end.
#pragma once

#include "formats/format.h"
#include "formats/json/json_stream.h"
#include "formats/json/own_json.h"
#include "formats/json/room_json_read.h"

typedef struct {
    uint8_t *values;
    size_t count, capacity;
    int64_t width, height; // of the rows that have ended
    bool faulty;
} LayerRows;

// The numbers in a member, with any nested lists flattened.
typedef struct {
    int64_t *values;
    size_t count, capacity;
    bool faulty; // it holds something else as well
} Numbers;

typedef enum {
    MEMBER_VERSION,
    MEMBER_WIDTH,
    MEMBER_HEIGHT,
    MEMBER_WEAVE,
    MEMBER_STOREYS,
    MEMBER_WHOLE_TILES,
    MEMBER_HECS_ORIGIN,
    MEMBER_START,
    MEMBER_GOALS,
    MEMBER_COUNT,
} Member;

typedef struct {
    bool recognised;
    char id[MAZE_ID_SIZE];
    char grid[32];
    Numbers members[MEMBER_COUNT];
    LayerRows layers[LAYER_COUNT];
    RoomJsonReader rooms;

    // Where the member being read goes, if anywhere.
    Numbers *member;
    LayerRows *layer;
} OwnJsonReader;

const char *own_json_member_key(Member member);

bool own_json_listen(OwnJsonReader *reader, const JsonValue *value, Error *error);
bool own_json_build(const OwnJsonReader *reader, Progress progress, MazeFile *file, Error *error);
void own_json_reader_destroy(OwnJsonReader *reader);
