// Which files of a player's folder make up a theme. See docs/themes.md.
#pragma once

#include "base/common.h"

// `path` is one that path_list_folder() has given for `folder`.
bool theme_folder_uses(const char *folder, const char *path);
