// Makes a maze of a square picture's exact cells, once they have been checked against its tiles.
#pragma once

#include "formats/picture_reading/photo/lattice_cells.h"

// Sets the file's maze and ends, and the map from its cells to the wall image. `agrees` stays
// false, and the file empty, unless the cells have a route wherever the tiles have one.
bool lattice_to_file(LatticeCells *cells, const TileEnds *ends, MazeFile *file, bool *agrees,
                     Error *error);
