// A table of what each solver that has finished made of this maze.
#pragma once

#include "render/hud/widgets.h"
#include "world/visit.h"

// Draws nothing until one has, or while `taken` leaves it no room.
void hud_scores(Canvas *canvas, const Visit *visit, Box taken);
