// The keys: a strip of the main ones at the start, and a panel of them all.
#pragma once

#include "render/hud/widgets.h"

void hud_help_strip(Canvas *canvas, const KeyNames *keys);
void hud_help_panel(Canvas *canvas, const KeyNames *keys);
