// Gathers the tiles of a hex labyrinth file as they stream by, then lays them out as a maze.
#pragma once

#include "formats/format.h"
#include "formats/json/json_stream.h"
#include "formats/json/labyrinth.h"

// An a,r,c coordinate, of which some parts may not have been read yet.
typedef struct {
    int64_t parts[3];
    uint32_t given;  // a bit for each part that has been read
    uint32_t faulty; // a bit for each part that is not a number, or is out of range
} PartialHecs;

typedef struct {
    int32_t column, row;
    TileType type;
} LabyrinthTile;

typedef struct {
    bool recognised;
    LabyrinthTile *listed;
    size_t count, capacity;
    Rect spread; // the bounding box of the tiles, in the file's own columns and rows
    PartialHecs start, end;

    PartialHecs place; // of the tile being read
    TileType type;
} LabyrinthReader;

bool labyrinth_listen(LabyrinthReader *reader, const JsonValue *value, Error *error);
bool labyrinth_build(const LabyrinthReader *reader, MazeFile *file, Error *error);
void labyrinth_reader_destroy(LabyrinthReader *reader);
