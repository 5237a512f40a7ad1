// Reads the exact cells of a square maze from the lattice that fits its walls. They are held as
// blocks, with cell x,y at block 2x+1,2y+1, as the grid tracer holds a line drawing.
#pragma once

#include "formats/maze_file.h"
#include "formats/picture_reading/photo/lattice_fit.h"
#include "formats/picture_reading/photo/tile_ends.h"

typedef struct {
    const TileMap *map;
    Homography to_image; // from the lattice, whose first post is at 0,0
    double wall_share;   // of a cell
    Maze blocks;         // for the caller to destroy; it has no area if the cells are not clear
    int64_t unclear;     // edges and rooms that are partly inked
    bool has_half_wall;  // an edge is inked along only a part of its length
    Vec2d half_wall;     // where, in the wall image
    bool shaped;         // the outline is not a rectangle
} LatticeCells;

bool lattice_cells_read(const TileMap *map, const LatticeFit *fit, LatticeCells *cells,
                        Error *error);

// Finds the floor behind the two gaps in the cells' outer wall, if there are exactly two.
bool lattice_cells_find_doors(const LatticeCells *cells, GivenEnds *doors);

// Sets the file's maze and ends, and the map from its cells to the wall image. `agrees` stays
// false, and the file empty, unless the cells have a route wherever the tiles have one.
bool lattice_cells_to_file(LatticeCells *cells, const TileEnds *ends, MazeFile *file, bool *agrees,
                           Error *error);
