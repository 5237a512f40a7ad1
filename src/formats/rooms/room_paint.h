// Draws a RoomDrawing as coloured paths.
#pragma once

#include "formats/rooms/room_lines.h"

// Draws all of it, a layer at a time from the bottom up.
bool room_paint(const RoomDrawing *drawing, DrawTarget target, Error *error);

// The same layers one by one, for a picture, which is drawn a few rooms at a time.
void room_paint_ground(const RoomDrawing *drawing, RoomBatch batch, PathBuilder *builder);
Brush room_wall_brush(const RoomDrawing *drawing);
Brush room_route_brush(const RoomDrawing *drawing);
void room_paint_stairs(const RoomDrawing *drawing, RoomBatch batch, PathBuilder *builder);
void room_paint_labels_and_ends(const RoomDrawing *drawing, PathBuilder *builder);
