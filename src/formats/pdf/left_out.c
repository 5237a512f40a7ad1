// Takes the place of this folder's other files in a build without PDF.
#include "formats/vector/booklet.h"

static bool refuse(Error *error) {
    return FAIL(error, "this build has no PDF; write an .svg, or build with -DMAZEWALK_PDF=ON");
}

bool booklet_forecast(const Export *export, double *bytes, Error *error) {
    (void)export;
    *bytes = 0;
    return refuse(error);
}

Booklet *booklet_open(Output *output, uint64_t page_count, Error *error) {
    (void)output;
    (void)page_count;
    refuse(error);
    return NULL;
}

bool booklet_add(Booklet *booklet, const Export *export, Error *error) {
    (void)booklet;
    (void)export;
    return refuse(error);
}

bool booklet_close(Booklet *booklet, bool complete, Error *error) {
    (void)booklet;
    return complete && refuse(error);
}
