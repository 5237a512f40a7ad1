#include "formats/decoding/orientation.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

// EXIF data has a header, which gives the byte order and the offset of the first directory. A
// directory is a count, then entries that each have a tag, a type, a count and a value.
enum { DIRECTORY_AT = 4, ENTRY_SIZE = 12, VALUE_AT = 8, ORIENTATION_TAG = 0x0112 };

// Indexed by the value of the orientation tag.
static const Orientation orientations[] = {
    [2] = {.mirrored_x = true},
    [3] = {.mirrored_x = true, .mirrored_y = true},
    [4] = {.mirrored_y = true},
    [5] = {.transposed = true},
    [6] = {.transposed = true, .mirrored_y = true},
    [7] = {.transposed = true, .mirrored_x = true, .mirrored_y = true},
    [8] = {.transposed = true, .mirrored_x = true},
};

// Reads a number of `length` bytes in the data's byte order, or 0 if it lies past the end.
static uint32_t number_at(const uint8_t *exif, size_t size, uint64_t at, uint32_t length) {
    uint32_t number = 0;
    for (uint32_t i = 0; at + length <= size && i < length; i++) {
        const bool big_endian = exif[0] == 'M';
        number = number << 8 | exif[at + (big_endian ? i : length - 1 - i)];
    }
    return number;
}

Orientation orientation_from_exif(const uint8_t *exif, size_t size) {
    const uint64_t directory = number_at(exif, size, DIRECTORY_AT, 4);
    const uint32_t count = number_at(exif, size, directory, 2);
    for (uint64_t i = 0; i < count; i++) {
        const uint64_t entry = directory + 2 + i * ENTRY_SIZE;
        const uint32_t value = number_at(exif, size, entry + VALUE_AT, 2);
        if (number_at(exif, size, entry, 2) == ORIENTATION_TAG && value < COUNT_OF(orientations)) {
            return orientations[value];
        }
    }
    return (Orientation){0};
}

void *orientation_turn_upright(Orientation orientation, void *pixels, size_t size, int32_t *width,
                               int32_t *height) {
    if (orientation_is_upright(orientation)) {
        return pixels;
    }
    const Cell stored = {*width, *height};
    uint8_t *upright = memory_zeroed((uint64_t)(stored.x * stored.y), size);
    if (!upright) {
        return NULL;
    }
    *width = (int32_t)(orientation.transposed ? stored.y : stored.x);
    *height = (int32_t)(orientation.transposed ? stored.x : stored.y);
    uint8_t *next = upright;
    for (Cell at = {0, 0}; at.y < *height; at.y++) {
        for (at.x = 0; at.x < *width; at.x++, next += size) {
            const Cell from = orientation_locate(orientation, stored.x, stored.y, at);
            memcpy(next, (uint8_t *)pixels + (size_t)(from.y * stored.x + from.x) * size, size);
        }
    }
    free(pixels);
    return upright;
}
