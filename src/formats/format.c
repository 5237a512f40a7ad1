#include "formats/format.h"

#include "base/path.h"

#include <string.h>

RecogniseFunction text_recognise, png_recognise, bmp_recognise, jpeg_recognise, gif_recognise;
ReadFunction text_read, png_picture_read, stb_picture_read;
WriteFunction text_write, png_picture_write;

static const Format formats[] = {
    {"txt", text_recognise, text_read, text_write, .holds_hex = false},
    {"png", png_recognise, png_picture_read, png_picture_write, .holds_hex = true,
     .is_picture = true},
    {"bmp", bmp_recognise, stb_picture_read, .holds_hex = true, .is_picture = true},
    {"jpg", jpeg_recognise, stb_picture_read, .holds_hex = true, .is_picture = true},
    {"gif", gif_recognise, stb_picture_read, .holds_hex = true, .is_picture = true},
};

void maze_file_destroy(MazeFile *file) {
    maze_destroy(&file->maze);
    ends_destroy(&file->ends);
}

NameTable format_names(void) {
    return NAME_TABLE(formats);
}

const Format *format_for_output(const char *name, const char *path, Error *error) {
    if (!name && strcmp(path, "-") == 0) {
        return &formats[0];
    }
    size_t index = 0;
    if (names_find(format_names(), name ? "format" : "ending", name ? name : path_ending(path),
                   &index, error)) {
        return &formats[index];
    }
    if (!name) {
        FAIL(error, "%s: %s (or name one with --format)", path, error->message);
    }
    return NULL;
}

bool format_check_grid(const Format *format, Grid grid, Error *error) {
    if (grid != GRID_HEX || format->holds_hex) {
        return true;
    }
    FAIL(error, "a hex maze has no %s form; with -o, it can be written as", format->name);
    for (size_t i = 0; i < COUNT_OF(formats); i++) {
        if (formats[i].holds_hex) {
            text_append(error->message, sizeof error->message, " .%s", formats[i].name);
        }
    }
    return false;
}

static bool read_recognised(Input *input, MazeFile *file, Error *error) {
    for (size_t i = 0; i < COUNT_OF(formats); i++) {
        if (formats[i].recognise && formats[i].recognise(input)) {
            return formats[i].read(input, file, error);
        }
    }
    return FAIL_AS(error, ERROR_NOT_A_MAZE,
                   "%s: this is binary data or UTF-16; mazewalk reads text drawings saved as UTF-8",
                   input->name);
}

bool format_read(const char *path, MazeFile *file, Error *error) {
    *file = (MazeFile){0};
    Input input;
    if (!input_open(&input, path, error)) {
        return false;
    }
    const bool ok = read_recognised(&input, file, error);
    input_close(&input);
    if (!ok) {
        maze_file_destroy(file);
    }
    return ok;
}

bool format_write(const Format *format, const Export *export, const char *path, Error *error) {
    if (!format_check_grid(format, export->source->grid, error)) {
        return false;
    }
    Output *output = output_open(path, error);
    return output && output_close(output, format->write(export, output, error), error);
}
