// Reads a maze from an SVG, by way of a picture of it.
#include "formats/format.h"

#include <ctype.h>
#include <string.h>

// The input's first bytes as a string, past any byte-order mark and blanks.
static const char *head_text(const Input *input, char text[sizeof input->head + 1]) {
    memcpy(text, input->head, input->head_size);
    text[input->head_size] = '\0';
    const char *cursor = text;
    text_take(&cursor, TEXT_BYTE_ORDER_MARK);
    return cursor + strspn(cursor, " \t\r\n");
}

// The first element must be `svg`. Only declarations and comments may come before it.
bool svg_recognise(const Input *input) {
    char text[sizeof input->head + 1];
    const char *tag = head_text(input, text);
    while (tag && tag[0] == '<' && (tag[1] == '?' || tag[1] == '!')) {
        const char *end = text_take(&tag, "<!--") ? strstr(tag, "-->") : tag + 1;
        tag = end ? strchr(end, '<') : NULL;
    }
    return tag && text_take(&tag, "<svg") && (isspace((uint8_t)*tag) || *tag == '>');
}

bool svg_picture_read(Input *input, MazeFile *file, Error *error) {
    char text[sizeof input->head + 1];
    if (file->options.is_from_folder &&
        strstr(head_text(input, text), "<rect id=\"paper\" fill=\"#ffffff\"")) {
        return FAIL_AS(error, ERROR_NOT_A_MAZE, "%s: this is a drawing that mazewalk made",
                       input->name);
    }
    return pixmap_picture_read(input, file, error);
}
