// Brings the picture of a stored plan's map up to date.
#pragma once

#include "scene/maps/map_picture.h"

// It does nothing for a lattice. `scale` is the screen's, in pixels a point.
bool map_picture_update(MapPicture *picture, const MapView *view, MapContent content, float scale,
                        Error *error);

// Frees all that it holds. It can be updated again.
void map_picture_clear(MapPicture *picture);
