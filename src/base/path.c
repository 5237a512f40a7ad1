#include "base/path.h"

#include "base/memory.h"

#include <dirent.h>
#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

bool path_exists(const char *path) {
    struct stat status;
    return stat(path, &status) == 0;
}

bool path_is_folder(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

bool path_same_file(const char *a, const char *b) {
    struct stat first;
    struct stat second;
    return stat(a, &first) == 0 && stat(b, &second) == 0 && S_ISREG(first.st_mode) &&
           first.st_dev == second.st_dev && first.st_ino == second.st_ino;
}

bool path_is_inside(const char *path, const char *folder) {
    char inner[PATH_MAX];
    char outer[PATH_MAX];
    return realpath(path, inner) && realpath(folder, outer) &&
           strncmp(inner, outer, strlen(outer)) == 0 && inner[strlen(outer)] == '/';
}

const char *path_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

const char *path_ending(const char *path) {
    const char *dot = strrchr(path_name(path), '.');
    return dot ? dot + 1 : "";
}

bool path_make_parents(const char *path, Error *error) {
    for (const char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        char folder[PATH_MAX];
        snprintf(folder, sizeof folder, "%.*s", (int)(slash - path), path);
        if (!path_is_folder(folder) && mkdir(folder, 0777) != 0) {
            return FAIL(error, "%s: cannot make this folder: %s", folder, strerror(errno));
        }
    }
    return true;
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

static bool sort_entries(const char *folder, PathList *files, PathList *folders, Error *error) {
    DIR *entries = opendir(folder);
    if (!entries) {
        return FAIL(error, "%s: cannot read this folder: %s", folder, strerror(errno));
    }
    const char *separator = folder[strlen(folder) - 1] == '/' ? "" : "/";
    bool ok = true;
    for (const struct dirent *entry = readdir(entries); ok && entry; entry = readdir(entries)) {
        char path[PATH_MAX];
        struct stat status;
        snprintf(path, sizeof path, "%s%s%s", folder, separator, entry->d_name);
        if (entry->d_name[0] == '.' || lstat(path, &status) != 0) {
            continue;
        }
        // Links to folders are not followed: they may form a loop.
        if (S_ISDIR(status.st_mode)) {
            ok = path_list_add(folders, path, error);
        } else if (stat(path, &status) == 0 && S_ISREG(status.st_mode)) {
            ok = path_list_add(files, path, error);
        }
    }
    closedir(entries);
    return ok;
}

static int compare_paths(const void *a, const void *b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

void path_list_sort(PathList *list, size_t first) {
    if (list->count > first) {
        qsort(list->paths + first, list->count - first, sizeof *list->paths, compare_paths);
    }
}

bool path_list_folder(PathList *list, const char *folder, Error *error) {
    const size_t first = list->count;
    PathList folders = {0};
    bool ok = path_list_add(&folders, folder, error);
    for (size_t i = 0; ok && i < folders.count; i++) {
        ok = sort_entries(folders.paths[i], list, &folders, error);
    }
    path_list_destroy(&folders);
    path_list_sort(list, first);
    return ok;
}
