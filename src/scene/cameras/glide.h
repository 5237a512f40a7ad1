// The smooth move from one camera's viewpoint to another's.
#pragma once

#include "scene/cameras/viewpoint.h"

// `progress` runs from 0 to 1. Between viewpoints that are very far apart it cuts straight to `to`.
Viewpoint glide_between(const FloorPlan *plan, const Viewpoint *from, const Viewpoint *to,
                        float progress);
