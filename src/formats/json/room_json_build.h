// Checks what room_json_read.c gathered against the file's shape, and makes the maze.
#pragma once

#include "formats/json/room_json_read.h"
#include "formats/maze_file.h"

// The shape's seed comes from `reader`.
bool room_json_build(const RoomJsonReader *reader, Shape shape, Progress progress, MazeFile *file,
                     Error *error);
