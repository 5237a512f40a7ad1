// Packs a table, whose symbols are separated and perhaps quoted or bracketed, into lines with one
// symbol a column. That makes CSV, and the lists of JSON, Python and C, read like a drawing.
#pragma once

#include "formats/text/ascii_text.h"

// Whatever is not a row of a table becomes an empty line. The caller destroys `packed`, always.
bool table_pack(const AsciiText *ascii, AsciiText *packed, Error *error);
