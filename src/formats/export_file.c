#include "formats/export_file.h"

#include "formats/original/original.h"

#include <assert.h>

enum { MOST_BYTES_ON_A_TERMINAL = 1 << 20 };

bool export_file_prepare(ExportFile *file, const Export *export, Error *error) {
    assert(file->maze_count == 1 || file->format->traits & HAS_PAGES);
    const Format *format = original_format_for(file->format, export, error);
    if (!format) {
        return false;
    }
    if (export->shard.count > 0 && !(format->traits & HAS_PIXELS)) {
        return FAIL(error,
                    "--shard splits rows of pixels, and %s has none; write a .png or a .tif, or "
                    "use --window",
                    format->name);
    }
    if (!format_check_export(format, export->source->plan->shape, export, error) ||
        !export_check_window(export, error) || !format->forecast(export, &file->bytes, error)) {
        return false;
    }
    file->bytes *= (double)file->maze_count;
    return file->output || output_check_space(file->path, file->bytes, error) ||
           FAIL_AGAIN(error, "%s; write a part of it with --window%s", error->message,
                      format->traits & HAS_PIXELS ? " or --shard" : "");
}

static bool check_terminal(const ExportFile *file, Error *error) {
    if (!output_is_terminal(file->output)) {
        return true;
    }
    if (file->format->traits & IS_BINARY) {
        return FAIL(error, "the %s format is not for a terminal; name a file with -o",
                    file->format->name);
    }
    return file->bytes <= MOST_BYTES_ON_A_TERMINAL ||
           FAIL(error,
                "this maze is %s of text, too much for a terminal; name a file with -o, or use "
                "--window",
                text_bytes(file->bytes).text);
}

static bool begin(ExportFile *file, Error *error) {
    file->output = (file->open_output ? file->open_output : output_open)(file->path, error);
    if (!file->output || !check_terminal(file, error)) {
        return false;
    }
    if (file->maze_count > 1) {
        file->pdf = pdf_document_open(file->output, file->maze_count, error);
        return file->pdf != NULL;
    }
    return true;
}

bool export_file_add(ExportFile *file, const Export *export, Error *error) {
    error_watch_memory();
    const Format *format = original_format_for(file->format, export, error);
    const bool ok = format && (file->output || begin(file, error)) &&
                    (file->pdf ? pdf_document_add(file->pdf, export, error)
                               : format->write(export, file->output, error));
    return error_blame_memory(ok, error);
}

bool export_file_close(ExportFile *file, bool complete, Error *error) {
    if (file->pdf) {
        complete = pdf_document_close(file->pdf, complete, error);
    }
    if (file->output) {
        complete = output_close(file->output, complete, error);
    }
    file->pdf = NULL;
    file->output = NULL;
    return complete;
}

bool format_write(const Format *format, const Export *export, const char *path, Error *error) {
    ExportFile file = {.format = format, .path = path, .maze_count = 1};
    return export_file_prepare(&file, export, error) &&
           export_file_close(&file, export_file_add(&file, export, error), error);
}
