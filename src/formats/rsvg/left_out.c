// Replaces this folder's other file in a build without librsvg.
#include "formats/decoding/decoder.h"

bool svg_decode(Decoder *decoder) {
    return FAIL_AS(decoder->error, ERROR_NOT_A_MAZE,
                   "%s: this is an SVG drawing, which this build of mazewalk cannot open; save it "
                   "as a PNG, or open it in mazewalk's web page",
                   decoder->name);
}
