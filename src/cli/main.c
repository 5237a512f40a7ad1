#include "base/path.h"
#include "cli/help.h"
#include "cli/parse.h"
#include "cli/process.h"
#include "cli/terminal.h"
#include "formats/tracing/mask_picture.h"

#include <string.h>

// A word that is no file, and has nothing of a path or an ID about it, was meant as a command.
static bool is_meant_as_command(const char *word) {
    return word[0] != '-' && !strpbrk(word, "./\\0123456789") && !path_exists(word);
}

static Status run_command(const Command *command, Options *options) {
    Error error;
    Mask mask = {0};
    if (options->mask_path) {
        if (!mask_picture_read(options->mask_path, &mask, &error)) {
            return command_status(false, &error);
        }
        options->recipe.mask = &mask;
    }
    const Status status = command->run(options);
    options->recipe.mask = NULL;
    mask_destroy(&mask);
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
        return run_command(command, &options);
    }
    return STATUS_DONE;
}

int main(int argc, char **argv) {
    process_prepare();
    const Status status = run(argc, argv);
    if (status != STATUS_FAILED && (fflush(stdout) != 0 || ferror(stdout))) {
        terminal_say("standard output: cannot write it");
        return STATUS_FAILED;
    }
    return (int)status;
}
