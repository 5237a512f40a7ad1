#include "formats/format.h"

#include "base/path.h"

#include <string.h>

RecogniseFunction text_recognise;
ReadFunction text_read;
WriteFunction text_write, png_picture_write, svg_write, pdf_write, csv_write, obj_write;

static const Format formats[] = {
    {"txt", text_recognise, text_read, text_write, .holds_hex = false},
    {"png", .write = png_picture_write, .holds_hex = true, .is_picture = true},
    {"svg", .write = svg_write, .holds_hex = true, .is_picture = true},
    {"pdf", .write = pdf_write, .holds_hex = true, .is_picture = true},
    {"csv", .write = csv_write, .holds_hex = true},
    {"obj", .write = obj_write, .holds_hex = true},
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
