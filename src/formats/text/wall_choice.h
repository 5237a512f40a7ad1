// Works out which symbols of a grid are wall, from its border, its marks and common usage.
#pragma once

#include "formats/text/symbol_grid.h"

// Whether people who use this symbol in quantity usually mean a wall by it.
bool symbol_suggests_wall(const SymbolNames *names, Symbol symbol);

// Sets ROLE_WALL in `legend`. Where the wall could be either of two symbols, it refuses.
bool wall_choose(const SymbolGrid *grid, const SymbolStats *stats, Legend *legend, Error *error);
