#include "formats/pdf/page_title.h"

#include "formats/export_title.h"

#include <inttypes.h>
#include <string.h>
#include <utf8proc.h>

// Some systems write an accent as a character of its own, and the font draws it in the right place
// only when it is composed with its letter. Tabs and line breaks become spaces.
static void compose(char *text, size_t size) {
    const utf8proc_option_t options = UTF8PROC_STABLE | UTF8PROC_COMPOSE | UTF8PROC_STRIPCC;
    int32_t characters[sizeof(PageTitle) + 1];
    const ptrdiff_t count = utf8proc_decompose((const uint8_t *)text, (ptrdiff_t)strlen(text),
                                               characters, sizeof(PageTitle), options);
    assert(count >= 0 && (size_t)count <= sizeof(PageTitle));
    utf8proc_reencode(characters, count, options);
    text_clean(text, size, (const char *)characters, false);
}

PageTitle page_title(const char *pattern, uint64_t number) {
    PageTitle numbered = {""};
    for (const char *mark = NULL; (mark = strstr(pattern, NUMBER_MARK));
         pattern = mark + strlen(NUMBER_MARK)) {
        // With a precision of 0, printf writes no digit for 0.
        text_append(numbered.text, sizeof numbered.text, "%.*s%.0" PRIu64, (int)(mark - pattern),
                    pattern, number);
    }
    text_append(numbered.text, sizeof numbered.text, "%s", pattern);
    PageTitle title;
    text_clean(title.text, sizeof title.text, numbered.text, true);
    compose(title.text, sizeof title.text);
    title_replace_noncharacters(title.text);
    return title;
}
