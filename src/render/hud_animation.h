// The panel that explains a running animation: its name and idea, its counts and its colours.
#pragma once

#include "render/widgets.h"
#include "world/animation.h"

// `keys` may be NULL.
void hud_animation(Canvas *canvas, const Animation *animation, const KeyNames *keys);
