#include "cli/option_table.h"

#include "base/pipeline.h"
#include "cli/command.h"
#include "cli/values.h"

#include <stdio.h>
#include <string.h>

static bool take_threads(Options *options, const char *value, Error *error) {
    return value_small_count(value, 1, MOST_WORKERS, &options->view.threads, error);
}

static const char *why_no_threads(const Options *options) {
    return command_is(options, "bench") ? "in bench, where each row has its own number" : NULL;
}

static bool add_solver(Options *options, size_t index, Error *error) {
    if (options->solver_count == MOST_NAMED_SOLVERS) {
        return FAIL(error, "name at most %d solvers", MOST_NAMED_SOLVERS);
    }
    options->solvers[options->solver_count++] = solver_at(index);
    return true;
}

static bool add_solvers_named(Options *options, const char *name, Error *error) {
    const char *rest = name;
    size_t index = 0;
    if (!text_take(&rest, "all") || *rest) {
        return names_find(solver_names(), "solver", name, &index, error) &&
               add_solver(options, index, error);
    }
    bool ok = true;
    while (ok && index < solver_names().count) {
        ok = add_solver(options, index++, error);
    }
    return ok;
}

static bool take_solvers(Options *options, const char *value, Error *error) {
    memset((void *)options->solvers, 0, sizeof options->solvers);
    options->solver_count = 0;
    bool ok = true;
    do {
        value += strspn(value, " ");
        const size_t length = strcspn(value, ",");
        char name[128];
        snprintf(name, sizeof name, "%.*s", (int)length, value);
        ok = add_solvers_named(options, name, error);
        value += length;
    } while (ok && *value++ == ',');
    return ok;
}

static bool take_mouse(Options *options, const char *value, Error *error) {
    options->mouse_command = value;
    return *value || value_refuse(value, "a command", error);
}

static bool take_most_moves(Options *options, const char *value, Error *error) {
    return value_count(value, 1, INT64_MAX, &options->most_moves, error);
}

static const char *why_no_most_moves(const Options *options) {
    return options->mouse_command ? NULL : "without --mouse";
}

static const Option table[] = {
    {"solver", GROUP_SOLVER, "one, several with commas, or all", .value = "NAME",
     .take = take_solvers, .choices = solver_names},
    {"scenarios", GROUP_SCENARIOS, "solve a Moving AI file's problems, moving eight ways",
     PATH("FILE", scenarios), .reads = "the scenario file"},
    {"mouse", GROUP_MOUSE, "run a program that is written for the mms simulator",
     .value = "COMMAND", .take = take_mouse},
    {"max-moves", GROUP_MOUSE, "a mouse's moves and turns (default: 100 a cell)", .value = "N",
     .take = take_most_moves, .why_unused = why_no_most_moves},
    {"route", GROUP_ROUTE, "show this route, as far as its first wrong step", PATH("FILE", route),
     .reads = "the route", .needs = HOLDS_ROUTE},
    {"solution", GROUP_SOLUTION, "show the route", FLAG(solution), .needs = HOLDS_ROUTE},
    {"json", GROUP_JSON, "one JSON object a line", FLAG(json)},
    {"threads", GROUP_GENERAL, "workers to use (default: every core)", .value = "N",
     .take = take_threads, .why_unused = why_no_threads},
    {"help", GROUP_GENERAL, "show this; also -h", FLAG(help)},
    {"version", GROUP_GENERAL, "show the version", FLAG(version)},
};

static const OptionFamily general_options = {table, COUNT_OF(table)};

const Option *option_at(size_t index) {
    static const OptionFamily *const families[] = {&recipe_options, &view_options, &output_options,
                                                   &general_options};
    for (size_t i = 0; i < COUNT_OF(families); index -= families[i++]->count) {
        if (index < families[i]->count) {
            return &families[i]->options[index];
        }
    }
    return NULL;
}
