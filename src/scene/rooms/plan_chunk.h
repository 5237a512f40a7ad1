// A RoomChunk for a stored plan.
#pragma once

#include "scene/rooms/room_chunk.h"

// NULL means out of memory. With `may_change`, it keeps a hash of the walls that it was made from.
RoomChunk *plan_chunk_create(const Maze *maze, Cell index, int32_t storey, bool may_change);
