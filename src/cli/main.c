#include "base/path.h"
#include "cli/bench/benchmarks.h"
#include "cli/command_table.h"
#include "cli/help.h"
#include "cli/inputs.h"
#include "cli/mouse/mouse_command.h"
#include "cli/options/parse.h"
#include "cli/options/unused_options.h"
#include "cli/process.h"
#include "cli/terminal.h"
#include "formats/picture_reading/mask_picture.h"

#include <string.h>

// A first argument that is not a file, and does not look like a path or a maze ID, is taken for a
// mistyped command.
static bool is_meant_as_command(const char *word) {
    return word[0] != '-' && !strpbrk(word, "./\\0123456789") && !path_exists(word);
}

static Status run_command(Options options) {
    Error error;
    FileGuard files = {0};
    Mask mask = {0};
    MouseCommand mouse = {.words = NULL};
    options.files = &files;
    options.mouse = options.mouse_command ? &mouse.options : NULL;
    options.recipe.mask = options.mask_path ? &mask : NULL;
    const bool ready = inputs_guard(&options, &error) &&
                       (!options.mouse || mouse_command_create(&mouse, &options, &error)) &&
                       (!options.mask_path || mask_picture_read(options.mask_path, &mask, &error));
    const Status status = ready ? options.command->run(&options) : command_status(false, &error);
    if (status != STATUS_FAILED) {
        unused_options_report(&options);
    }
    mouse_command_destroy(&mouse);
    mask_destroy(&mask);
    file_guard_destroy(&files);
    return status;
}

static Status run(int argc, char **argv) {
    Error error;
    size_t index = 0;
    const bool named = argc > 1 && names_find(command_names(), "command", argv[1], &index, &error);
    if (argc > 1 && !named && is_meant_as_command(argv[1])) {
        FAIL(&error, "no such file, and %s", error.message);
        return command_status(false, &error);
    }
    const Command *command = command_at(index);
    Options options;
    if (!parse_options(command, argc - named, argv + named, &options, &error)) {
        return command_status(false, &error);
    }
    if (options.version) {
        terminal_print("mazewalk %s", MAZEWALK_VERSION);
    } else if (options.help && named) {
        help_command(command);
    } else if (options.help) {
        help_overview();
    } else {
        return run_command(options);
    }
    return STATUS_DONE;
}

int main(int argc, char **argv) {
    process_prepare();
    if (argc == 2 && strcmp(argv[1], BE_MOUSE_ARGUMENT) == 0) {
        benchmark_be_mouse();
        return STATUS_DONE;
    }
    const Status status = run(argc, argv);
    if (status != STATUS_FAILED && (fflush(stdout) != 0 || ferror(stdout))) {
        terminal_say("standard output: cannot write it");
        return STATUS_FAILED;
    }
    return (int)status;
}
