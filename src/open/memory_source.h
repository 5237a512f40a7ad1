// The source for a maze that is held whole in memory.
#pragma once

#include "maze/edit.h"
#include "maze/source_pass.h"

// Takes over `maze` and `ends`, and leaves them empty, even when it fails.
Source *memory_source_create(Maze *maze, Ends *ends, bool block_walls, Error *error);

// Copies the whole of another source, if memory can hold it and a search of it.
Source *memory_source_load(SourcePass pass, Error *error);

// Copies a source that is in memory, and makes some edits to the copy, which has no ID.
Source *memory_source_edit(const Source *source, const Edit *edits, size_t count, Error *error);
