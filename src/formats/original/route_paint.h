// Paints a route's line on a picture.
#pragma once

#include "formats/decoding/decoder.h"
#include "formats/original/route_line.h"

// The line is red, with a green dot at its start and a red one at its goal.
bool route_paint(Pixmap pixmap, const RouteLine *line, Error *error);
