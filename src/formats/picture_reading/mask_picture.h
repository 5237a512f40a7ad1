// Reads a picture as a mask: what is dark and not transparent is inside.
#pragma once

#include "maze/mask.h"

bool mask_picture_read(const char *path, Mask *mask, Error *error);
