// Small pictures of keys, gates and the pursuer, for the maps and the HUD.
#pragma once

#include "canvas/canvas.h"
#include "scene/things/emblem.h"

// Each keeps within about `radius` of `centre`, in points.
void icon_emblem(Canvas *canvas, Point centre, float radius, const Emblem *emblem, Colour colour);

// It lies flat, and is twice as long as that.
void icon_key(Canvas *canvas, Point centre, float radius, const Emblem *emblem, Colour colour);

void icon_pursuer(Canvas *canvas, Point centre, float radius, bool asleep);
