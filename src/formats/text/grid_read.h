// Reads a grid of symbols as a block maze.
#pragma once

#include "formats/text/grid_rows.h"

// `whole` is the file's text. The rows may be its own lines, or those of the table in it.
bool grid_read(const AsciiText *whole, const GridRows *rows, MazeFile *file, Error *error);
