// Reads a drawing with thin walls between posts.
#pragma once

#include "formats/text/post_grid.h"

bool post_drawing_read(const AsciiText *ascii, PostGrid grid, MazeFile *file, Error *error);
