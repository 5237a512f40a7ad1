// The settings as a file that a person can also edit.
#pragma once

#include "app/storage/stored_file.h"
#include "ui/settings.h"

// Even a damaged file gives whichever of its settings make sense.
FileState settings_file_read(const char *path, Settings *settings, Error *error);
bool settings_file_write(const char *path, const Settings *settings, Error *error);
