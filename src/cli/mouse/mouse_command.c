#include "cli/mouse/mouse_command.h"

#include "cli/batch.h"
#include "cli/child.h"
#include "cli/interrupt.h"
#include "cli/mouse/words.h"
#include "cli/terminal.h"

#include <stdlib.h>
#include <string.h>

static void log_line(const char *maze_name, const char *line, bool is_note) {
    terminal_relay(is_note ? "mazewalk" : NULL, is_note ? maze_name : NULL, line);
}

// Several programs are running, so each line says whose it is.
static void log_named_line(const char *maze_name, const char *line, bool is_note) {
    terminal_relay(is_note ? "mazewalk" : NULL, maze_name, line);
}

static const char *clashing_option(const Options *options) {
    const GameOptions *game = &options->view.loop.game;
    if (command_is(options, "solve") && options->solver_count > 0) {
        return "solver";
    }
    if (options->scenarios) {
        return "scenarios";
    }
    if (options->route) {
        return "route";
    }
    return game->lesson ? "lesson" : game->tour ? "tour" : NULL;
}

// Any argument that names a file may be the program's own source.
static bool guard_files(const char *const *words, FileGuard *files, Error *error) {
    bool ok = true;
    for (; ok && *words; words++) {
        ok = disk_look_up(*words).kind != ENTRY_FILE ||
             file_guard_add_input(files, *words, "the mouse", error);
    }
    return ok;
}

bool mouse_command_create(MouseCommand *command, const Options *options, Error *error) {
    const bool has_escapes = !strchr(disk_separators, '\\');
    *command = (MouseCommand){.words = NULL};
    if (clashing_option(options)) {
        return FAIL(error, "--mouse finds its own way, so it cannot go with --%s",
                    clashing_option(options));
    }
    command->words = words_split(options->mouse_command, has_escapes, error);
    if (!command->words || !child_find(command->words[0], command->path, error)) {
        return FAIL(error, "--mouse: %s", error->message);
    }
    command->words[0] = command->path;
    command->options = (MouseOptions){
        .methods = &child_methods,
        .words = command->words,
        .most_moves = options->most_moves,
        .patience = USUAL_PATIENCE,
        .log = batch_has_several(options, options->argument_count) ? log_named_line : log_line,
    };
    interrupt_catch();
    return guard_files(command->words, options->files, error);
}

void mouse_command_destroy(MouseCommand *command) {
    free(command->words);
}
