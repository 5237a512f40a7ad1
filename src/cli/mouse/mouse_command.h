// Turns --mouse into the means to start its program. No other code hands those out.
#pragma once

#include "base/disk.h"
#include "cli/options/options.h"
#include "mouse/session.h"

typedef struct {
    MouseOptions options;
    const char **words;
    char path[LONGEST_PATH]; // the first of them
} MouseCommand;

// Finds the program, and checks that the other options suit a mouse. Destroy it even on failure.
bool mouse_command_create(MouseCommand *command, const Options *options, Error *error);
void mouse_command_destroy(MouseCommand *command);
