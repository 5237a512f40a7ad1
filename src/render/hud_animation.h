// The panel that explains a running animation: its name and idea, its counts and its colours.
#pragma once

#include "render/widgets.h"
#include "world/animation.h"

// `keys` may be NULL. Returns where it went.
Box hud_animation(Canvas *canvas, const Animation *animation, const KeyNames *keys);
