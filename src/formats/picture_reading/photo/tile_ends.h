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

// Whether a mark lies on floor that no corridor leads to, and that has therefore been made wall.
bool mark_is_walled_in(const TileMap *map, const Mark *mark);

// A green or red mark in the maze that is walled in, or is at neither end. NULL if there is none.
const Mark *tile_ends_unused_mark(const TileMap *map, const TileEnds *ends, const Marks *marks);
