#include "formats/theme_pictures.h"

#include "base/path.h"

#include <string.h>
#include <strings.h>

extern const Embedded embedded_textures[]; // assets/textures

bool theme_name_has_role(const char *name, const char *role) {
    return text_take(&name, role) &&
           (strcasecmp(name, ".png") == 0 || strcasecmp(name, ".jpg") == 0 ||
            strcasecmp(name, ".jpeg") == 0);
}

bool theme_folder_holds(const char *folder, const char *path) {
    return path_name(path) <= path + strlen(folder) + 1;
}

const Embedded *theme_built_in_picture(const char *theme, const char *role) {
    const size_t length = strlen(theme);
    for (const Embedded *file = embedded_textures; file->name; file++) {
        if (strncasecmp(file->name, theme, length) == 0 && file->name[length] == '-' &&
            theme_name_has_role(&file->name[length + 1], role)) {
            return file;
        }
    }
    return NULL;
}

bool theme_check_choice(const char *choice, Error *error) {
    if (theme_built_in_picture(choice, "wall") || path_is_folder(choice)) {
        return true;
    }
    char known[128] = "";
    for (const Embedded *file = embedded_textures; file->name; file++) {
        const char *dash = strchr(file->name, '-');
        if (dash && theme_name_has_role(dash + 1, "wall")) {
            text_append(known, sizeof known, "%s%.*s", *known ? ", " : "", (int)(dash - file->name),
                        file->name);
        }
    }
    return FAIL(error, "unknown theme '%.200s'; the known ones are: %s; nor is there such a folder",
                choice, known);
}

static bool read_picture(const char *path, Pixmap *picture, Error *error) {
    Input input;
    if (!input_open(&input, path, error)) {
        return false;
    }
    const PixmapOptions options = {.most_bytes = 1 << 28,
                                   .most_pixels_log2 = 27,
                                   .limit_advice = "for a texture; scale it down"};
    const bool ok = pixmap_read(&input, options, picture, error);
    input_close(&input);
    return ok;
}

static bool read_listed(const char *folder, const PathList *files, const char *role,
                        Pixmap *picture, Error *error) {
    const char *found = NULL;
    for (size_t i = 0; i < files->count; i++) {
        const char *path = files->paths[i];
        if (theme_folder_holds(folder, path) && theme_name_has_role(path_name(path), role)) {
            if (found) {
                return FAIL(error, "%s: there is also %s; keep one of them", found,
                            path_name(path));
            }
            found = path;
        }
    }
    if (found) {
        return read_picture(found, picture, error);
    }
    return (strcmp(role, "wall") != 0 && strcmp(role, "floor") != 0) ||
           FAIL(error, "%s: this theme has no %s.png or %s.jpg", folder, role, role);
}

bool theme_folder_read(const char *folder, const char *role, Pixmap *picture, Error *error) {
    PathList files = {0};
    *picture = (Pixmap){0};
    const bool ok = path_list_folder(&files, folder, error) &&
                    read_listed(folder, &files, role, picture, error);
    path_list_destroy(&files);
    return ok;
}
