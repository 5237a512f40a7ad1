#include "base/text.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>
#include <utf8proc.h>

void text_append(char *buffer, size_t size, const char *format, ...) {
    const size_t used = strlen(buffer);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(buffer + used, size - used, format, arguments);
    va_end(arguments);
}

bool text_take(const char **cursor, const char *word) {
    if (strncasecmp(*cursor, word, strlen(word)) != 0) {
        return false;
    }
    *cursor += strlen(word);
    return true;
}

bool text_take_number(const char **cursor, uint64_t most, uint64_t *number) {
    const char *digit = *cursor;
    __uint128_t value = 0;
    for (; isdigit((unsigned char)*digit) && value <= most; digit++) {
        value = value * 10 + (uint32_t)(*digit - '0');
    }
    if (digit == *cursor || value > most) {
        return false;
    }
    *cursor = digit;
    *number = (uint64_t)value;
    return true;
}

// Takes the ".0" of 3.0 or the ".25e+02" of 1.25e+02, as spreadsheets and NumPy write integers.
static bool take_float_tail(const char **cursor, uint64_t most, uint64_t *number) {
    enum { LARGEST_EXPONENT = 99 };
    const char *fraction = *cursor + (**cursor == '.');
    const size_t length = strspn(fraction, "0123456789");
    const char *end = length ? fraction + length : *cursor;
    const char *text = end;
    uint64_t exponent = 0;
    if ((text_take(&text, "e+") || text_take(&text, "e")) &&
        text_take_number(&text, LARGEST_EXPONENT, &exponent)) {
        end = text;
    }
    __uint128_t value = *number;
    for (size_t i = 0; i < exponent && value <= most; i++) {
        value = value * 10 + (i < length ? (uint32_t)(fraction[i] - '0') : 0);
    }
    if (value > most ||
        (exponent < length && strspn(fraction + exponent, "0") < length - exponent)) {
        return false;
    }
    *cursor = end;
    *number = (uint64_t)value;
    return true;
}

size_t text_take_integers(const char **cursor, int64_t furthest, int64_t *numbers, size_t count) {
    for (size_t taken = 0; taken < count; taken++) {
        const char *text = *cursor;
        if (taken > 0) {
            text += strspn(text, " \t");
            text += *text == ',' || *text == ';';
            text += strspn(text, " \t");
        }
        const bool parted = taken == 0 || text > *cursor;
        const bool negative = *text == '-';
        text += negative;
        uint64_t size = 0;
        if (!parted || !text_take_number(&text, (uint64_t)furthest, &size) ||
            ((*text == '.' || *text == 'e' || *text == 'E') &&
             !take_float_tail(&text, (uint64_t)furthest, &size))) {
            return taken;
        }
        numbers[taken] = negative ? -(int64_t)size : (int64_t)size;
        *cursor = text;
    }
    return count;
}

uint32_t text_take_character(const char **cursor, const char *end) {
    int32_t character = 0;
    const ptrdiff_t length = utf8proc_iterate((const uint8_t *)*cursor, end - *cursor, &character);
    *cursor += length > 0 ? length : 1;
    return length > 0 ? (uint32_t)character : TEXT_REPLACEMENT;
}

void text_clean(char *buffer, size_t size, const char *text, bool keep_controls) {
    enum { LONGEST_CHARACTER = 4 };
    const char *end = text + strlen(text);
    size_t used = 0;
    while (text < end && used + LONGEST_CHARACTER < size) {
        int32_t character = (int32_t)text_take_character(&text, end);
        if (!keep_controls && utf8proc_category(character) == UTF8PROC_CATEGORY_CC) {
            character = TEXT_REPLACEMENT;
        }
        used += (size_t)utf8proc_encode_char(character, (uint8_t *)buffer + used);
    }
    buffer[used] = '\0';
}

ShortText text_grouped(uint64_t number) {
    char digits[24];
    const int32_t count = snprintf(digits, sizeof digits, "%" PRIu64, number);
    ShortText grouped = {""};
    for (int32_t i = 0; i < count; i++) {
        const bool starts_group = i > 0 && (count - i) % 3 == 0;
        text_append(grouped.text, sizeof grouped.text, "%s%c", starts_group ? "," : "", digits[i]);
    }
    return grouped;
}

ShortText text_duration(double seconds, bool with_tenths) {
    const int64_t tenths = (int64_t)(seconds * 10);
    ShortText text = {""};
    text_append(text.text, sizeof text.text, "%" PRId64 ":%02" PRId64, tenths / 600,
                tenths / 10 % 60);
    if (with_tenths) {
        text_append(text.text, sizeof text.text, ".%" PRId64, tenths % 10);
    }
    return text;
}

ShortText text_bytes(double bytes) {
    static const char *const units[] = {"bytes", "KiB", "MiB", "GiB", "TiB", "PiB", "EiB"};
    size_t unit = 0;
    // Three figures would round 999.5 up, and print it as 1e+03.
    for (; bytes >= 999.5 && unit + 1 < COUNT_OF(units); unit++) {
        bytes /= 1024;
    }
    ShortText size;
    snprintf(size.text, sizeof size.text, "%.3g %s", bytes, units[unit]);
    return size;
}

const char *names_at(NameTable table, size_t index) {
    assert(index < table.count);
    const void *entry = (const char *)table.entries + index * table.entry_size;
    return *(const char *const *)entry;
}

void names_append(NameTable table, char *buffer, size_t size) {
    for (size_t i = 0; i < table.count; i++) {
        text_append(buffer, size, "%s%s", i ? ", " : "", names_at(table, i));
    }
}

bool names_find(NameTable table, const char *noun, const char *name, size_t *index, Error *error) {
    for (size_t i = 0; i < table.count; i++) {
        if (strcasecmp(names_at(table, i), name) == 0) {
            *index = i;
            return true;
        }
    }
    char known[512] = "";
    names_append(table, known, sizeof known);
    if (strlen(known) == sizeof known - 1) {
        return FAIL(error, "unknown %s '%.200s'; --help lists the known ones", noun, name);
    }
    return FAIL(error, "unknown %s '%.200s'; the known ones are: %s", noun, name, known);
}
