// Reads a maze of any shape from a photo, a scan or an untidy drawing. The steps, by their files:
//
//   shades          turns the photo grey, under one guess at which colours are wall
//   wall_image      gives each pixel a strength, which is how much it looks like wall
//   drawing_parts   picks the connected part that winds most, and measures walls and corridors
//   outline         joins the other parts of the maze to that one, and finds the area they cover
//   marks           finds the dots, arrows and labels that are drawn in other colours
//   tile_map        cuts that area into small tiles of wall and floor
//   floor_survey    finds doors and rooms, and asks maze_flaw whether this is a maze at all
//   tile_ends       chooses the start and the goal
//
// Those make a Reading. photo_read.c makes several, from different guesses, and keeps the best.
// Then reading_to_file checks its route (route_doubts) and, if the maze is square, replaces the
// tiles with its exact cells (lattice_fit, lattice_cells).
//
// A length "in corridors" is a multiple of the usual corridor's width. The limits in these files
// were chosen by trial on public pictures, so run test_found_pictures after changing one.
#pragma once

#include "formats/maze_file.h"
#include "formats/picture_reading/photo/photo.h"

typedef struct {
    const char *refusal;    // why there is no maze, as a clause; NULL if there is one
    bool is_something_else; // rather than a maze that cannot be made out
    bool has_plain_ends;
} PhotoVerdict;

// `file` must have its options, and the size of its picture. Fails only for want of memory.
bool photo_read(const Photo *photo, MazeFile *file, PhotoVerdict *verdict, Error *error);
