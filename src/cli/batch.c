#include "cli/batch.h"

#include "cli/terminal.h"
#include "formats/json_line.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

// A relative path is kept whole, so that a/maze.txt and b/maze.txt stay apart.
static const char *relative_name_of_file(const char *path) {
    if (path_is_standard(path)) {
        return "stdin";
    }
    return path_stays_inside(path) ? path : path_name(path);
}

static bool add_argument(Batch *batch, const char *argument, Error *error) {
    const bool folder = path_is_folder(argument);
    if (!(folder ? path_list_folder(&batch->paths, argument, error)
                 : path_list_add(&batch->paths, argument, error))) {
        return false;
    }
    BatchItem *items = realloc(batch->items, (batch->paths.count + 1) * sizeof *items);
    if (!items) {
        return FAIL_NO_MEMORY(error);
    }
    batch->items = items;
    for (; batch->count < batch->paths.count; batch->count++) {
        const char *path = batch->paths.paths[batch->count];
        const char *inside = path + strlen(argument);
        items[batch->count] = (BatchItem){
            path, folder ? inside + strspn(inside, disk_separators) : relative_name_of_file(path),
            folder};
    }
    return true;
}

bool batch_has_several(const Options *options, size_t count) {
    return count > 1 || (count == 1 && path_is_folder(options->arguments[0]));
}

bool batch_create(Batch *batch, const Options *options, size_t count, Error *error) {
    assert(count <= options->argument_count);
    *batch = (Batch){options, .several = batch_has_several(options, count)};
    if (count == 0) {
        batch->items = calloc(1, sizeof *batch->items);
        batch->count = 1;
        return batch->items || FAIL_NO_MEMORY(error);
    }
    for (size_t i = 0; i < count; i++) {
        if (!add_argument(batch, options->arguments[i], error)) {
            return false;
        }
    }
    return true;
}

void batch_destroy(Batch *batch) {
    free(batch->items);
    path_list_destroy(&batch->paths);
}

Progress batch_progress(const Batch *batch, const char *activity) {
    return batch->several ? NO_PROGRESS : terminal_progress(activity);
}

bool batch_open(const Batch *batch, const BatchItem *item, OpenMaze *maze, Error *error) {
    return batch->several ? command_open_quietly(batch->options, item->argument, item->from_folder,
                                                 NO_PROGRESS, maze, error)
                          : command_open_maze(batch->options, item->argument, maze, error);
}

void batch_begin_report(const Batch *batch, const BatchItem *item, const OpenMaze *maze) {
    terminal_progress_end();
    if (batch->several && maze->source) {
        command_print_notes(batch->options, item->argument, maze);
    }
}

static void report_failure(const Batch *batch, const BatchItem *item, const Error *cause) {
    if (batch->options->json && item->argument) {
        Error error;
        const JsonLine json = json_begin();
        json_text(json, "source", item->argument);
        json_text(json, "error", cause->message);
        json_end(json, "-", &error);
    }
    terminal_say("%s", cause->message);
}

void batch_end_report(Batch *batch, const BatchItem *item, Status status, const Error *cause) {
    if (status == STATUS_FAILED && item->from_folder && cause->kind == ERROR_NOT_A_MAZE) {
        batch->skipped++;
        return;
    }
    if (status == STATUS_FAILED) {
        report_failure(batch, item, cause);
    }
    batch->worst = status > batch->worst ? status : batch->worst;
}

Status batch_conclude(const Batch *batch) {
    if (batch->skipped > 0) {
        terminal_say("skipped %zu %s no maze", batch->skipped,
                     batch->skipped == 1 ? "file that holds" : "files that hold");
    }
    if (batch->skipped == batch->count) {
        terminal_say("%s: no mazes found in this folder", batch->options->arguments[0]);
        return STATUS_FAILED;
    }
    return batch->worst;
}
