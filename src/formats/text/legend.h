// Gives every symbol of a grid its meaning.
#pragma once

#include "formats/text/symbol_grid.h"

// `wall` lists the symbols that are wall, as --wall does, or is NULL. What had to be worked out is
// told in `notes`. `goal_is_guess` says that an unknown symbol, the only mark, was made the goal.
bool legend_find(const SymbolGrid *grid, const char *wall, Legend *legend, bool *goal_is_guess,
                 Notes *notes, Error *error);

// The legend of a drawing whose rows are plain.
Legend legend_of_plain_drawing(const SymbolGrid *grid);
