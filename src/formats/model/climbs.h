// A model's stairs and bridges. Unlike the game's, they cannot overlap the walls round them, so
// they stand between the walls' faces and take the place of some of those.
#pragma once

#include "formats/model/builder.h"
#include "formats/model/contours.h"

// Whether a climb gives this face of a wall itself.
bool climb_replaces(const MazeModel *model, const Contour *contour);

// Adds the stair, the ramp or the bridge that is in a cell, if there is one.
void climb_add(Builder *builder, Cell cell);

double climb_parapet_top(const MazeModel *model);

// The height of a cell's floor at a point. On a stair, it is that of the slope over the steps'
// edges.
double climb_floor_height(const MazeModel *model, Cell cell, Vec2d point);
