// One way of reading a photo as a maze, and how well it has turned out.
#pragma once

#include "formats/maze_file.h"
#include "formats/picture_reading/photo/route_doubts.h"
#include "formats/picture_reading/photo/shades.h"

typedef struct {
    Palette palette;
    bool is_darkened;      // faint lines have been made walls
    Homography to_picture; // from the wall image
    MazeOutline *outline;
    TileMap map;
    FloorSurvey survey;
    TileEnds ends;
} Reading;

void reading_destroy(Reading *reading);

// Makes the maze, from its exact cells if it is square and else from its tiles, with notes on all
// that was assumed or is in doubt. `file->picture` must have its size.
bool reading_to_file(Reading *reading, MazeFile *file, Error *error);
