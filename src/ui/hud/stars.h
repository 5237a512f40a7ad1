// Stars, as the HUD and the menu show them.
#pragma once

#include "game/challenges/records.h"
#include "ui/hud/text_column.h"

#define STAR_RADIUS 9.0f

// One that is not earned is smaller as well as darker.
void star_paint(Canvas *canvas, Point centre, float radius, bool earned);

// A level's three, each with what it is for.
void column_stars(TextColumn *column, const Level *level, Stars stars);
