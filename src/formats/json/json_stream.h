// A JSON file as a stream of values, so that its size does not matter.
#pragma once

#include "base/input.h"

typedef enum {
    JSON_NULL,
    JSON_FLAG,
    JSON_INTEGER,
    JSON_OTHER_NUMBER, // a fraction, or too large to be exact
    JSON_TEXT,
    JSON_OBJECT, // begins
    JSON_ARRAY,  // begins
    JSON_END,    // of the object or array that began at this depth
} JsonKind;

typedef struct {
    JsonKind kind;
    int32_t depth;       // 0 for the whole document, 1 for its members, and so on
    const char *section; // the member of the document that this is, or lies in
    const char *key;     // empty inside an array, and for JSON_END
    int64_t integer;     // 0 or 1 for a flag
    const char *text;    // empty unless this is JSON_TEXT; very long text is cut short
} JsonValue;

// False stops the reading, and the file's name, line and column are put before the error.
typedef bool JsonListener(void *context, const JsonValue *value, Error *error);

bool json_stream_recognise(const Input *input);
bool json_stream_read(Input *input, JsonListener *listener, void *context, Error *error);
