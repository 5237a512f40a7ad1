// One JSON object on one line, as the commands report their results.
#pragma once

#include "base/output.h"
#include "maze/numbering.h"

typedef struct {
    struct yajl_gen_t *generator; // NULL if there was no memory for it
} JsonLine;

JsonLine json_begin(void);

// Ends the object, writes it, and frees it.
bool json_end(JsonLine json, const char *path, Error *error);

void json_text(JsonLine json, const char *key, const char *text); // NULL gives null
void json_count(JsonLine json, const char *key, uint64_t count);
void json_count_or_null(JsonLine json, const char *key, bool known, uint64_t count);
void json_real(JsonLine json, const char *key, double number);
void json_length(JsonLine json, const char *key, double length); // with more digits
void json_reals(JsonLine json, const char *key, const float *numbers, size_t count);
// `at` gives each of `count` numbers.
void json_integers(JsonLine json, const char *key, size_t count,
                   int64_t (*at)(const void *items, size_t index), const void *items);
void json_flag(JsonLine json, const char *key, bool flag);

// The keys that come between these two go into an object of their own.
void json_open_object(JsonLine json, const char *key);
void json_close_object(JsonLine json);

// A cell is [x, y], or [x, y, z] above the ground.
void json_cell(JsonLine json, const char *key, Numbering numbering, Cell cell);
void json_cells(JsonLine json, const char *key, Numbering numbering, const Cell *cells,
                size_t count);
