// A route as a smooth line through the picture that its maze was read from.
#pragma once

#include "formats/export.h"

typedef struct {
    Vec2d at;         // among the pixels
    double clearance; // from there to the nearest wall, in pixels
} LinePoint;

typedef struct {
    LinePoint *points; // none if there is no route
    size_t count, capacity;
    double usual_clearance;
    bool has_fault; // it goes wrong, at this point among the pixels
    Vec2d fault;
} RouteLine;

// The caller frees the points, whether or not this succeeds.
bool route_line_create(RouteLine *line, const Export *export, Error *error);
