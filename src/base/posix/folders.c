#include "base/folders.h"

#include <stdio.h>
#include <stdlib.h>

static const struct {
    const char *variable, *under_home;
} folders[] = {
    [FOLDER_SETTINGS] = {"XDG_CONFIG_HOME", "/.config"},
    [FOLDER_DATA] = {"XDG_DATA_HOME", "/.local/share"},
    [FOLDER_PICTURES] = {"XDG_PICTURES_DIR", "/Pictures"},
};

bool folder_path(Folder folder, const char *name, FilePath *path, Error *error) {
    const char *chosen = getenv(folders[folder].variable);
    // The XDG specification says to ignore a relative path.
    const bool is_chosen = chosen && chosen[0] == '/';
    const char *base = is_chosen ? chosen : getenv("HOME");
    if (!base || !*base) {
        return FAIL(error, "there is nowhere to keep %s: set HOME or %s", name,
                    folders[folder].variable);
    }
    return snprintf(path->text, sizeof path->text, "%s%s/mazewalk/%s", base,
                    is_chosen ? "" : folders[folder].under_home, name) < (int)sizeof path->text ||
           FAIL(error, "the path for %s is too long: set %s to a shorter one", name,
                folders[folder].variable);
}
