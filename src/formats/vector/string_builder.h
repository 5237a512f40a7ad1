// Builds a short line of numbers and writes it. printf would take most of the time of writing a
// file of coordinates, and would pad each with zeros.
#pragma once

#include "base/output.h"

typedef struct {
    char text[256];
    size_t length;
} StringBuilder;

void string_builder_add_text(StringBuilder *text, const char *words);

// Adds `before`, and then the number to at most four decimal places.
void string_builder_add(StringBuilder *text, const char *before, double number);

// Writes it with `ending` after it, and empties it.
void string_builder_write(StringBuilder *text, const char *ending, Output *output);
