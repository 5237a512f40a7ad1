// Prints the completion script for bash, from the tables of commands and options.
#include "cli/command_table.h"
#include "cli/options/option_table.h"

#include <stdio.h>

// Where the script offers no words, bash falls back on file names.
static const char opening[] = "# Completes mazewalk's commands, options and their values.\n"
                              "_mazewalk() {\n"
                              "    local word=$2 before=$3 options names= values=\n"
                              "    [[ $before == = ]] && before=${COMP_WORDS[COMP_CWORD - 2]}\n"
                              "    [[ $word == = ]] && word=\n";

static const char closing[] = "    mapfile -t COMPREPLY < <(compgen -W \"$values\" -- \"$word\")\n"
                              "}\n"
                              "complete -o default -F _mazewalk mazewalk\n";

static void print_names(const char *variable, NameTable names) {
    printf("%s='", variable);
    for (size_t i = 0; i < names.count; i++) {
        printf("%s%s", i ? " " : "", names_at(names, i));
    }
    putchar('\'');
}

static void print_command(const Command *command, const char *pattern) {
    printf("    %s) options='", pattern);
    for (size_t i = 0; option_at(i); i++) {
        if (option_at(i)->group & command->groups) {
            printf(" --%s", option_at(i)->name);
        }
    }
    putchar('\'');
    if (command->argument_choices) {
        print_names(" names", command->argument_choices());
    }
    puts(" ;;");
}

static void print_values(const Option *option) {
    printf("    --%s) ", option->name);
    if (option->choices) {
        print_names("values", option->choices());
    } else if (!option->is_path) {
        fputs("compopt +o default 2>/dev/null", stdout);
    }
    puts(" ;;");
}

int main(void) {
    printf("%s    case ${COMP_WORDS[1]} in\n", opening);
    for (size_t i = 1; i < command_names().count; i++) {
        print_command(command_at(i), command_at(i)->name);
    }
    print_command(command_at(0), "*");
    print_names("    esac\n    ((COMP_CWORD == 1)) && names", command_names());
    puts("\n    case $before in");
    for (size_t i = 0; option_at(i); i++) {
        if (option_at(i)->value) {
            print_values(option_at(i));
        }
    }
    puts("    -o) ;;\n"
         "    *) [[ $word == -* ]] && values=$options || values=$names ;;\n"
         "    esac");
    return fputs(closing, stdout) == EOF || fflush(stdout) != 0;
}
