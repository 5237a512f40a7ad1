#include "app/desktop/desktop.h"
#include "cli/command.h"
#include "cli/terminal.h"
#include "cli/viewing.h"

CommandFunction command_play;

static void print_message(const char *message) {
    terminal_say("%s", message);
}

Status command_play(const Options *options) {
    const MovedEnds moved = options->recipe.moved;
    const bool maze_given = options->argument_count > 0 || options->view.loop.game.lesson ||
                            options->recipe_option || moved.has_from || moved.has_to ||
                            options->mouse || options->route;
    const PlayOptions play = {options->report, !maze_given, print_message};
    Error error;
    Viewer *viewer = viewing_open(options, true, &error);
    return command_status(viewer && desktop_play(viewer, play, &error), &error);
}
