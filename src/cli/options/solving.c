// The options that solve a maze, or show an algorithm at work.
#include "cli/command.h"
#include "cli/options/values.h"
#include "game/lessons.h"

#include <stdio.h>
#include <string.h>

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

static void choose_lesson(Options *options, size_t index) {
    options->view.loop.game.lesson = lesson_at(index);
}

static const char *why_no_numbers(const Options *options) {
    return command_is(options, "render") && options->solver_count == 0 &&
                   !options_name_a_race(options)
               ? "without --solver"
               : NULL;
}

static bool take_speed(Options *options, const char *value, Error *error) {
    double *speed = &options->view.loop.game.speed;
    return (value_is_real(value, speed) && *speed > 0) ||
           value_refuse(value, "a number above 0, such as 0.5 or 4", error);
}

static const char *why_no_speed(const Options *options) {
    const bool moves = options->view.loop.game.carve || options->solver_count > 0 ||
                       options_name_a_race(options) || options->view.loop.game.tour ||
                       options->mouse || options->route;
    return command_is(options, "render") && !moves
               ? "without --carve, --solver or --tour, a mouse or a route"
               : NULL;
}

static const Option solving_table[] = {
    {"solution", GROUP_SOLUTION, "show the route", FLAG(solution), .needs = HOLDS_ROUTE},
    {"tour", GROUP_VIEW, "walk the route automatically", FLAG(view.loop.game.tour)},
    {"solver", GROUP_SOLVER, "the solver, several with commas, or all", .value = "NAME",
     .take = take_solvers, .choices = solver_names},
    {"numbers", GROUP_VIEW, "show a solver's costs, parents, queue and pseudocode",
     FLAG(view.loop.game.numbers), .why_unused = why_no_numbers},
    {"lesson", GROUP_VIEW, "a race with one point to make, in a maze of its own",
     CHOICE(lesson_names, choose_lesson)},
    {"carve", GROUP_VIEW, "replay the carving", FLAG(view.loop.game.carve)},
    {"speed", GROUP_VIEW, "of animations and the tour, times the usual", .value = "X",
     .take = take_speed, .why_unused = why_no_speed},
    {"scenarios", GROUP_SCENARIOS, "solve a Moving AI file's problems, moving eight ways",
     PATH("FILE", scenarios), .reads = "the scenario file"},
};

const OptionTopic solving_options = TOPIC("Routes and algorithms", solving_table);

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

static const Option own_solver_table[] = {
    {"route", GROUP_ROUTE, "show this route, as far as its first wrong step", PATH("FILE", route),
     .reads = "the route", .needs = HOLDS_ROUTE},
    {"mouse", GROUP_MOUSE, "run a program that is written for the mms simulator",
     .value = "COMMAND", .take = take_mouse},
    {"max-moves", GROUP_MOUSE, "stop a mouse after N moves and turns (default: 100 a cell)",
     .value = "N", .take = take_most_moves, .why_unused = why_no_most_moves},
};

const OptionTopic own_solver_options = TOPIC("Your own solver", own_solver_table);
