// Plays a game with nobody at the controls, and saves its frames as a GIF.
#pragma once

#include "app/viewer.h"

// With no limit on the viewer's frames, it goes on until the carving, the search and the tour end.
bool recording_make(Viewer *viewer, const char *path, Error *error);
