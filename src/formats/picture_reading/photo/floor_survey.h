// Finds the corridors in a tile map, with their doors and rooms, and judges whether they are a
// maze.
#pragma once

#include "formats/doors.h"
#include "formats/picture_reading/photo/marks.h"
#include "formats/picture_reading/photo/maze_flaw.h"
#include "formats/picture_reading/photo/tile_map.h"

enum { MOST_ROOMS = 2 };

enum { END_COUNT = END_GOAL + 1 };

// The ends that the user has given, as points of the wall image.
typedef struct {
    bool has[END_COUNT];
    Vec2d at[END_COUNT];
} GivenEnds;

typedef struct {
    MazeFlaw flaw;
    double main_share;    // of the corridors that is in the largest connected piece
    double corridor_area; // of that piece, in pixels
    double area;          // of the whole outline
    double door_length;   // of all the doors together
    bool is_round;
    bool has_wide_door;
    TileIndex middle;      // the floor that is nearest to the middle of the outline
    TileIndex first, last; // of the largest piece, in reading order
    TileIndex doors[MOST_DOORS];
    int32_t door_count;          // which may be more than are listed
    TileIndex rooms[MOST_ROOMS]; // the middles of places far wider than a corridor, widest first
    int32_t room_count;
} FloorSurvey;

// Also makes a wall of the floor that is no part of the maze, such as a notch in its outer wall.
// A closed piece that holds a given end stays. Fails only for want of memory.
bool floor_survey(TileMap *map, GivenEnds given, const Marks *marks, FloorSurvey *survey);
