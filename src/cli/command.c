#include "cli/command.h"

#include "base/path.h"
#include "cli/terminal.h"
#include "formats/route_file.h"

#include <inttypes.h>
#include <string.h>

bool command_is(const Options *options, const char *name) {
    return strcmp(options->command->name, name) == 0;
}

bool command_check_maze_given(const Options *options, Error *error) {
    return options->argument_count || options->recipe_option ||
           FAIL(error, "name a maze: a file, - for standard input, a maze ID, or options such as "
                       "--size 20");
}

bool command_check_route(const Options *options, Error *error) {
    const char *maze = command_only_argument(options);
    if (!options->route) {
        return true;
    }
    if (maze && path_is_standard(maze) && path_is_standard(options->route)) {
        return FAIL(error, "standard input can hold the maze or the route, but not both");
    }
    if (options->count > 1 || options->argument_count > 1 || (maze && path_is_folder(maze))) {
        return FAIL(error, "--route is for one maze; to check many, use `check`");
    }
    if (options->solution && command_is(options, "convert")) {
        return FAIL(error, "a file holds one route; for the best one as well, use --answer in "
                           "place of --solution");
    }
    return !options->view.loop.game.tour ||
           FAIL(error, "--route is walked as it is, so it cannot go with --tour");
}

void command_print_fault(const GivenRoute *given) {
    if (given && !given->verdict.legal) {
        terminal_say("%s:%" PRId64 ": illegal: %s", given->name, given->verdict.line,
                     given->verdict.fault);
    }
}

void command_print_notes(const Options *options, const char *argument, const OpenMaze *maze) {
    const Source *source = maze->source;
    if (!argument && !options->has_seed) {
        const char *id = open_maze_id(maze);
        terminal_say("seed %" PRIu64 "%s%s", maze->recipe.seed, id ? ", maze ID " : "",
                     id ? id : "");
    }
    for (size_t i = 0; i < maze->notes.count; i++) {
        terminal_say("%s: note: %s", maze->name, maze->notes.lines[i]);
    }
    if (source->bounds.width + source->bounds.height > 2 &&
        ends_is_goal(&source->ends, source->ends.start)) {
        terminal_say("%s: note: the start is also a goal; move one with --from or --to",
                     maze->name);
    }
}

bool command_parse_id(const char *argument, Recipe *recipe) {
    Error ignored;
    return argument && !path_exists(argument) && maze_id_parse(argument, recipe, &ignored);
}

bool command_open_quietly(const Options *options, const char *argument, bool is_from_folder,
                          Progress progress, OpenMaze *maze, Error *error) {
    const bool draws_seed = !argument && !options->has_seed;
    Recipe recipe = options->recipe;
    recipe.seed = draws_seed ? random_fresh_seed() : recipe.seed;
    if ((recipe.moved.from_in_pixels || recipe.moved.to_in_pixels) &&
        (!argument || (!path_exists(argument) && maze_id_resembles(argument)))) {
        *maze = (OpenMaze){0};
        return FAIL(
            error,
            "this maze is not a picture, so an end cannot be in pixels; give a cell, as X,Y");
    }
    const ReadOptions reading = {
        .ends = recipe.moved, .wall = options->wall, .is_from_folder = is_from_folder};
    const bool ok = argument ? open_argument_with(maze, argument, reading, progress, error)
                             : open_recipe(maze, &recipe, progress, error);
    if (ok && options->flood &&
        !open_maze_load(maze, "--flood", options->view.threads, progress, error)) {
        open_maze_close(maze);
        return false;
    }
    return ok;
}

bool command_open_maze(const Options *options, const char *argument, OpenMaze *maze, Error *error) {
    const bool ok = command_open_quietly(
        options, argument, false, terminal_progress(argument ? "opening" : "carving"), maze, error);
    terminal_progress_end();
    if (ok) {
        command_print_notes(options, argument, maze);
    }
    return ok;
}

const Format *command_output_format(const Options *options, const char *name, const char *path,
                                    Error *error) {
    const Format *format = format_for_output(name, path, error);
    return format && (!options->flood || format_check_flood(format, error)) ? format : NULL;
}

Status command_status(bool ok, const Error *error) {
    if (!ok) {
        terminal_say("%s", error->message);
    }
    return ok ? STATUS_DONE : STATUS_FAILED;
}
