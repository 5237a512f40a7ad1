// Chooses the ends of a maze in a tile map as a person would: by its marks, its doors and its
// rooms.
#pragma once

#include "formats/picture_reading/photo/floor_survey.h"

typedef struct {
    TileIndex tiles[END_COUNT];
    const char *assumption; // why these were taken, if the picture does not show them plainly
    bool are_joined;        // a route runs between them
} TileEnds;

// Fails only for want of memory.
bool tile_ends_choose(const TileMap *map, const FloorSurvey *survey, const Marks *marks,
                      GivenEnds given, TileEnds *ends);
