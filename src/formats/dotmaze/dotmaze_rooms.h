// Version 2 of the .maze file, for a maze on a stored plan: its shape, and then a byte for each
// cell. It is read whole. docs/maze-file.md is the specification.
#pragma once

#include "formats/format.h"

double dotmaze_rooms_size(const Source *source);
bool dotmaze_rooms_write(const Export *export, Output *output, Error *error);

// For a file whose preamble has been checked.
bool dotmaze_rooms_read(const SeekableFile *storage, Progress progress, MazeFile *file,
                        Error *error);
