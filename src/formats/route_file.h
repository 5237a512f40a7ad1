// A route as text: one `x,y` a line, both ends included.
#pragma once

#include "maze/route.h"

bool route_file_write(const Route *route, Rect bounds, const char *path, Error *error);
