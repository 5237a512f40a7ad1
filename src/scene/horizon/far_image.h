// A picture of the maze from straight above, for drawing what is too far off to have real walls.
#pragma once

#include "scene/horizon/far_frame.h"

// Fills `side` rows of `side` texels.
bool far_image_paint(FarTexel *texels, int64_t side, const Source *source, FarFrame frame,
                     Error *error);
