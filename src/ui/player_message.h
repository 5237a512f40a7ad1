// Errors and notes are worded for the command line. The game has no options, and in a browser it
// has no folders that a player could open, so it shows them without either.
#pragma once

#include "base/error.h"

typedef struct {
    char text[ERROR_MESSAGE_SIZE];
} PlayerMessage;

// Drops closing advice that names an --option, from the "; " or ", or " that introduces it, and
// shortens each path in the page's own file system to the file's name.
PlayerMessage player_message(const char *message);
