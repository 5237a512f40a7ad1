// One way of reading a photo as a maze, and how well it has turned out.
#pragma once

#include "formats/maze_file.h"
#include "formats/picture_reading/photo/route_doubts.h"
#include "formats/picture_reading/photo/shades.h"

// A photo under one guess at its colour scheme.
typedef struct {
    const Photo *photo;
    const Pix *colours; // its mask of other colours
    ColourScheme scheme;
    WallImage image;
    Homography to_picture; // from the wall image
    GivenEnds given;
    Parts parts;      // of the walls
    bool is_darkened; // its faint lines have been made walls
} SchemeView;

typedef struct {
    ColourScheme scheme;
    bool is_darkened;      // faint lines have been made walls
    Homography to_picture; // from the wall image
    MazeOutline *outline;
    Marks marks;
    TileMap map;
    FloorSurvey survey;
    TileEnds ends;
} Reading;

// Reads the maze that `seed` is a part of. Fails only for want of memory. Destroy the reading
// either way.
bool reading_create(const SchemeView *view, const Part *seed, JoinRule rule, Reading *reading);
void reading_destroy(Reading *reading);

static inline bool reading_is_maze(const Reading *reading) {
    return reading->survey.flaw == FLAW_NONE;
}

// Whether its ends are plain, and joined by the greater part of its floor.
static inline bool reading_is_sure(const Reading *reading) {
    return reading_is_maze(reading) && reading->ends.are_joined && !reading->ends.assumption &&
           reading->survey.main_share > 0.6;
}

// Swaps them if `later` is the better. It is the less likely, so it must be clearly so.
void reading_keep_better(Reading *best, Reading *later);

// Makes the maze, from its exact cells if it is square and else from its tiles, with notes on all
// that was assumed or is in doubt. `file->picture` must have its size.
bool reading_to_file(Reading *reading, MazeFile *file, Error *error);
