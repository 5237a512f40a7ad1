// Rewords an error or a note for the game. They are written for the command line, but a player
// cannot type an --option, nor open the folders of the browser's virtual file system.
#pragma once

#include "base/error.h"

typedef struct {
    char text[ERROR_MESSAGE_SIZE];
} PlayerMessage;

// Drops closing advice that names an --option, from the "; " or ", or " that introduces it, and
// shortens each path in the page's own file system to the file's name.
PlayerMessage player_message(const char *message);
