// The two strings that Windows starts a program with. Each is for the caller to free, or NULL.
#pragma once

// The words as one line, quoted so that the C runtime splits it into the same words.
char *child_command_line(const char *const *words);

// Our own environment, but with `added` in place of any variables of the same names.
char *child_environment(const char *const *added);
