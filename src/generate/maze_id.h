// A maze ID is a recipe as one word that is safe in a shell and in a file name:
//
//     ALGORITHM-GRID-SIZE-sSEED[-wWEAVE][-nSTOREYS][-tiled]
//         [-oCELL][-bBRAID][-tTERRAIN][-fromCELL][-toCELL]
//
// SIZE is WxH, or the rings of a round maze. A CELL is X.Y, or X.Y.Z above the ground.
#pragma once

#include "generate/recipe.h"

typedef struct {
    char text[256];
} MazeId;

MazeId maze_id_format(const Recipe *recipe);

// Whether `text` has a size and a seed in it, as an ID does and most file names do not.
bool maze_id_resembles(const char *text);

// Both of these also take a link that ends in #ID, and pass over punctuation round the ID.
bool maze_id_parse(const char *text, Recipe *recipe, Error *error);
