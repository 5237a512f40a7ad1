// Reads the exact cells of a square maze from the lattice that fits its walls. They are held as
// blocks, with cell x,y at block 2x+1,2y+1, as the grid tracer holds a line drawing.
#pragma once

#include "formats/maze_file.h"
#include "formats/picture_reading/photo/lattice_fit.h"
#include "formats/picture_reading/photo/tile_ends.h"

typedef struct {
    const TileMap *map;
    Homography to_image; // from the lattice, whose first post is at 0,0
    Homography to_lattice;
    double wall_share;    // of a cell
    bool has_thick_walls; // so the maze keeps its blocks
    Maze blocks;          // for the caller to destroy; it has no area if the cells are not clear
    int64_t unclear;      // edges and rooms that are partly inked
    bool has_half_wall;   // an edge is inked along only a part of its length
    Vec2d half_wall;      // where, in the wall image
    bool shaped;          // the outline is not a rectangle
} LatticeCells;

bool lattice_cells_read(const TileMap *map, const LatticeFit *fit, LatticeCells *cells,
                        Error *error);

// Finds the floor behind the two gaps in the cells' outer wall, if there are exactly two.
bool lattice_cells_find_doors(const LatticeCells *cells, GivenEnds *doors);

// Whether few enough of them are partly inked.
bool lattice_cells_are_clear(const LatticeCells *cells);

// The middle of a block, in the wall image.
Vec2d lattice_block_middle(const LatticeCells *cells, Cell block);

// The room that a tile is in. False if that is solid, or beyond the cells.
bool lattice_room_of(const LatticeCells *cells, TileIndex tile, Cell *room);

// Whether a line runs the whole length of an edge, however faintly.
bool lattice_edge_has_line(const LatticeCells *cells, Cell edge);
