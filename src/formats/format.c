#include "formats/format.h"

#include "base/path.h"

#include <string.h>
#include <strings.h>

RecogniseFunction archive_recognise, png_recognise, bmp_recognise, jpeg_recognise, gif_recognise,
    json_stream_recognise, movingai_recognise, micromouse_binary_recognise,
    micromouse_numbers_recognise, text_recognise;
ReadFunction archive_read, png_picture_read, stb_picture_read, json_read, movingai_read,
    micromouse_binary_read, micromouse_numbers_read, text_read;
WriteFunction archive_write, png_picture_write, tiff_picture_write, bmp_write, jpeg_write,
    svg_write, pdf_write, csv_write, obj_write, own_json_write, labyrinth_write, movingai_write,
    micromouse_binary_write, micromouse_numbers_write, text_write;
ForecastFunction archive_forecast, png_picture_forecast, tiff_picture_forecast, bmp_forecast,
    jpeg_forecast, svg_forecast, booklet_forecast, csv_forecast, obj_forecast, own_json_forecast,
    labyrinth_forecast, movingai_forecast, micromouse_binary_forecast, micromouse_numbers_forecast,
    text_forecast;

#define PIXELS (HOLDS_HEX | HAS_COLOURS | HAS_PIXELS | IS_BINARY)

enum { MOST_BYTES_ON_A_TERMINAL = 1 << 20, ONLY_READ = 1 };

// Readers are tried in this order. The ONLY_READ come first, and drawings last, since they would
// take any text.
static const Format formats[] = {
    {"gif", PIXELS, NULL, NULL, gif_recognise, stb_picture_read},
    {"maze", HOLDS_HEX | IS_BINARY, archive_forecast, archive_write, archive_recognise,
     archive_read},
    {"png", PIXELS, png_picture_forecast, png_picture_write, png_recognise, png_picture_read},
    {"tif", PIXELS, tiff_picture_forecast, tiff_picture_write, NULL, NULL},
    {"bmp", PIXELS, bmp_forecast, bmp_write, bmp_recognise, stb_picture_read},
    {"jpg", PIXELS, jpeg_forecast, jpeg_write, jpeg_recognise, stb_picture_read},
    {"svg", HOLDS_HEX | HAS_COLOURS, svg_forecast, svg_write, NULL, NULL},
    {"pdf", HOLDS_HEX | HAS_COLOURS | IS_BINARY, booklet_forecast, pdf_write, NULL, NULL},
    {"csv", HOLDS_HEX, csv_forecast, csv_write, NULL, NULL},
    {"obj", HOLDS_HEX, obj_forecast, obj_write, NULL, NULL},
    {"json", HOLDS_HEX, own_json_forecast, own_json_write, json_stream_recognise, json_read},
    {"labyrinth", HOLDS_HEX, labyrinth_forecast, labyrinth_write, json_stream_recognise, json_read},
    {"map", 0, movingai_forecast, movingai_write, movingai_recognise, movingai_read},
    {"maz", IS_BINARY, micromouse_binary_forecast, micromouse_binary_write,
     micromouse_binary_recognise, micromouse_binary_read},
    {"num", 0, micromouse_numbers_forecast, micromouse_numbers_write, micromouse_numbers_recognise,
     micromouse_numbers_read},
    {"txt", 0, text_forecast, text_write, text_recognise, text_read},
};

void maze_file_destroy(MazeFile *file) {
    maze_destroy(&file->maze);
    archive_close(file->archive);
    file->archive = NULL;
    ends_destroy(&file->ends);
}

NameTable format_names(void) {
    return NAME_TABLE(formats);
}

NameTable format_output_names(void) {
    return (NameTable){&formats[ONLY_READ], COUNT_OF(formats) - ONLY_READ, sizeof formats[0]};
}

const Format *format_at(size_t index) {
    return &formats[index];
}

static const char *short_spelling(const char *name) {
    return strcasecmp(name, "jpeg") == 0 ? "jpg" : strcasecmp(name, "tiff") == 0 ? "tif" : name;
}

const Format *format_for_output(const char *name, const char *path, Error *error) {
    name = !name && strcmp(path, "-") == 0 ? "txt" : name;
    size_t index = 0;
    if (names_find(format_output_names(), name ? "format" : "ending",
                   short_spelling(name ? name : path_ending(path)), &index, error)) {
        return &formats[ONLY_READ + index];
    }
    if (!name) {
        FAIL(error, "%s: %s (or name one with --format)", path, error->message);
    }
    return NULL;
}

bool format_check_grid(const Format *format, Grid grid, Error *error) {
    if (grid != GRID_HEX || format->traits & HOLDS_HEX) {
        return true;
    }
    FAIL(error, "a hex maze has no %s form; with -o, it can be written as", format->name);
    for (size_t i = 0; i < COUNT_OF(formats); i++) {
        if (formats[i].traits & HOLDS_HEX && formats[i].write) {
            text_append(error->message, sizeof error->message, " .%s", formats[i].name);
        }
    }
    return false;
}

static bool read_recognised(Input *input, MazeFile *file, Error *error) {
    for (size_t i = 0; i < COUNT_OF(formats); i++) {
        const Format *format = &formats[i];
        if (format->recognise && format->recognise(input)) {
            return format->read(input, file, error);
        }
    }
    return FAIL_AS(error, ERROR_NOT_A_MAZE,
                   "%s: this is binary data or UTF-16; mazewalk reads text saved as UTF-8, PNG, "
                   "BMP, JPEG, GIF and .maze files",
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

bool format_foresee(const Format *format, const Export *export, const char *path, double *bytes,
                    Error *error) {
    *bytes = 0;
    if (export->shard.count > 0 && !(format->traits & HAS_PIXELS)) {
        return FAIL(error,
                    "--shard splits rows of pixels, and %s has none; write a .png or a .tif, or "
                    "use --window",
                    format->name);
    }
    if (!format_check_grid(format, export->source->grid, error) ||
        !export_check_window(export, error) || !format->forecast(export, bytes, error)) {
        return false;
    }
    return output_check_room(path, *bytes, error) ||
           FAIL(error, "%s; write a part of it with --window%s", error->message,
                format->traits & HAS_PIXELS ? " or --shard" : "");
}

static bool check_terminal(const Format *format, const Output *output, double bytes, Error *error) {
    if (output_is_terminal(output) && format->traits & IS_BINARY) {
        return FAIL(error, "the %s format is not for a terminal; name a file with -o",
                    format->name);
    }
    return !output_is_terminal(output) || bytes <= MOST_BYTES_ON_A_TERMINAL ||
           FAIL(error,
                "this maze is %s of text, too much for a terminal; name a file with -o, or use "
                "--window",
                text_bytes(bytes).text);
}

bool format_write(const Format *format, const Export *export, const char *path, Error *error) {
    double bytes = 0;
    Output *output =
        format_foresee(format, export, path, &bytes, error) ? output_open(path, error) : NULL;
    return output && output_close(output,
                                  check_terminal(format, output, bytes, error) &&
                                      format->write(export, output, error),
                                  error);
}
