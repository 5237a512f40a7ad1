#include "cli/writing.h"

#include "base/disk.h"
#include "base/path.h"
#include "cli/interrupt.h"
#include "cli/terminal.h"
#include "solve/flood.h"

#define LEAST_BYTES_ANNOUNCED 0x1p27

Export writing_export(const Options *options, const OpenMaze *maze) {
    return (Export){
        .source = maze ? maze->source : NULL,
        .title = maze ? maze->name : NULL,
        .window = options->window,
        .shard = options->shard,
        .threads = options->view.threads,
        .style = options->style,
        .page = options->page,
        .scale = options->scale,
        .dimensions = options->dimensions,
        .doors = options->no_doors ? DOORS_CLOSED
                 : options->doors  ? DOORS_OPEN
                                   : DOORS_USUAL,
        .theme = options->view.theme,
    };
}

static bool goes_to_terminal(const char *path) {
    return path_is_standard(path) && disk_is_terminal(stdout);
}

void writing_announce(const ExportFile *file) {
    const char *path = file->path;
    if (file->bytes >= LEAST_BYTES_ANNOUNCED && !goes_to_terminal(path)) {
        terminal_say("%s: expect about %s", path_is_standard(path) ? "standard output" : path,
                     text_bytes(file->bytes).text);
    }
}

bool writing_flood(const Options *options, Export *export, Error *error) {
    const Source *source = export->source;
    if (options->flood) {
        export->flood = flood_shades(source, terminal_progress("flooding"), error);
        terminal_progress_end();
    }
    return export->flood || !options->flood;
}

// A progress meter would be mixed up with text that is itself going to the terminal.
Progress writing_progress(const char *path) {
    return goes_to_terminal(path) ? NO_PROGRESS : terminal_progress("writing");
}

bool writing_add(ExportFile *file, Export export, Error *error) {
    file->open_output = interrupt_open_output;
    export.progress = writing_progress(file->path);
    const bool ok = export_file_add(file, &export, error);
    terminal_progress_end();
    return ok;
}
