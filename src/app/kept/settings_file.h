// The settings as a file that a person can also edit.
#pragma once

#include "app/kept/kept_file.h"
#include "world/settings.h"

// Even a damaged file gives whichever of its settings make sense.
KeptState settings_file_read(const char *path, Settings *settings, Error *error);
bool settings_file_write(const char *path, const Settings *settings, Error *error);
