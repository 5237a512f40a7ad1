#include "cli/option_table.h"

#include "base/pipeline.h"
#include "cli/command.h"
#include "cli/values.h"

static bool take_threads(Options *options, const char *value, Error *error) {
    return value_small_count(value, 1, MOST_WORKERS, &options->view.threads, error);
}

static const char *why_no_threads(const Options *options) {
    return command_is(options, "bench") ? "in bench, where each row has its own number" : NULL;
}

static void choose_solver(Options *options, size_t index) {
    options->solver = solver_at(index);
}

static const Option table[] = {
    {"solver", GROUP_SOLVER, "which one to run", CHOICE(solver_names, choose_solver)},
    {"scenarios", GROUP_SCENARIOS, "solve a Moving AI file's problems, moving eight ways",
     PATH("FILE", scenarios), .reads = "the scenario file"},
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
