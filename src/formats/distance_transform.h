// The chamfer distance transform: how far each square of a grid is from the nearest marked one.
#pragma once

#include "base/common.h"

// Steps of these lengths are within 8% of the true distance, in any direction.
enum { CHAMFER_STRAIGHT = 5, CHAMFER_DIAGONAL = 7 };

// `distances` has `height` rows of `width`, inside a ring one square wide that is only read. Marked
// squares begin at 0, and the others at the greatest distance that is wanted.
void distance_transform(uint16_t *distances, int64_t width, int64_t height);
