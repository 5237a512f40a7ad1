// Ends that are written beside a grid as numbers, such as `"start": [0, 1]` or `goal = (4, 5)`.
#pragma once

#include "formats/text/ascii_text.h"

// Sets the ends of `file` if the text gives both, and they are on the floor of its maze.
bool written_ends_take(const AsciiText *ascii, MazeFile *file, Error *error);
