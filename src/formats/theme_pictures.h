// Finds a theme's pictures, for the renderer and for models. See docs/themes.md. A `role` is a name
// such as "wall" or "floor-bumps".
#pragma once

#include "base/embedded.h"
#include "formats/decoding/pixmap.h"

// Whether a file's name is that of the picture for a role.
bool theme_name_has_role(const char *name, const char *role);

// Whether a file that path_list_folder() has given lies in the folder itself.
bool theme_folder_holds(const char *folder, const char *path);

// NULL if there is no such theme, or it has no such picture. Letter case is ignored.
const Embedded *theme_built_in_picture(const char *theme, const char *role);

// Fails unless `choice` is the name of a built-in theme, or else a folder.
bool theme_check_choice(const char *choice, Error *error);

// If the folder has no such picture and need not, it is left with no pixels.
bool theme_folder_read(const char *folder, const char *role, Pixmap *picture, Error *error);
