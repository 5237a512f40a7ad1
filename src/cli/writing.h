// Writing a maze to a file as the options ask, with a forecast, progress, and a clean interrupt.
#pragma once

#include "cli/options.h"
#include "formats/export_file.h"

Export writing_export(const Options *options, const OpenMaze *maze);

// Says what size to expect of a planned file, if it is large.
void writing_announce(const ExportFile *file);

// Gives an export its flood, for the caller to free, if the options ask for one.
bool writing_flood(const Options *options, Export *export, Error *error);

Progress writing_progress(const char *path);

// As export_file_add().
bool writing_add(ExportFile *file, Export export, Error *error);
