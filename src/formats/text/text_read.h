// The part of the text reader that another format can fall back on.
#pragma once

#include "formats/format.h"

// Reads a grid that is a table or a list of rows. If there is none, it fails and leaves `error` as
// it is.
bool table_read(Input *input, MazeFile *file, Error *error);
