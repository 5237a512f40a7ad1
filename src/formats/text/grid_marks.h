// Works out which symbols of a grid mark its ends.
#pragma once

#include "formats/text/symbol_grid.h"

// Either is 0 if nothing marks that end.
typedef struct {
    Symbol start, goal;
    bool is_guess; // the goal's symbol is no usual marker, and merely the only one that is left
} Marks;

// Looks among the symbols that are not wall in `legend`.
Marks grid_marks_find(const SymbolStats *stats, const Legend *legend);
