// Stubs that replace this folder's other files in a build without TIFF.
#include "formats/format.h"

bool tiff_picture_forecast(const Export *export, double *bytes, Error *error) {
    (void)export;
    *bytes = 0;
    return FAIL(error, "this build has no TIFF; write a .png, or build with -DMAZEWALK_TIFF=ON");
}

bool tiff_picture_write(const Export *export, Output *output, Error *error) {
    (void)output;
    return tiff_picture_forecast(export, &(double){0}, error);
}
