// Reads a JSON file as a stream of values, so that a file of any size needs little memory.
#pragma once

#include "base/input.h"

typedef enum {
    JSON_NULL,
    JSON_FLAG,
    JSON_INTEGER,
    JSON_OTHER_NUMBER, // a fraction, or too large to be exact
    JSON_TEXT,
    JSON_OBJECT, // the start of an object
    JSON_ARRAY,  // the start of an array
    JSON_END,    // of the object or array that began at this depth
} JsonKind;

typedef struct {
    JsonKind kind;
    int32_t depth;       // 0 for the whole document, 1 for its members, and so on
    const char *section; // the key of the top-level member that is or holds this value
    const char *key;     // empty inside an array, and for JSON_END
    int64_t integer;     // 0 or 1 for a flag
    const char *text;    // empty unless this is JSON_TEXT; very long text is cut short
} JsonValue;

// Called for each value. Returning false stops the reading, and the error is then prefixed with the
// file's name, line and column.
typedef bool JsonListener(void *context, const JsonValue *value, Error *error);

bool json_stream_recognise(const Input *input);
bool json_stream_read(Input *input, JsonListener *listener, void *context, Error *error);
