#include "formats/pixels/deflate.h"

#include <libdeflate.h>
#include <stdlib.h>

enum { FASTEST = 1 }; // a maze is close to noise, and trying harder makes it no smaller

bool deflate_bytes(const uint8_t *bytes, size_t size, Deflated *deflated, Error *error) {
    struct libdeflate_compressor *compressor = libdeflate_alloc_compressor(FASTEST);
    const size_t room = libdeflate_zlib_compress_bound(NULL, size);
    *deflated = (Deflated){.bytes = compressor ? malloc(room) : NULL};
    if (deflated->bytes) {
        deflated->size = libdeflate_zlib_compress(compressor, bytes, size, deflated->bytes, room);
    }
    libdeflate_free_compressor(compressor);
    return deflated->bytes || FAIL_NO_MEMORY(error);
}

bool deflate_undo(Deflated deflated, uint8_t *bytes, size_t size, Error *error) {
    struct libdeflate_decompressor *decompressor = libdeflate_alloc_decompressor();
    if (!decompressor) {
        return FAIL_NO_MEMORY(error);
    }
    const enum libdeflate_result result =
        libdeflate_zlib_decompress(decompressor, deflated.bytes, deflated.size, bytes, size, NULL);
    libdeflate_free_decompressor(decompressor);
    return result == LIBDEFLATE_SUCCESS || FAIL(error, "a temporary file has been damaged");
}
