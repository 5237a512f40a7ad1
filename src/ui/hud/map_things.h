// Draws gates, keys, chalk marks, the pursuer and its search on a map. Where the map shows only
// what has been explored, so does this.
#pragma once

#include "scene/scene.h"

// `pin_radius` is that of the start's and the goal's discs, in points.
void map_things_paint(Canvas *canvas, const Scene *scene, MapKind kind, float pin_radius);
