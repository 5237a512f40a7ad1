#include "cli/inputs.h"

#include "base/folders.h"
#include "base/path.h"
#include "cli/options/option_table.h"
#include "render/theme_folder.h"
#include "scene/theme.h"

typedef enum { FOLDER_OF_MAZES, FOLDER_OF_THEME, FOLDER_OF_PROFILE } FolderKind;

// A folder that cannot be listed is ignored here. The code that tries to read it reports the error.
static bool add_folder(FileGuard *guard, const char *folder, FolderKind kind, Error *error) {
    PathList files = {0};
    Error ignored;
    path_list_folder(&files, folder, &ignored);
    bool ok = true;
    for (size_t i = 0; ok && i < files.count; i++) {
        const char *path = files.paths[i];
        if (kind == FOLDER_OF_MAZES) {
            ok = file_guard_add_possible_maze(guard, path, error);
        } else if (kind == FOLDER_OF_PROFILE) {
            ok = file_guard_add_input(guard, path, "a saved game or the settings", error);
        } else if (theme_folder_uses(folder, path)) {
            ok = file_guard_add_input(guard, path, "a picture of the theme", error);
        }
    }
    path_list_destroy(&files);
    return ok;
}

static bool add_named_files(const Options *options, Error *error) {
    const size_t after_mazes = options->command->arguments_after_maze;
    bool ok = true;
    for (size_t i = 0; ok && i < options->argument_count; i++) {
        const char *noun = i + after_mazes < options->argument_count ? "the maze" : "the route";
        ok = file_guard_add_input(options->files, options->arguments[i], noun, error);
    }
    for (size_t i = 0; ok && option_at(i); i++) {
        const Option *option = option_at(i);
        ok = !option->reads || !options->given[i] ||
             file_guard_add_input(options->files, option_path(option, options), option->reads,
                                  error);
    }
    return ok;
}

static bool add_folders(const Options *options, Error *error) {
    bool ok = true;
    for (size_t i = 0; ok && options->out && i < options->argument_count; i++) {
        ok = add_folder(options->files, options->arguments[i], FOLDER_OF_MAZES, error);
    }
    const char *theme = options->view.theme;
    size_t index = 0;
    Error ignored;
    if (ok && theme && !names_find(theme_names(), "theme", theme, &index, &ignored)) {
        ok = add_folder(options->files, theme, FOLDER_OF_THEME, error);
    }
    static const Folder kept[] = {FOLDER_SETTINGS, FOLDER_DATA};
    for (size_t i = 0; ok && options->report && i < COUNT_OF(kept); i++) {
        FilePath folder;
        ok = !folder_path(kept[i], "", &folder, &ignored) ||
             add_folder(options->files, folder.text, FOLDER_OF_PROFILE, error);
    }
    return ok;
}

bool inputs_guard(const Options *options, Error *error) {
    const bool prints_results =
        options->command->groups & GROUP_JSON && !options_take_standard_output(options);
    return add_named_files(options, error) && add_folders(options, error) &&
           (!prints_results || file_guard_claim(options->files, "-", error));
}
