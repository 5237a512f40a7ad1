#include "formats/tracing/jpeg_tables.h"

enum { MARKER = 0xFF, TABLES = 0xC4, FIRST_RESTART = 0xD0, START = 0xD8, END = 0xD9 };
enum { CODE_LENGTHS = 16, MOST_CODES = 256 };

// Each table is a byte that names it, a count for each length of code, and a byte for each code.
static bool tables_fit(const uint8_t *bytes, size_t size, size_t at, size_t end) {
    while (at < end && at < size) {
        size_t codes = 0;
        for (size_t i = 1; i <= CODE_LENGTHS && at + i < size; i++) {
            codes += bytes[at + i];
        }
        if (codes > MOST_CODES) {
            return false;
        }
        at += 1 + CODE_LENGTHS + codes;
    }
    return true;
}

static bool begins_segment(uint8_t kind) {
    return kind != 0 && kind != MARKER && (kind < FIRST_RESTART || kind > START);
}

bool jpeg_tables_fit(const uint8_t *bytes, size_t size) {
    if (size == 0 || bytes[0] != MARKER) {
        return true;
    }
    for (size_t at = 0; at + 4 <= size;) {
        if (bytes[at] != MARKER || !begins_segment(bytes[at + 1])) {
            at++;
            continue;
        }
        if (bytes[at + 1] == END) {
            break;
        }
        const size_t end = at + 2 + (size_t)(bytes[at + 2] << 8 | bytes[at + 3]);
        if (bytes[at + 1] == TABLES && !tables_fit(bytes, size, at + 4, end)) {
            return false;
        }
        at = end;
    }
    return true;
}
