// The panel that explains a running animation: its name and idea, its counts and its colours.
#pragma once

#include "render/hud/widgets.h"
#include "world/shows/animation.h"

// `keys` may be NULL. Returns where it went.
Box hud_animation(Canvas *canvas, const Animation *animation, const KeyNames *keys);
