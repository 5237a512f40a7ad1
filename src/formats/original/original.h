// The `original` style: the route drawn on the picture that the maze was read from.
#pragma once

#include "formats/format.h"

// The format that writes this export: `format` itself, or its counterpart in the original style.
// NULL if that style was named, and cannot be had.
const Format *original_format_for(const Format *format, const Export *export, Error *error);

// Writes the line of the route as a route file, with each pixel that it passes through.
bool original_write_route(const Export *export, const char *path, Error *error);
