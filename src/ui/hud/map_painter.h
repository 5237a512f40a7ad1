// Puts one of the scene's maps on the canvas, with pins for the ends and the player over it.
#pragma once

#include "scene/scene.h"

void map_paint(Canvas *canvas, const Scene *scene, MapKind kind);
