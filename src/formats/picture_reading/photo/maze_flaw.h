// Tells a maze from text, charts, faces and other drawings, by measures of its walls and floor.
#pragma once

#include "formats/picture_reading/photo/drawing_parts.h"

enum { MOST_DOORS = 12 };

// Why a drawing is no maze.
typedef enum {
    FLAW_NO_WALLS,
    FLAW_NO_CORRIDORS,
    FLAW_LETTERS,
    FLAW_NO_OUTER_WALL,
    FLAW_IN_PIECES,
    FLAW_IRREGULAR,
    FLAW_NONE,
} MazeFlaw;

// The main piece is the largest connected piece of floor.
typedef struct {
    MazeScale scale;
    double length;      // of the main piece's corridors, in their widths
    double detour;      // that walls add to the way to a usual place in it, in the same unit
    double dirt;        // the mean strength of its tiles, which is 0 on clean paper
    double open_share;  // of it that is far wider than a corridor
    double main_share;  // of all the corridors that is in it
    double cover;       // the share of the outline's area that it takes
    double gap_share;   // of the outline's edge that has no wall
    double small_share; // of the ink that is in pieces as small as letters
    double wall_pieces;
    int32_t closed_pieces; // of floor, with no door
    int32_t door_count;
} DrawingTraits;

MazeFlaw maze_flaw_of(const DrawingTraits *traits, bool shows_two_ends);
