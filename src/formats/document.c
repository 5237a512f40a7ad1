#include "formats/document.h"

enum { MOST_BYTES_ON_A_TERMINAL = 1 << 20 };

bool document_plan(Document *document, const Export *export, Error *error) {
    const Format *format = document->format;
    if (export->shard.count > 0 && !(format->traits & HAS_PIXELS)) {
        return FAIL(error,
                    "--shard splits rows of pixels, and %s has none; write a .png or a .tif, or "
                    "use --window",
                    format->name);
    }
    if (!format_check_grid(format, export->source->grid, error) ||
        !export_check_window(export, error) || !format->forecast(export, &document->bytes, error)) {
        return false;
    }
    document->bytes *= (double)document->maze_count;
    return output_check_room(document->path, document->bytes, error) ||
           FAIL_AGAIN(error, "%s; write a part of it with --window%s", error->message,
                      format->traits & HAS_PIXELS ? " or --shard" : "");
}

static bool check_terminal(const Document *document, Error *error) {
    if (!output_is_terminal(document->output)) {
        return true;
    }
    if (document->format->traits & IS_BINARY) {
        return FAIL(error, "the %s format is not for a terminal; name a file with -o",
                    document->format->name);
    }
    return document->bytes <= MOST_BYTES_ON_A_TERMINAL ||
           FAIL(error,
                "this maze is %s of text, too much for a terminal; name a file with -o, or use "
                "--window",
                text_bytes(document->bytes).text);
}

static bool begin(Document *document, Error *error) {
    document->output =
        (document->open_output ? document->open_output : output_open)(document->path, error);
    if (!document->output || !check_terminal(document, error)) {
        return false;
    }
    if (document->maze_count > 1) {
        document->booklet = booklet_open(document->output, document->maze_count, error);
        return document->booklet != NULL;
    }
    return true;
}

bool document_add(Document *document, const Export *export, Error *error) {
    error_watch_memory();
    const bool ok = (document->output || begin(document, error)) &&
                    (document->booklet ? booklet_add(document->booklet, export, error)
                                       : document->format->write(export, document->output, error));
    return error_blame_memory(ok, error);
}

bool document_close(Document *document, bool complete, Error *error) {
    if (document->booklet) {
        complete = booklet_close(document->booklet, complete, error);
    }
    if (document->output) {
        complete = output_close(document->output, complete, error);
    }
    document->booklet = NULL;
    document->output = NULL;
    return complete;
}

bool format_write(const Format *format, const Export *export, const char *path, Error *error) {
    Document document = {.format = format, .path = path, .maze_count = 1};
    return document_plan(&document, export, error) &&
           document_close(&document, document_add(&document, export, error), error);
}
