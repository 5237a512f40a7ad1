// How the program and its page, in ports/web/page, reach each other.
#pragma once

#include <emscripten/em_macros.h>

// The page calls a function web_NAME as call('NAME').
#define FOR_PAGE(declaration)                                                                      \
    declaration;                                                                                   \
    EMSCRIPTEN_KEEPALIVE declaration

// Something has happened, or needs doing.
void page_tell(const char *topic, const char *text);

// How things stand. The page takes notice only of a change.
void page_show(const char *topic, const char *text);
