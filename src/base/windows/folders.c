#include "base/folders.h"

#include <stdio.h>
#include <windows.h>

#include <shfolder.h>

bool folder_path(Folder folder, const char *name, FilePath *path, Error *error) {
    const int id = folder == FOLDER_PICTURES ? CSIDL_MYPICTURES : CSIDL_APPDATA;
    char base[MAX_PATH];
    const bool found = SUCCEEDED(SHGetFolderPathA(NULL, id | CSIDL_FLAG_CREATE, NULL, 0, base));
    return (found && snprintf(path->text, sizeof path->text, "%s\\mazewalk\\%s", base, name) <
                         (int)sizeof path->text) ||
           FAIL(error, "there is nowhere to keep %s: Windows names no folder for it", name);
}
