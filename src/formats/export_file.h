// A file on its way to being written: planned, so that it can be refused before any slow work, then
// filled, then put in place. Every maze that is written goes this way.
#pragma once

#include "formats/vector/pdf_document.h"

typedef struct {
    const Format *format;
    const char *path;
    uint64_t maze_count;                                    // 1, unless the format has pages
    Output *(*open_output)(const char *path, Error *error); // NULL for output_open()

    double bytes; // roughly, once it is planned
    Output *output;
    PdfDocument *pdf;
} ExportFile;

// Refuses what the format, or the disk, cannot hold. It takes no time to speak of. Any other mazes
// are expected to be like this one.
bool export_file_prepare(ExportFile *file, const Export *export, Error *error);

bool export_file_add(ExportFile *file, const Export *export, Error *error);

// Puts the file in place, if `complete`. If not, `error` changes only to name a failed write.
bool export_file_close(ExportFile *file, bool complete, Error *error);
