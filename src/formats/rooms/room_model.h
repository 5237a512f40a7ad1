// Writes the objects of an OBJ model for a maze on a stored plan, from the quads of maze/mesh.h.
#pragma once

#include "formats/rooms/room_drawing.h"
#include "formats/vector/obj_file.h"

bool room_model_write(const RoomDrawing *drawing, ObjFile *file, Error *error);
