#include "cli/writing.h"

#include "cli/interrupt.h"
#include "cli/terminal.h"
#include "solve/flood.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define LEAST_BYTES_ANNOUNCED 0x1p27

Export writing_export(const Options *options, const OpenMaze *maze, bool with_route) {
    return (Export){
        .source = maze->source,
        .title = maze->name,
        .window = options->window,
        .shard = options->shard,
        .with_route = with_route,
        .threads = options->view.threads,
        .style = options->style,
        .paper = options->paper,
        .scale = options->scale,
    };
}

static bool goes_to_terminal(const char *path) {
    return strcmp(path, "-") == 0 && isatty(STDOUT_FILENO);
}

bool writing_announce(const Format *format, const Export *export, const char *path, Error *error) {
    double bytes = 0;
    if (!format_foresee(format, export, path, &bytes, error)) {
        return false;
    }
    if (bytes >= LEAST_BYTES_ANNOUNCED && !goes_to_terminal(path)) {
        terminal_say("%s: expect about %s", strcmp(path, "-") == 0 ? "standard output" : path,
                     text_bytes(bytes).text);
    }
    return true;
}

// Text on its way to the terminal shows its own progress.
Progress writing_progress(const char *path) {
    return goes_to_terminal(path) ? NO_PROGRESS : terminal_progress("writing");
}

bool writing_begin(const Options *options, Export *export, const char *path, Error *error) {
    const Source *source = export->source;
    if (options->flood) {
        export->flood =
            flood_shades(source->whole, source->ends.start, terminal_progress("flooding"), error);
        terminal_progress_end();
    }
    export->progress = writing_progress(path);
    return export->flood || !options->flood;
}

void writing_end(Export *export) {
    terminal_progress_end();
    free((void *)export->flood);
    export->flood = NULL;
}

bool writing_save(const Options *options, const Format *format, Export export, const char *path,
                  Error *error) {
    bool ok = writing_begin(options, &export, path, error);
    interrupt_defer(path);
    ok = ok && format_write(format, &export, path, error);
    writing_end(&export);
    interrupt_resume(path);
    return ok;
}
