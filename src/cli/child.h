// Runs another program, with pipes for its three streams. No shell is involved. Whatever it starts
// ends when it does, and it ends when we do, however that comes about.
#pragma once

#include "base/disk.h"
#include "mouse/program.h"

// Their `start` needs the first word to be a path from child_find().
extern const ProgramMethods child_methods;

// Finds a program as a shell would: by its path, or by its name in PATH.
bool child_find(const char *name, char path[LONGEST_PATH], Error *error);

// The path that starts this very program again.
void child_find_self(char path[LONGEST_PATH]);

// Ends every child, and waits until they are gone. It is for a signal handler.
void child_stop_all(void);
