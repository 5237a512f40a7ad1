// Prints mazewalk(1) in roff, from the tables of commands and options.
#include "cli/command_table.h"
#include "cli/options/option_table.h"

#include <stdio.h>

static const char opening[] =
    ".TH MAZEWALK 1 \"\" \"mazewalk " MAZEWALK_VERSION "\"\n"
    ".nh\n"
    ".ad l\n"
    ".SH NAME\n"
    "mazewalk \\- make, solve and walk mazes\n"
    ".SH SYNOPSIS\n"
    ".B mazewalk\n"
    "[\\fICOMMAND\\fR] [\\fIMAZE\\fR] [\\fIoptions\\fR]\n"
    ".SH DESCRIPTION\n"
    "With no arguments, it opens a maze to walk in, where H shows the keys.\n"
    ".I MAZE\n"
    "is a file, \\- for standard input, a maze ID such as prim\\-hex\\-64x48\\-s42, or the\n"
    "options of a recipe.\n"
    "Results go to standard output, and messages to standard error.\n";

static const char closing[] =
    ".SH EXIT STATUS\n"
    ".TP\n0\nDone.\n"
    ".TP\n1\nThe answer is no: there is no route, the route is illegal, or the solver gave up.\n"
    ".TP\n2\nBad usage, bad input or failure.\n"
    ".SH FILES\n"
    ".TP\n$XDG_CONFIG_HOME/mazewalk/settings.json\nThe menu's settings.\n"
    ".TP\n$XDG_DATA_HOME/mazewalk/\nSaved games, best times and stars.\n"
    ".TP\n$XDG_PICTURES_DIR/mazewalk/\nScreenshots; by default under ~/Pictures.\n"
    ".SH SEE ALSO\n"
    "The full manual begins at share/doc/mazewalk/README.md, under the same prefix as this page.\n";

// Prints `text` with roff's escapes, after `macro`. The \& keeps a leading dot in the text from
// being read as a macro.
static void print_line(const char *macro, const char *text) {
    printf("%s\\&", macro);
    for (; *text; text++) {
        if (*text == '\\') {
            fputs("\\e", stdout);
        } else {
            printf(*text == '-' ? "\\%c" : "%c", *text);
        }
    }
    putchar('\n');
}

static void print_choices(NameTable choices) {
    char text[MOST_CHOICES_TEXT] = "One of: ";
    names_append(choices, text, sizeof text);
    print_line(".br\n", text);
}

static void print_command(const Command *command) {
    char text[1024];
    snprintf(text, sizeof text, "mazewalk %s %s", command->name, command->usage);
    print_line(".TP\n.B ", text);
    print_line("", command->summary);
    if (command->argument_choices) {
        print_choices(command->argument_choices());
    }
    for (size_t i = 0; i < COUNT_OF(command->examples) && command->examples[i]; i++) {
        print_line(".br\n$ mazewalk ", command->examples[i]);
    }
}

static void print_option(const Option *option) {
    char text[1024];
    snprintf(text, sizeof text, "--%s %s", option->name, option->value ? option->value : "");
    print_line(".TP\n.B ", text);
    print_line("", option->help);
    if (option->choices) {
        print_choices(option->choices());
    }
    text[0] = '\0';
    for (size_t i = 0; i < command_names().count; i++) {
        if (command_at(i)->groups & option->group) {
            text_append(text, sizeof text, "%s%s", text[0] ? ", " : "For: ", command_at(i)->name);
        }
    }
    print_line(".br\n", text);
}

int main(void) {
    printf("%s.SH COMMANDS\n", opening);
    for (size_t i = 0; i < command_names().count; i++) {
        print_command(command_at(i));
    }
    puts(".SH OPTIONS");
    for (size_t i = 0; option_topic_at(i); i++) {
        const OptionTopic *topic = option_topic_at(i);
        print_line(".SS ", topic->heading);
        for (size_t j = 0; j < topic->count; j++) {
            print_option(&topic->options[j]);
        }
    }
    return fputs(closing, stdout) == EOF || fflush(stdout) != 0;
}
