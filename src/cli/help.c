#include "cli/help.h"

#include "cli/command_table.h"
#include "cli/option_table.h"

#include <stdio.h>
#include <string.h>

enum { TEXT_COLUMN = 22, LINE_WIDTH = 80 };

static const char maze_explained[] =
    "MAZE is a file, - for standard input, a maze ID, or recipe options.";

// Prints the choices starting at `column`, wrapping lines to align with the help text.
static void print_choices(NameTable choices, size_t column) {
    for (size_t i = 0; i < choices.count; i++) {
        const char *name = names_at(choices, i);
        if (column + strlen(name) + 2 > LINE_WIDTH) {
            column = (size_t)printf("\n%*s", TEXT_COLUMN - 1, "") - 1;
        }
        column += (size_t)printf(" %s%s", name, i + 1 < choices.count ? "," : "");
    }
}

static void print_option(const Option *option) {
    char heading[64];
    snprintf(heading, sizeof heading, "  --%s %s ", option->name,
             option->value ? option->value : "");
    const int column =
        printf("%-*s%s%s", TEXT_COLUMN, heading, option->help, option->choices ? ":" : "");
    if (option->choices) {
        print_choices(option->choices(), (size_t)column);
    }
    putchar('\n');
}

void help_command(const Command *command) {
    printf("Usage: mazewalk %s %s\n%s\n", command->name, command->usage, command->summary);
    if (strstr(command->usage, "MAZE")) {
        puts(maze_explained);
    }
    if (command->argument_choices) {
        print_choices(command->argument_choices(), (size_t)printf("NAME is one of:"));
        putchar('\n');
    }
    puts("\nOptions:");
    for (size_t i = 0; option_at(i); i++) {
        if (option_at(i)->group & command->groups) {
            print_option(option_at(i));
        }
    }
    puts("\nExamples:");
    for (size_t i = 0; i < COUNT_OF(command->examples) && command->examples[i]; i++) {
        printf("  mazewalk %s\n", command->examples[i]);
    }
}

void help_overview(void) {
    puts("mazewalk makes, solves and walks mazes.\n\nCommands (play is the default):");
    for (size_t i = 0; i < command_names().count; i++) {
        printf("  %-10s%s\n", command_at(i)->name, command_at(i)->summary);
    }
    puts("\nEach has its own --help. Exit status: 0 done, 1 the answer is no, 2 bad usage or "
         "failure.\n");
    help_command(command_at(0));
}
