// Paints a maze on a stored plan as anti-aliased lines. No pattern repeats, so each tile of pixels
// is drawn from the rooms that reach into it.
#pragma once

#include "formats/export.h"

// Finding the rooms costs least for parts of about this width and height.
enum { ROOM_TILE_SIDE = 256 };

typedef struct RoomStyle RoomStyle;

RoomStyle *room_style_create(const Export *export, Error *error);
void room_style_destroy(RoomStyle *style);

// All of the picture's pixels.
Rect room_style_frame(const RoomStyle *style);

// Writes a palette index for each of `pixels`. Rows are `pitch` bytes apart.
bool room_style_paint(const RoomStyle *style, Rect pixels, uint8_t *indices, int64_t pitch,
                      Error *error);
