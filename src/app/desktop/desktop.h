// Playing on a desktop, where the program has a loop of its own and may wait.
#pragma once

#include "app/play.h"

// Plays until the player quits, the frames run out, or the process is asked to end. Takes over the
// viewer.
bool desktop_play(Viewer *viewer, PlayOptions options, Error *error);
