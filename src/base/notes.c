#include "base/notes.h"

#include <stdarg.h>
#include <stdio.h>

void notes_add(Notes *notes, const char *format, ...) {
    if (notes->count == COUNT_OF(notes->lines)) {
        return;
    }
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(notes->lines[notes->count++], sizeof notes->lines[0], format, arguments);
    va_end(arguments);
}
