#include "formats/export_title.h"

#include "base/path.h"

#include <inttypes.h>
#include <string.h>

static bool is_noncharacter(uint32_t character) {
    return (character & 0xFFFE) == 0xFFFE || (character >= 0xFDD0 && character <= 0xFDEF);
}

void title_replace_noncharacters(char *text) {
    const char *end = text + strlen(text);
    for (const char *cursor = text; cursor < end;) {
        char *first = text + (cursor - text);
        if (is_noncharacter(text_take_character(&cursor, end))) {
            memset(first, '?', (size_t)(cursor - first));
        }
    }
}

ExportTitle export_title(const Export *export) {
    enum { ROOM_FOR_THE_WINDOW = 100 };
    ExportTitle title;
    const bool named = export->title && !path_is_standard(export->title);
    text_clean(title.text, sizeof title.text - ROOM_FOR_THE_WINDOW,
               named ? path_name(export->title) : "maze", false);
    title_replace_noncharacters(title.text);
    const Rect area = export_area(export);
    if (!rect_equal(area, export->source->bounds)) {
        text_append(title.text, sizeof title.text,
                    ", window %" PRId64 ",%" PRId64 ",%" PRId64 "x%" PRId64, area.x, area.y,
                    area.width, area.height);
    }
    return title;
}
