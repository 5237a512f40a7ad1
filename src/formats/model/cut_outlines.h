// Draws a model's walls from above as closed outlines, which a laser can follow. Walls that touch
// are one shape, so no line is cut twice, and none runs through a wall.
#pragma once

#include "formats/rooms/room_drawing.h"

// Refuses a maze that is too large.
bool cut_outlines_forecast(const Export *export, double *bytes, Error *error);

// Says which side of an end's cell is open, or NO_DIRECTION.
typedef struct {
    Direction (*find)(const void *context, Cell cell, EndRole role);
    const void *context;
} DoorFinder;

// Draws one path for each storey. `rooms` places those, and is NULL for a lattice.
bool cut_outlines_draw(const Export *export, const RoomDrawing *rooms, DoorFinder doors,
                       DrawTarget target, Progress progress, Error *error);
