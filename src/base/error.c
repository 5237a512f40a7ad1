#include "base/error.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

void error_format(Error *error, ErrorKind kind, const char *format, ...) {
    // Formatted in a second buffer, since the arguments may include the old message.
    char message[sizeof error->message] = "";
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    memcpy(error->message, message, sizeof message);
    error->kind = kind;
}

void error_watch_memory(void) {
    errno = 0;
}

bool error_blame_memory(bool ok, Error *error) {
    return ok || (errno == ENOMEM && FAIL_NO_MEMORY(error));
}
