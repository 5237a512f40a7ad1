// Writing a maze to a file as the options ask, with a forecast, progress, and a clean interrupt.
#pragma once

#include "cli/options.h"

Export writing_export(const Options *options, const OpenMaze *maze, bool with_route);

// Refuses at once what cannot be written, and says what size to expect of a large file.
bool writing_announce(const Format *format, const Export *export, const char *path, Error *error);

Progress writing_progress(const char *path);

// Gives an export its flood and its progress. End it whether or not this succeeds.
bool writing_begin(const Options *options, Export *export, const char *path, Error *error);
void writing_end(Export *export);

// All it takes for a file of one maze.
bool writing_save(const Options *options, const Format *format, Export export, const char *path,
                  Error *error);
