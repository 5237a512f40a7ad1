// Tells the two kinds of text drawing from each other, and from text that is no maze.
#include "formats/text/ascii_text.h"

#include <string.h>

bool text_recognise(const Input *input) {
    return !memchr(input->head, 0, input->head_size);
}

// A maze file may have a few lines of title. A README may have a few lines that look like a maze.
static bool is_mostly_prose(const AsciiText *ascii, int64_t drawn_lines) {
    enum { CAPTION_ALLOWANCE = 12 };
    int64_t written_lines = 0;
    for (int64_t line = 0; line < ascii->line_count; line++) {
        written_lines += ascii->lines[line].length > 0;
    }
    const int64_t allowance = drawn_lines < 3 ? 1 : max_i64(drawn_lines, CAPTION_ALLOWANCE);
    return drawn_lines == 0 || written_lines - drawn_lines > allowance;
}

static bool read_ascii(const AsciiText *ascii, MazeFile *file, Error *error) {
    LineRange blocks = {0};
    LineRange posts = {0};
    const int64_t block_lines = block_drawing_find(ascii, &blocks);
    const int64_t post_lines = post_drawing_find(ascii, &posts);
    if (is_mostly_prose(ascii, max_i64(block_lines, post_lines))) {
        return FAIL_AS(
            error, ERROR_NOT_A_MAZE,
            "%s: %s; expected a drawing made of # or *, or of posts such as +--+ and o---o, "
            "JSON, or a Moving AI or micromouse file",
            ascii->name, ascii->line_count ? "no maze found in it" : "it is empty");
    }
    // A block drawing with walls of + also looks like rows of posts, each of which counts as two
    // lines. So that count is limited to the number of lines that the posts span.
    const bool has_posts = min_i64(post_lines, posts.last - posts.first + 1) > block_lines;
    return has_posts ? post_drawing_read(ascii, posts, file, error)
                     : block_drawing_read(ascii, blocks, file, error);
}

bool text_read(Input *input, MazeFile *file, Error *error) {
    return ascii_read(input, read_ascii, file, error);
}
