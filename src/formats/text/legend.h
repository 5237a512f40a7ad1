// Gives every symbol of a grid its meaning.
#pragma once

#include "formats/text/symbol_grid.h"

// `wall` lists the symbols that are wall, as --wall does, or is NULL. `under_ends` is as in a
// SymbolStats. What had to be worked out is told in `notes`.
bool legend_find(const SymbolGrid *grid, const char *wall, Symbol under_ends, Legend *legend,
                 Notes *notes, Error *error);

// The legend of a drawing whose rows are plain.
Legend legend_of_plain_drawing(const SymbolGrid *grid);
