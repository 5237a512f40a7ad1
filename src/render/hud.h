// The words over the picture: how the run is going, the solver's panel, notices and help.
#pragma once

#include "render/canvas.h"
#include "render/renderer.h"

void hud_draw(Canvas *canvas, const Game *game, const Scene *scene, HudFacts facts);
