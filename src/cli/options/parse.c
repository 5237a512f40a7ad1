#include "cli/options/parse.h"

#include "cli/options/challenge_options.h"
#include "cli/options/option_table.h"

#include <assert.h>
#include <getopt.h>
#include <string.h>

enum { FIRST_LONG_OPTION = 256 };

static const Option *find_option(const char *name, size_t length) {
    for (size_t i = 0; option_at(i); i++) {
        if (strlen(option_at(i)->name) == length &&
            strncmp(option_at(i)->name, name, length) == 0) {
            return option_at(i);
        }
    }
    return NULL;
}

static bool refuse_unknown(const Command *command, const char *word, Error *error) {
    FAIL(error, "unknown option '%.100s'; %s takes", word, command->name);
    for (size_t i = 0; option_at(i); i++) {
        if (option_at(i)->group & command->groups) {
            text_append(error->message, sizeof error->message, " --%s", option_at(i)->name);
        }
    }
    return false;
}

static bool apply(const Option *option, const char *value, Options *options, Error *error) {
    for (size_t i = 0; option_at(i); i++) {
        options->given[i] |= option_at(i) == option;
    }
    if (option->group == GROUP_RECIPE) {
        options->recipe_option = option->name;
    }
    size_t index = 0;
    if (option->take) {
        return option->take(options, value, error) ||
               FAIL(error, "--%s: %s", option->name, error->message);
    }
    void *member = (char *)options + option->member;
    if (option->is_path) {
        *(const char **)member = value;
        return *value || FAIL(error, "--%s: '' is not a file name", option->name);
    }
    if (!option->choose) {
        *(bool *)member = true;
        return true;
    }
    if (!names_find(option->choices(), option->name, value, &index, error)) {
        return false;
    }
    option->choose(options, index);
    return true;
}

// Long options must be spelled out: an abbreviation would break as soon as a new option shared it.
static const Option *option_named_by(const char *word) {
    if (word[1] != '-') {
        return word[1] == 'o'               ? find_option("output", 6)
               : word[1] == 'h' && !word[2] ? find_option("help", 4)
                                            : NULL;
    }
    return find_option(word + 2, strcspn(word + 2, "="));
}

static bool check_arguments(const Command *command, const Options *options, Error *error) {
    if (options->shard.count > 0 && options->argument_count == 0 && !options->has_seed) {
        return FAIL(error,
                    "--shard needs a --seed or a maze ID, so that every shard is of the same maze");
    }
    if (options->has_size_range && options->count == 0) {
        return FAIL(error, "--size A..B is for a series of mazes, and needs %s",
                    command->groups & GROUP_ANSWER ? "--count" : "generate --count");
    }
    if (options->argument_count > command->most_arguments) {
        return FAIL(error, "'%.200s' is one argument too many; usage: mazewalk %s %s",
                    options->arguments[command->most_arguments], command->name, command->usage);
    }
    return !(options->argument_count > command->arguments_after_maze && options->recipe_option) ||
           FAIL(error,
                "--%s is for making a maze, and '%.200s' already names one; give one or the other",
                options->recipe_option, options->arguments[0]);
}

bool parse_resolve_cells(const Options *options, Recipe *recipe, Error *error) {
    const Shape shape = recipe_shape(recipe);
    const Numbering numbering = numbering_of_shape(shape);
    return shape_check(shape, error) &&
           numbering_read(numbering, shape, options->origin, "the origin", &recipe->origin,
                          error) &&
           moved_ends_resolve(&recipe->moved, numbering, shape, error);
}

bool parse_options(const Command *command, int argc, char **argv, Options *options, Error *error) {
    *options = (Options){.command = command,
                         .arguments = argv,
                         .recipe = recipe_default(),
                         .view = viewer_options_default(),
                         .style = STYLE_DEFAULT,
                         .page.maze_number = 1};
    struct option known[MOST_OPTIONS + 1] = {0};
    for (size_t i = 0; option_at(i); i++) {
        known[i] = (struct option){option_at(i)->name,
                                   option_at(i)->value ? required_argument : no_argument, NULL,
                                   FIRST_LONG_OPTION};
        assert(i < MOST_OPTIONS);
    }
    // The leading dash in the option string makes getopt_long() return every word in order, with
    // code 1 for an argument. Arguments are collected in the part of argv that has already been
    // read.
    for (;;) {
        const char *word = argv[optind];
        const int code = getopt_long(argc, argv, "-:o:h", known, NULL);
        if (code == -1) {
            break;
        }
        if (code == 1) {
            argv[options->argument_count++] = optarg;
            continue;
        }
        const Option *option = option_named_by(word);
        if (!option || !(option->group & command->groups)) {
            return refuse_unknown(command, word, error);
        }
        if (code == ':' || code == '?') {
            return FAIL(error, "--%s %s%s", option->name,
                        option->value ? "needs a value: " : "takes no value",
                        option->value ? option->value : "");
        }
        if (!apply(option, optarg, options, error)) {
            return false;
        }
    }
    while (optind < argc) {
        argv[options->argument_count++] = argv[optind++];
    }
    if (!options->help && !challenge_options_resolve(options, error)) {
        return false;
    }
    // A maze that an argument names resolves its cells itself, as does each size of a range.
    const bool has_one_shape =
        options->argument_count <= command->arguments_after_maze && !options->has_size_range;
    return options->help ||
           (check_arguments(command, options, error) &&
            (!has_one_shape || parse_resolve_cells(options, &options->recipe, error)));
}
