#include "base/folders.h"

#include <stdio.h>
#include <windows.h>

#include <shlobj.h>

bool folder_path(Folder folder, const char *name, FilePath *path, Error *error) {
    const KNOWNFOLDERID *id =
        folder == FOLDER_PICTURES ? &FOLDERID_Pictures : &FOLDERID_RoamingAppData;
    wchar_t *wide = NULL;
    char base[sizeof path->text];
    const bool found = SUCCEEDED(SHGetKnownFolderPath(id, KF_FLAG_DONT_VERIFY, NULL, &wide)) &&
                       WideCharToMultiByte(CP_ACP, 0, wide, -1, base, sizeof base, NULL, NULL);
    CoTaskMemFree(wide);
    return (found && snprintf(path->text, sizeof path->text, "%s\\mazewalk\\%s", base, name) <
                         (int)sizeof path->text) ||
           FAIL(error, "there is nowhere to keep %s: Windows names no folder for it", name);
}
