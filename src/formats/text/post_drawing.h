// Reads a drawing with thin walls between posts.
#pragma once

#include "formats/text/lattice.h"

bool post_drawing_read(const AsciiText *ascii, Lattice lattice, MazeFile *file, Error *error);
