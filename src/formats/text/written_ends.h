// Ends that are written beside a grid as numbers, such as `"start": [0, 1]` or `goal = (4, 5)`.
#pragma once

#include "formats/text/symbol_grid.h"

// The symbol that is at both ends, whichever way round their numbers are read; else 0.
Symbol written_ends_symbol(const AsciiText *ascii, const SymbolGrid *grid);

// Sets the ends of `file` if the text gives both, and they are on the floor of its maze.
bool written_ends_take(const AsciiText *ascii, MazeFile *file, Error *error);
