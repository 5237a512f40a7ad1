// Draws an animation onto a sheet: its marks as tints, and its route and signs as shapes.
#pragma once

#include "world/maps/sheet.h"

// `moved` means that the sheet has just been made anew, and has none of it yet.
void sheet_draw_show(Sheet *sheet, const Animation *animation, bool moved);
