#include "cli/file_guard.h"

#include "base/path.h"
#include "formats/format.h"

#include <search.h>
#include <stdlib.h>
#include <string.h>

typedef enum { USE_INPUT, USE_POSSIBLE_MAZE, USE_OUTPUT } Use;

// A file that is already open or on the disk is known by its `entry`. An output may not exist yet,
// and becomes a new file when it is written, so it is known by its real `path`.
typedef struct {
    DiskEntry entry;
    const char *path;
    Use use;
    const char *noun; // for an input
} KnownFile;

static int compare_files(const void *first, const void *second) {
    const KnownFile *a = first;
    const KnownFile *b = second;
    if (a->entry.volume != b->entry.volume) {
        return a->entry.volume < b->entry.volume ? -1 : 1;
    }
    if (a->entry.number != b->entry.number) {
        return a->entry.number < b->entry.number ? -1 : 1;
    }
    return strcmp(a->path, b->path);
}

static const KnownFile *find(FileGuard *guard, KnownFile file) {
    KnownFile **found = tfind(&file, &guard->files, compare_files);
    return found ? *found : NULL;
}

// The first use of a file is the one that is remembered.
static bool remember(FileGuard *guard, KnownFile file, Error *error) {
    if (find(guard, file)) {
        return true;
    }
    const size_t path_size = strlen(file.path) + 1;
    KnownFile *copy = malloc(sizeof *copy + path_size);
    if (copy) {
        *copy = file;
        copy->path = memcpy(copy + 1, file.path, path_size);
    }
    if (!copy || !tsearch(copy, &guard->files, compare_files)) {
        free(copy);
        return FAIL_NO_MEMORY(error);
    }
    return true;
}

static bool add_input(FileGuard *guard, const char *path, Use use, const char *noun, Error *error) {
    const DiskEntry entry =
        path_is_standard(path) ? disk_look_up_stream(stdin) : disk_look_up(path);
    return entry.kind != ENTRY_FILE || remember(guard, (KnownFile){entry, "", use, noun}, error);
}

bool file_guard_add_input(FileGuard *guard, const char *path, const char *noun, Error *error) {
    return add_input(guard, path, USE_INPUT, noun, error);
}

bool file_guard_add_possible_maze(FileGuard *guard, const char *path, Error *error) {
    return add_input(guard, path, USE_POSSIBLE_MAZE, "the maze", error);
}

static bool holds_a_maze(const char *path) {
    MazeFile file;
    Error error;
    if (!format_read_with(path, (ReadOptions){.is_from_folder = true}, NO_PROGRESS, &file,
                          &error)) {
        return error.kind != ERROR_NOT_A_MAZE;
    }
    maze_file_destroy(&file);
    return true;
}

static bool same_entry(DiskEntry a, DiskEntry b) {
    return a.kind == b.kind && a.volume == b.volume && a.number == b.number;
}

bool file_guard_claim(FileGuard *guard, const char *path, Error *error) {
    const bool standard = path_is_standard(path);
    const char *name = standard ? "standard output" : path;
    const DiskEntry standard_output = disk_look_up_stream(stdout);
    const DiskEntry entry = standard ? standard_output : disk_look_up(path);
    const bool is_file = entry.kind == ENTRY_FILE;

    const KnownFile *input = is_file ? find(guard, (KnownFile){entry, .path = ""}) : NULL;
    if (input && (input->use == USE_INPUT ||
                  (input->use == USE_POSSIBLE_MAZE && !standard && holds_a_maze(path)))) {
        return FAIL(error, "%s: that is %s being read; write to another file", name, input->noun);
    }
    char real[2 * LONGEST_PATH] = "-";
    if (!standard && !(is_file && same_entry(entry, standard_output))) {
        path_canonical(path, real, sizeof real);
    }
    const KnownFile output = {.path = real, .use = USE_OUTPUT};
    return find(guard, output)
               ? FAIL(error, "%s: two outputs would go there; name another file", name)
               : remember(guard, output, error);
}

void file_guard_destroy(FileGuard *guard) {
    while (guard->files) {
        KnownFile *file = *(KnownFile **)guard->files;
        tdelete(file, &guard->files, compare_files);
        free(file);
    }
}
