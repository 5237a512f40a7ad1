#include "base/folders.h"

#include "base/text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const struct {
    const char *variable, *under_home;
} folders[] = {
    [FOLDER_SETTINGS] = {"XDG_CONFIG_HOME", "/.config"},
    [FOLDER_DATA] = {"XDG_DATA_HOME", "/.local/share"},
    [FOLDER_PICTURES] = {"XDG_PICTURES_DIR", "/Pictures"},
};

// NULL unless its variable is set. The XDG specification says to ignore a relative path.
static const char *chosen_folder(Folder folder) {
    const char *chosen = getenv(folders[folder].variable);
    return chosen && chosen[0] == '/' ? chosen : NULL;
}

// A line of user-dirs.dirs is NAME="$HOME/path" or NAME="/path", with backslashes as in a shell.
static bool parse_user_folder(const char *line, const char *name, const char *home,
                              FilePath *folder) {
    const char *cursor = line + strspn(line, " \t");
    if (!text_take(&cursor, name) || !text_take(&cursor, "=\"")) {
        return false;
    }
    const bool in_home = text_take(&cursor, "$HOME");
    if (*cursor != '/' && !(in_home && *cursor == '"')) {
        return false;
    }
    snprintf(folder->text, sizeof folder->text, "%s", in_home ? home : "");
    for (; *cursor && *cursor != '"'; cursor++) {
        cursor += cursor[0] == '\\' && cursor[1];
        text_append(folder->text, sizeof folder->text, "%c", *cursor);
    }
    return true;
}

// Desktops keep the pictures folder, whose name is in the user's language, in this file.
static bool read_user_folder(const char *name, const char *home, FilePath *folder) {
    const char *settings = chosen_folder(FOLDER_SETTINGS);
    FilePath path;
    snprintf(path.text, sizeof path.text, "%s%s/user-dirs.dirs", settings ? settings : home,
             settings ? "" : folders[FOLDER_SETTINGS].under_home);
    FILE *file = fopen(path.text, "r");
    if (!file) {
        return false;
    }
    bool found = false;
    for (char line[2 * sizeof folder->text]; fgets(line, sizeof line, file);) {
        found |= parse_user_folder(line, name, home, folder);
    }
    fclose(file);
    return found;
}

bool folder_path(Folder folder, const char *name, FilePath *path, Error *error) {
    const char *variable = folders[folder].variable;
    const char *home = getenv("HOME");
    const char *chosen = chosen_folder(folder);
    if (!chosen && (!home || !*home)) {
        return FAIL(error, "there is nowhere to keep %s: set HOME or %s", name, variable);
    }
    FilePath listed;
    if (!chosen && folder == FOLDER_PICTURES && read_user_folder(variable, home, &listed)) {
        chosen = listed.text;
    }
    return snprintf(path->text, sizeof path->text, "%s%s/mazewalk/%s", chosen ? chosen : home,
                    chosen ? "" : folders[folder].under_home, name) < (int)sizeof path->text ||
           FAIL(error, "the path for %s is too long: set %s to a shorter one", name, variable);
}
