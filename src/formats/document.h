// A file on its way to being written: planned, so that it can be refused before any slow work, then
// filled, then put in place. Every maze that is written goes this way.
#pragma once

#include "formats/vector/booklet.h"

typedef struct {
    const Format *format;
    const char *path;
    uint64_t maze_count;                                    // 1, unless the format has pages
    Output *(*open_output)(const char *path, Error *error); // NULL for output_open()

    double bytes; // roughly, once it is planned
    Output *output;
    Booklet *booklet;
} Document;

// Refuses what the format, or the disk, cannot hold. It takes no time to speak of. Any other mazes
// are expected to be like this one.
bool document_plan(Document *document, const Export *export, Error *error);

bool document_add(Document *document, const Export *export, Error *error);

// Puts the file in place, if `complete`. If not, `error` changes only to name a failed write.
bool document_close(Document *document, bool complete, Error *error);
