// The words over the picture: how the run is going, the solver's panel, notices and help.
#pragma once

#include "render/hud/canvas.h"
#include "render/renderer.h"

void hud_draw(Canvas *canvas, const Game *game, const Scene *scene, HudFacts facts);

// Whether the scene's review map is to be drawn next, in the panel that was left for it.
bool hud_shows_review(const Game *game, HudFacts facts);

// The menu, which is there even with no HUD, or else a notice.
void hud_draw_topmost(Canvas *canvas, const Game *game, HudFacts facts);
