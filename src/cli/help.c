#include "cli/help.h"

#include "cli/command_table.h"
#include "cli/options/option_table.h"

#include <stdio.h>
#include <string.h>

enum { COMMAND_COLUMN = 12, OPTION_COLUMN = 24, LINE_WIDTH = 80 };

static const char overview_ending[] =
    "\n"
    "To begin:\n"
    "  mazewalk                                 walk a maze; H shows the keys\n"
    "  mazewalk --level 1                       the journey; or --daily today\n"
    "  mazewalk --grid round --size 9           another kind of maze\n"
    "  mazewalk --lesson greedy                 see inside a search\n"
    "  mazewalk solve photo.jpg -o solved.png   solve a maze that you have\n"
    "  mazewalk generate -o maze.pdf            or .png, .svg, .stl and more\n"
    "\n"
    "For a command's options: mazewalk play --help, and so on.\n"
    "Exit status: 0 done, 1 the answer is no, 2 bad usage or failure.";

// Prints `label`, and then `text` wrapped between `indent` and the right margin.
static void print_entry(const char *label, int indent, const char *text) {
    int column = printf("%-*s", indent, label);
    for (bool is_first = true; *text; is_first = false) {
        const int length = (int)strcspn(text, " ");
        if (!is_first && column + 1 + length > LINE_WIDTH) {
            column = printf("\n%*s", indent, "") - 1;
        } else if (!is_first) {
            column += printf(" ");
        }
        column += printf("%.*s", length, text);
        text += length;
        text += strspn(text, " ");
    }
    putchar('\n');
}

static void print_option(const Option *option) {
    char label[64];
    snprintf(label, sizeof label, "  --%s %s ", option->name, option->value ? option->value : "");
    char text[MOST_CHOICES_TEXT];
    snprintf(text, sizeof text, "%s%s", option->help, option->choices ? ": " : "");
    if (option->choices) {
        names_append(option->choices(), text, sizeof text);
    }
    print_entry(label, OPTION_COLUMN, text);
}

static void print_topic(const OptionTopic *topic, OptionGroups groups) {
    size_t printed = 0;
    for (size_t i = 0; i < topic->count; i++) {
        if (topic->options[i].group & groups) {
            if (printed++ == 0) {
                printf("\n%s:\n", topic->heading);
            }
            print_option(&topic->options[i]);
        }
    }
}

void help_command(const Command *command) {
    printf("Usage: mazewalk %s %s\n", command->name, command->usage);
    print_entry("", 0, command->summary);
    if (strstr(command->usage, "MAZE")) {
        puts("MAZE is a file, - for standard input, a maze ID, or the options that make one.");
    }
    puts("\nExamples:");
    for (size_t i = 0; i < COUNT_OF(command->examples) && command->examples[i]; i++) {
        printf("  mazewalk %s\n", command->examples[i]);
    }
    if (command->argument_choices) {
        char names[MOST_CHOICES_TEXT] = "";
        names_append(command->argument_choices(), names, sizeof names);
        puts("\nNAME is one of:");
        print_entry("", 2, names);
    }
    for (size_t i = 0; option_topic_at(i); i++) {
        print_topic(option_topic_at(i), command->groups);
    }
}

void help_overview(void) {
    puts("mazewalk makes, solves and walks mazes.\n\nCommands (play is the default):");
    for (size_t i = 0; i < command_names().count; i++) {
        char label[COMMAND_COLUMN + 1];
        snprintf(label, sizeof label, "  %s", command_at(i)->name);
        print_entry(label, COMMAND_COLUMN, command_at(i)->summary);
    }
    puts(overview_ending);
}
