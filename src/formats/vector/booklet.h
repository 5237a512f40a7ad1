// A PDF with a worksheet on each page.
#pragma once

#include "formats/format.h"

typedef struct Booklet Booklet;

// Pages are numbered if there are to be several.
Booklet *booklet_open(Output *output, uint64_t page_count, Error *error);
bool booklet_add(Booklet *booklet, const Export *export, Error *error);

// Ends the booklet, but not its output. As with output_close(), `error` is left
// alone when `complete` is false.
bool booklet_close(Booklet *booklet, bool complete, Error *error);
