// The interactive loop.
#pragma once

#include "app/viewer.h"

// Opens a window and plays until the player quits, the frames run out, or the process is asked to
// end. Takes over the viewer. `report_path` may be NULL.
bool play(Viewer *viewer, const char *report_path, Error *error);
