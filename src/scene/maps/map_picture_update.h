// Brings the picture of a stored plan's map up to date.
#pragma once

#include "scene/maps/map_picture.h"

// For a lattice it is left empty. `scale` is the screen's, in pixels a point.
bool map_picture_update(MapPicture *picture, const MapView *view, MapContent content, float scale,
                        Error *error);
void map_picture_destroy(const MapPicture *picture);
