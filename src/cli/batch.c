#include "cli/batch.h"

#include "base/memory.h"
#include "cli/terminal.h"
#include "formats/json_line.h"

#include <stdlib.h>
#include <string.h>

// A relative path is kept whole, so that a/maze.txt and b/maze.txt stay apart.
static const char *relative_name_of_file(const char *path) {
    if (strcmp(path, "-") == 0) {
        return "stdin";
    }
    return path[0] == '/' || strstr(path, "../") ? path_name(path) : path;
}

static bool add_argument(Batch *batch, const char *argument, Error *error) {
    const bool folder = path_is_folder(argument);
    batch->several |= folder;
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
        items[batch->count] =
            (BatchItem){path, folder ? inside + strspn(inside, "/") : relative_name_of_file(path),
                        folder, false};
    }
    return true;
}

static int compare_names(const void *first, const void *second) {
    const BatchItem *a = *(BatchItem *const *)first;
    const BatchItem *b = *(BatchItem *const *)second;
    const int order = strcmp(a->relative_name, b->relative_name);
    return order ? order : (a > b) - (a < b);
}

static bool find_shared_names(Batch *batch, Error *error) {
    BatchItem **sorted = memory_zeroed(batch->count, sizeof(BatchItem *));
    if (!sorted) {
        return FAIL_NO_MEMORY(error);
    }
    for (size_t i = 0; i < batch->count; i++) {
        sorted[i] = &batch->items[i];
    }
    qsort(sorted, batch->count, sizeof(BatchItem *), compare_names);
    for (size_t i = 1; i < batch->count; i++) {
        sorted[i]->shares_name =
            strcmp(sorted[i]->relative_name, sorted[i - 1]->relative_name) == 0;
    }
    free(sorted);
    return true;
}

bool batch_create(Batch *batch, char *const *arguments, size_t count, Error *error) {
    *batch = (Batch){.several = count > 1};
    if (count == 0) {
        batch->items = calloc(1, sizeof *batch->items);
        batch->count = 1;
        return batch->items || FAIL_NO_MEMORY(error);
    }
    for (size_t i = 0; i < count; i++) {
        if (!add_argument(batch, arguments[i], error)) {
            return false;
        }
    }
    return find_shared_names(batch, error);
}

void batch_destroy(Batch *batch) {
    free(batch->items);
    path_list_destroy(&batch->paths);
}

Progress batch_progress(const Batch *batch, const char *activity) {
    return batch->several ? NO_PROGRESS : terminal_progress(activity);
}

Status batch_report_failure(const Options *options, const BatchItem *item, const Error *cause,
                            size_t *skipped) {
    if (item->from_folder && cause->kind == ERROR_NOT_A_MAZE) {
        ++*skipped;
        return STATUS_DONE;
    }
    if (options->json && item->argument) {
        Error error;
        const JsonLine json = json_begin();
        json_text(json, "source", item->argument);
        json_text(json, "error", cause->message);
        json_end(json, "-", &error);
    }
    return command_status(false, cause);
}

Status batch_conclude(const Batch *batch, const Options *options, size_t skipped, Status worst) {
    if (skipped > 0) {
        terminal_say("skipped %zu %s no maze", skipped,
                     skipped == 1 ? "file that holds" : "files that hold");
    }
    if (skipped == batch->count) {
        terminal_say("%s: no mazes found in this folder", options->arguments[0]);
        return STATUS_FAILED;
    }
    return worst;
}
