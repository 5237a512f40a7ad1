#include "formats/format.h"

#include "base/path.h"
#include "formats/unsupported.h"

#include <string.h>
#include <strings.h>

static const FormatReader readers[] = {
#define READ(name, recognise, read) {name, recognise, read},
#define WRITTEN(name, traits, forecast, write)
#include "formats/table.inc"
};

static const Format formats[] = {
#define READ(name, recognise, read)
#define WRITTEN(name, traits, forecast, write) {name, traits, forecast, write},
#include "formats/table.inc"
};

NameTable format_reader_names(void) {
    return NAME_TABLE(readers);
}

const FormatReader *format_reader_at(size_t index) {
    return &readers[index];
}

static bool reads_pictures(ReadFunction *read) {
    return read == png_picture_read || read == pixmap_picture_read || read == svg_picture_read;
}

// The bytes are kept for --style original, since the file may be a pipe, or be gone by then.
static bool read_picture(ReadFunction *read, Input *input, MazeFile *file, Error *error) {
    input_keep(input, MOST_PICTURE_FILE_BYTES);
    if (!read(input, file, error)) {
        return false;
    }
    size_t size = 0;
    char *bytes = input_rewind(input)
                      ? input_read_all(input, MOST_PICTURE_FILE_BYTES, &size, &(Error){0})
                      : NULL;
    file->picture_file = bytes ? picture_file_create(bytes, size) : NULL;
    return true;
}

static bool read_recognised(Input *input, MazeFile *file, Error *error) {
    for (size_t i = 0; i < COUNT_OF(readers); i++) {
        if (readers[i].recognise(input)) {
            ReadFunction *read = readers[i].read;
            return reads_pictures(read) ? read_picture(read, input, file, error)
                                        : read(input, file, error);
        }
    }
    return FAIL_AS(error, ERROR_NOT_A_MAZE,
                   "%s: this is binary data of an unknown kind; mazewalk reads text saved as UTF-8 "
                   "(not UTF-16), PNG, BMP, JPEG, GIF, WebP, PBM, PGM, SVG and .maze files",
                   input->name);
}

bool format_read_with(const char *path, ReadOptions options, Progress progress, MazeFile *file,
                      Error *error) {
    *file = (MazeFile){.options = options};
    Input input;
    error_watch_memory();
    if (!input_open(&input, path, error)) {
        return error_blame_memory(false, error);
    }
    input.progress = progress;
    const bool read = error_blame_memory(read_recognised(&input, file, error), error);
    // Unsupported kinds of file are looked for only after a failure, so that a maze whose title
    // resembles one of their signatures is still read.
    if (!read && error->kind != ERROR_NO_MEMORY) {
        unsupported_explain(&input, error);
    }
    // A reader cannot tell a cancelled input from one that has ended, so its result may be wrong.
    const bool ok = input.stopped ? FAIL_STOPPED(error) : read;
    input_close(&input);
    if (!ok) {
        maze_file_destroy(file);
    }
    return ok;
}

NameTable format_names(void) {
    return NAME_TABLE(formats);
}

void format_append_endings(FormatTraits traits, char *buffer, size_t size) {
    for (size_t i = 0; i < COUNT_OF(formats); i++) {
        if (formats[i].traits & traits) {
            text_append(buffer, size, " .%s", formats[i].name);
        }
    }
}

static const char *short_spelling(const char *name) {
    return strcasecmp(name, "jpeg") == 0 ? "jpg" : strcasecmp(name, "tiff") == 0 ? "tif" : name;
}

const Format *format_for_output(const char *name, const char *path, Error *error) {
    name = !name && path_is_standard(path) ? "txt" : name;
    size_t index = 0;
    if (names_find(format_names(), name ? "format" : "ending",
                   short_spelling(name ? name : path_extension(path)), &index, error)) {
        return &formats[index];
    }
    if (!name) {
        FAIL(error, "%s: %s (or name one with --format)", path, error->message);
    }
    return NULL;
}

static bool check_shape(const Format *format, Shape shape, Error *error) {
    static const FormatTraits needs[NO_GRID + 1] = {
        [GRID_SQUARE] = 0, [GRID_HEX] = HOLDS_HEX, [NO_GRID] = HOLDS_SHAPES};
    const FormatTraits needed = needs[shape_is_lattice(shape) ? shape.tessellation->grid : NO_GRID];
    if ((format->traits & needed) == needed) {
        return true;
    }
    const char *name = shape.tessellation->name;
    const char *addition = shape.weave > 0     ? " with bridges"
                           : shape.storeys > 1 ? " with storeys"
                                               : "";
    FAIL(error, "%s %s maze%s has no %s form; with -o, it can be written as",
         strchr("aeiou", name[0]) ? "an" : "a", name, addition, format->name);
    format_append_endings(needed, error->message, sizeof error->message);
    return false;
}

bool format_check_export(const Format *format, Shape shape, const Export *export, Error *error) {
    return check_shape(format, shape, error) &&
           (!(format->traits & HAS_THICKNESS) ||
            dimensions_check(export->dimensions, shape, error));
}

bool format_check_flood(const Format *format, Error *error) {
    return format->traits & HAS_COLOURS ||
           FAIL(error, "--flood colours a picture, and %s has no colours; write a .png",
                format->name);
}
