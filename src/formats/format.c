#include "formats/format.h"

#include "base/path.h"

#include <string.h>

RecogniseFunction archive_recognise, text_recognise;
ReadFunction archive_read, text_read;
WriteFunction archive_write, text_write, png_picture_write, tiff_picture_write, bmp_write,
    jpeg_write, svg_write, pdf_write, csv_write, obj_write;
ForecastFunction archive_forecast, text_forecast, png_picture_forecast, tiff_picture_forecast,
    bmp_forecast, jpeg_forecast, svg_forecast, booklet_forecast, csv_forecast, obj_forecast;

#define PIXELS .holds_hex = true, .is_picture = true, .has_pixels = true, .is_binary = true

enum { MOST_BYTES_ON_A_TERMINAL = 1 << 20 };

static const Format formats[] = {
    {"maze", archive_recognise, archive_read, archive_write, archive_forecast, .holds_hex = true,
     .is_binary = true},
    {"txt", text_recognise, text_read, text_write, text_forecast, .holds_hex = false},
    {"png", NULL, NULL, png_picture_write, png_picture_forecast, PIXELS},
    {"tif", NULL, NULL, tiff_picture_write, tiff_picture_forecast, PIXELS},
    {"bmp", NULL, NULL, bmp_write, bmp_forecast, PIXELS},
    {"jpg", NULL, NULL, jpeg_write, jpeg_forecast, PIXELS},
    {"svg", NULL, NULL, svg_write, svg_forecast, .holds_hex = true, .is_picture = true},
    {"pdf", NULL, NULL, pdf_write, booklet_forecast, .holds_hex = true, .is_picture = true,
     .is_binary = true},
    {"csv", NULL, NULL, csv_write, csv_forecast, .holds_hex = true},
    {"obj", NULL, NULL, obj_write, obj_forecast, .holds_hex = true},
};

bool export_visit_route(const Export *export, Rect area, RouteVisitor visitor, Error *error) {
    if (export->with_route && export->route) {
        route_visit(export->route, area, visitor);
        return true;
    }
    return !export->with_route || source_visit_route(export->source, area, visitor, error);
}

void maze_file_destroy(MazeFile *file) {
    maze_destroy(&file->maze);
    archive_close(file->archive);
    file->archive = NULL;
    ends_destroy(&file->ends);
}

NameTable format_names(void) {
    return NAME_TABLE(formats);
}

const Format *format_for_output(const char *name, const char *path, Error *error) {
    name = !name && strcmp(path, "-") == 0 ? "txt" : name;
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

static bool check_window(const Export *export, Error *error) {
    const Rect bounds = export->source->bounds;
    const Rect area = export_area(export);
    return rect_check_cell(bounds, (Cell){area.x, area.y}, "the first cell of --window,", error) &&
           rect_check_cell(bounds, (Cell){area.x + area.width - 1, area.y + area.height - 1},
                           "the last cell of --window,", error);
}

bool format_foresee(const Format *format, const Export *export, const char *path, double *bytes,
                    Error *error) {
    *bytes = 0;
    if (export->shard.count > 0 && !format->has_pixels) {
        return FAIL(error,
                    "--shard splits rows of pixels, and %s has none; write a .png or a .tif, or "
                    "use --window",
                    format->name);
    }
    if (!format_check_grid(format, export->source->grid, error) || !check_window(export, error) ||
        (format->forecast && !format->forecast(export, bytes, error))) {
        return false;
    }
    const double room = output_room(path);
    return *bytes <= room || FAIL(error,
                                  "%s: it would take about %s, and its disk has %s free; write a "
                                  "part of it with --window%s",
                                  path, text_bytes(*bytes).text, text_bytes(room).text,
                                  format->has_pixels ? " or --shard" : "");
}

static bool check_terminal(const Format *format, const Output *output, double bytes, Error *error) {
    if (output_is_terminal(output) && format->is_binary) {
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
