// Where on the screen floor and sky can show, strip by strip. On a software renderer even a hidden
// pixel costs a third of a shaded one.
#pragma once

#include "scene/walls/draw_list.h"

enum { SKYLINE_STRIPS = 16 };

// From 0 to 1 up the screen. Between the two there is only wall.
typedef struct {
    float floor_top, sky_bottom;
} Strip;

typedef struct {
    Strip strips[SKYLINE_STRIPS]; // from the left
} Skyline;

// The same in every strip.
Skyline skyline_level(Strip strip);

// `sight` is NULL where walls may hide nothing.
Skyline skyline_of(const Camera *camera, const Sight *sight, const DrawList *walls);
