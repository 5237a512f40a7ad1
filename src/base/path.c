#include "base/path.h"

#include "base/memory.h"
#include "base/random.h"

#include <dirent.h>
#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool is_separator(char character) {
    return character && strchr(disk_separators, character);
}

bool path_is_standard(const char *path) {
    return strcmp(path, "-") == 0;
}

bool path_exists(const char *path) {
    return disk_look_up(path).kind != ENTRY_MISSING;
}

bool path_is_folder(const char *path) {
    return disk_look_up(path).kind == ENTRY_FOLDER;
}

bool path_same_file(const char *a, const char *b) {
    const DiskEntry first = disk_look_up(a);
    const DiskEntry second = disk_look_up(b);
    return first.kind == ENTRY_FILE && second.kind == ENTRY_FILE && first.volume == second.volume &&
           first.number == second.number;
}

bool path_stays_inside(const char *path) {
    for (const char *dots = strstr(path, ".."); dots; dots = strstr(dots + 1, "..")) {
        if (is_separator(dots[2])) {
            return false;
        }
    }
    return !disk_is_rooted(path);
}

const char *path_name(const char *path) {
    const char *name = path + strlen(path);
    while (name > path && !is_separator(name[-1])) {
        name--;
    }
    return name;
}

const char *path_extension(const char *path) {
    const char *dot = strrchr(path_name(path), '.');
    return dot ? dot + 1 : "";
}

void path_canonical(const char *path, char *buffer, size_t size) {
    const char *name = path_name(path);
    char folder[LONGEST_PATH];
    char real[LONGEST_PATH];
    snprintf(folder, sizeof folder, "%.*s.", (int)(name - path), path);
    if (disk_resolve(path, real)) {
        snprintf(buffer, size, "%s", real);
    } else if (disk_resolve(folder, real)) {
        snprintf(buffer, size, "%s/%s", real, name);
    } else {
        snprintf(buffer, size, "%s", path);
    }
    disk_normalise(buffer);
}

// Another thread or process may make it at the same moment, so only the outcome counts.
static bool make_folder(const char *folder, Error *error) {
    const int cause = disk_make_folder(folder) ? 0 : errno;
    return path_is_folder(folder) ||
           FAIL(error, "%s: cannot make this folder: %s", folder, strerror(cause));
}

bool path_make_parents(const char *path, Error *error) {
    // Start at the deepest folder that exists: a network path's server cannot be looked up or made.
    char folder[LONGEST_PATH];
    const int whole = (int)(path_name(path) - path);
    int length = whole;
    for (; length > 0; length--) {
        snprintf(folder, sizeof folder, "%.*s", length, path);
        if (is_separator(path[length - 1]) && path_is_folder(folder)) {
            break;
        }
    }
    for (; length < whole; length++) {
        snprintf(folder, sizeof folder, "%.*s", length, path);
        if (is_separator(path[length]) && !make_folder(folder, error)) {
            return false;
        }
    }
    return true;
}

void path_temporary(const char *neighbour, char path[LONGEST_PATH]) {
    enum { NAME_SIZE = 32 };
    char buffer[LONGEST_PATH];
    const char *place = neighbour ? neighbour : disk_temporary_folder(buffer);
    snprintf(path, LONGEST_PATH, "%.*s.mazewalk-%" PRIu64 ".tmp",
             (int)min_i64(path_name(place) - place, LONGEST_PATH - NAME_SIZE), place,
             random_fresh_seed());
}

bool path_rename(const char *from, const char *to, Error *error) {
    return disk_move(from, to) ||
           FAIL(error, "%s: cannot rename it to %s: %s", from, to, strerror(errno));
}

void path_remove(const char *path) {
    remove(path);
}

bool path_list_add(PathList *list, const char *path, Error *error) {
    if (!RESERVE(list->paths, list->count, list->capacity)) {
        return FAIL_NO_MEMORY(error);
    }
    char *copy = strdup(path);
    if (!copy) {
        return FAIL_NO_MEMORY(error);
    }
    list->paths[list->count++] = copy;
    return true;
}

void path_list_destroy(PathList *list) {
    for (size_t i = 0; i < list->count; i++) {
        free(list->paths[i]);
    }
    free(list->paths);
    *list = (PathList){0};
}

static bool add_entries(const char *folder, PathList *files, PathList *folders, Error *error) {
    DIR *entries = opendir(folder);
    if (!entries) {
        return FAIL(error, "%s: cannot read this folder: %s", folder, strerror(errno));
    }
    const char *separator = is_separator(folder[strlen(folder) - 1]) ? "" : "/";
    bool ok = true;
    for (const struct dirent *entry = readdir(entries); ok && entry; entry = readdir(entries)) {
        char path[LONGEST_PATH];
        snprintf(path, sizeof path, "%s%s%s", folder, separator, entry->d_name);
        const EntryKind kind = entry->d_name[0] == '.' ? ENTRY_MISSING : disk_look_up(path).kind;
        // Links to folders are not followed: they may form a loop.
        if (kind == ENTRY_FOLDER && !disk_is_link(path)) {
            ok = path_list_add(folders, path, error);
        } else if (kind == ENTRY_FILE) {
            ok = path_list_add(files, path, error);
        }
    }
    closedir(entries);
    return ok;
}

static int compare_paths(const void *a, const void *b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

bool path_list_folder(PathList *list, const char *folder, Error *error) {
    const size_t first = list->count;
    PathList folders = {0};
    bool ok = path_list_add(&folders, folder, error);
    for (size_t i = 0; ok && i < folders.count; i++) {
        ok = add_entries(folders.paths[i], list, &folders, error);
    }
    path_list_destroy(&folders);
    if (list->count > first) {
        qsort(list->paths + first, list->count - first, sizeof *list->paths, compare_paths);
    }
    return ok;
}
