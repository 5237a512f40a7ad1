// A file that mazes are being exported to, in three steps. Preparing refuses what cannot be
// written, before any slow work. Adding writes a maze. Closing gives the file its real name.
#pragma once

#include "formats/vector/pdf_document.h"

typedef struct {
    const Format *format;
    const char *path;
    uint64_t maze_count;                                    // 1, unless the format has pages
    Output *(*open_output)(const char *path, Error *error); // NULL for output_open()

    double bytes; // the estimated size, set by export_file_prepare()
    Output *output;
    PdfDocument *pdf;
} ExportFile;

// Quickly refuses a maze that the format or the disk cannot hold. In a file of several mazes, the
// disk is checked until the first is added, as if all were like this one.
bool export_file_prepare(ExportFile *file, const Export *export, Error *error);

bool export_file_add(ExportFile *file, const Export *export, Error *error);

// If `complete`, gives the file its real name. Otherwise discards it, and changes `error` only to
// report a failed write.
bool export_file_close(ExportFile *file, bool complete, Error *error);
