#include "app/play.h"
#include "cli/command.h"

CommandFunction command_play;

Status command_play(const Options *options) {
    Error error;
    Viewer *viewer = command_open_viewer(options, true, &error);
    return command_status(viewer && play(viewer, options->report, &error), &error);
}
