// stb_image 2.27 writes past its arrays when a JPEG's Huffman table has more than 256 codes, so
// other people's files are checked before it sees them.
#pragma once

#include "base/common.h"

// True also of anything that is not a JPEG.
bool jpeg_tables_fit(const uint8_t *bytes, size_t size);
