// A ghost in a stored file: one flat list of whole numbers, six for each sample.
#pragma once

#include "app/storage/stored_file.h"
#include "formats/json_line.h"
#include "sim/ghost.h"

// An empty ghost is left out, and a missing one is read as empty.
void ghost_json_write(JsonLine json, const Ghost *ghost);
// Destroy the ghost whatever this returns.
bool ghost_json_read(yajl_val object, Ghost *ghost, Error *error);
