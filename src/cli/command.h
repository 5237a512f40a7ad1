// What a command is, and the steps that the commands share. command_table.c lists them.
#pragma once

#include "cli/options/options.h"

typedef enum { STATUS_DONE = 0, STATUS_NO = 1, STATUS_FAILED = 2 } Status;

// A command that returns STATUS_FAILED has already said why.
typedef Status CommandFunction(const Options *options);

// The formats of the files named by -o and --answer. NULL for one that is not written.
typedef struct {
    const Format *out, *answer;
} OutputFormats;

typedef OutputFormats OutputsFunction(const Options *options);

enum { MOST_CHOICES_TEXT = 4096 }; // room to list the names that an argument or an option takes

struct Command {
    const char *name;
    CommandFunction *run;
    OptionGroups groups;
    size_t most_arguments;
    const char *usage;
    const char *summary;
    const char *examples[3];
    NameTable (*argument_choices)(void); // for help to list; may be NULL
    size_t arguments_after_maze;
    OutputsFunction *outputs; // NULL unless it writes mazes
};

bool command_is(const Options *options, const char *name);

// Fails unless there is an argument or a recipe option.
bool command_check_maze_given(const Options *options, Error *error);

// Fails if --route cannot go with the other options.
bool command_check_route(const Options *options, Error *error);

// Says where it goes wrong, if it does. It may be NULL.
void command_print_fault(const struct GivenRoute *given);

// Opens `argument` or, if that is NULL, makes the recipe's maze. Prints any notes about it.
bool command_open_maze(const Options *options, const char *argument, OpenMaze *maze, Error *error);

// The two steps of command_open_maze(). The first prints nothing, so any thread may call it.
bool command_open_quietly(const Options *options, const char *argument, bool is_from_folder,
                          Progress progress, OpenMaze *maze, Error *error);
void command_print_notes(const Options *options, const char *argument, const OpenMaze *maze);

// False if `argument` is NULL, a file, or anything else but a maze ID.
bool command_parse_id(const char *argument, Recipe *recipe);

static inline const char *command_only_argument(const Options *options) {
    return options->argument_count ? options->arguments[0] : NULL;
}

// Picks the format as format_for_output() does, and checks the drawing options against it.
const Format *command_output_format(const Options *options, const char *name, const char *path,
                                    Error *error);

// Returns STATUS_DONE if `ok`. Otherwise it prints the error and returns STATUS_FAILED.
Status command_status(bool ok, const Error *error);
