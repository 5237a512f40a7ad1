#include "formats/json_line.h"

#include <stdio.h>
#include <string.h>
#include <yajl/yajl_gen.h>

JsonLine json_begin(void) {
    const JsonLine json = {yajl_gen_alloc(NULL)};
    if (json.generator) {
        yajl_gen_map_open(json.generator);
    }
    return json;
}

bool json_end(JsonLine json, const char *path, Error *error) {
    if (!json.generator) {
        return FAIL_NO_MEMORY(error);
    }
    yajl_gen_map_close(json.generator);
    const unsigned char *text = NULL;
    size_t length = 0;
    yajl_gen_get_buf(json.generator, &text, &length);
    Output *output = output_open(path, error);
    if (output) {
        output_write(output, text, length);
        output_write(output, "\n", 1);
    }
    yajl_gen_free(json.generator);
    return output && output_close(output, true, error);
}

static void put_string(JsonLine json, const char *text) {
    yajl_gen_string(json.generator, (const unsigned char *)text, strlen(text));
}

// Writes the key, or returns false if the generator could not be allocated.
static bool put_key(JsonLine json, const char *key) {
    if (json.generator) {
        put_string(json, key);
    }
    return json.generator != NULL;
}

static void put_cell(JsonLine json, WrittenCell cell) {
    yajl_gen_array_open(json.generator);
    yajl_gen_integer(json.generator, cell.pair.x);
    yajl_gen_integer(json.generator, cell.pair.y);
    if (cell.third.given) {
        yajl_gen_integer(json.generator, cell.third.value);
    }
    yajl_gen_array_close(json.generator);
}

void json_text(JsonLine json, const char *key, const char *text) {
    if (!put_key(json, key)) {
        return;
    }
    if (!text) {
        yajl_gen_null(json.generator);
        return;
    }
    char valid[3 * 4096 + 8]; // the longest path, were every byte of it replaced
    text_clean(valid, sizeof valid, text, true);
    put_string(json, valid);
}

void json_count(JsonLine json, const char *key, uint64_t count) {
    if (put_key(json, key)) {
        yajl_gen_integer(json.generator, (long long)count);
    }
}

void json_count_or_null(JsonLine json, const char *key, bool known, uint64_t count) {
    if (known) {
        json_count(json, key, count);
    } else {
        json_text(json, key, NULL);
    }
}

static void put_real(JsonLine json, int precision, double number) {
    char digits[32]; // yajl_gen_double() would write twenty digits
    const int length = snprintf(digits, sizeof digits, "%.*g", precision, number);
    yajl_gen_number(json.generator, digits, (size_t)length);
}

void json_real(JsonLine json, const char *key, double number) {
    if (put_key(json, key)) {
        put_real(json, 6, number);
    }
}

void json_length(JsonLine json, const char *key, double length) {
    if (put_key(json, key)) {
        put_real(json, 10, length);
    }
}

void json_reals(JsonLine json, const char *key, const float *numbers, size_t count) {
    if (put_key(json, key)) {
        yajl_gen_array_open(json.generator);
        for (size_t i = 0; i < count; i++) {
            put_real(json, 6, (double)numbers[i]);
        }
        yajl_gen_array_close(json.generator);
    }
}

void json_integers(JsonLine json, const char *key, size_t count,
                   int64_t (*at)(const void *items, size_t index), const void *items) {
    if (put_key(json, key)) {
        yajl_gen_array_open(json.generator);
        for (size_t i = 0; i < count; i++) {
            yajl_gen_integer(json.generator, at(items, i));
        }
        yajl_gen_array_close(json.generator);
    }
}

void json_flag(JsonLine json, const char *key, bool flag) {
    if (put_key(json, key)) {
        yajl_gen_bool(json.generator, flag);
    }
}

void json_open_object(JsonLine json, const char *key) {
    if (put_key(json, key)) {
        yajl_gen_map_open(json.generator);
    }
}

void json_close_object(JsonLine json) {
    if (json.generator) {
        yajl_gen_map_close(json.generator);
    }
}

void json_cell(JsonLine json, const char *key, Numbering numbering, Cell cell) {
    if (put_key(json, key)) {
        put_cell(json, numbering_written(numbering, cell));
    }
}

void json_cells(JsonLine json, const char *key, Numbering numbering, const Cell *cells,
                size_t count) {
    if (put_key(json, key)) {
        yajl_gen_array_open(json.generator);
        for (size_t i = 0; i < count; i++) {
            put_cell(json, numbering_written(numbering, cells[i]));
        }
        yajl_gen_array_close(json.generator);
    }
}
