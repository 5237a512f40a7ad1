// The source for a maze that is held whole in memory.
#pragma once

#include "maze/source.h"

// Takes over `maze` and `ends`, even when it fails.
Source *memory_source_create(Maze *maze, Ends *ends, bool tiles, Error *error);
