// Writes a maze to a file as the options ask, with a size estimate, a progress meter, and cleanup
// after an interrupt.
#pragma once

#include "cli/options/options.h"
#include "formats/export_file.h"

// `maze` may be NULL, to check the options before it is open.
Export writing_export(const Options *options, const OpenMaze *maze);

// Prints the estimated size of a prepared file, if it is large.
void writing_announce(const ExportFile *file);

// With --flood, computes `export->flood`, which the caller frees.
bool writing_flood(const Options *options, Export *export, Error *error);

Progress writing_progress(const char *path);

// As export_file_add().
bool writing_add(ExportFile *file, Export export, Error *error);
