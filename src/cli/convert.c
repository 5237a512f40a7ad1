// `convert`, and `generate`, which is the same with a recipe for its maze and text by default.
#include "cli/command.h"
#include "cli/series.h"
#include "cli/targets.h"
#include "cli/terminal.h"

CommandFunction command_convert, command_generate;

#define LEAST_CELLS_FOR_A_PROXY 0x1p24

typedef struct {
    const Options *options;
    Series series;
    Targets targets;
    bool unsolved; // a route was asked for, and some maze has none or the one given is illegal
} ConvertJob;

static bool find_route(ConvertJob *job, const OpenMaze *maze, Error *error) {
    Source *source = maze->source;
    const bool ok = source_find_routes(source, terminal_progress("solving"), error);
    terminal_progress_end();
    if (ok && !source_reaches_goal(source, source->ends.start)) {
        terminal_say("%s: %s", maze->name, open_maze_no_route_text(maze));
        job->unsolved = true;
    }
    return ok;
}

// Only a titled page with no route on it has a mark, and a window is not the maze that is measured.
static bool shows_grade(const ConvertJob *job) {
    const Options *options = job->options;
    const Target *out = &job->targets.list[0];
    return options->page.title && *options->page.title && options->window.width == 0 &&
           out->file.format->traits & HAS_PAGES && !out->with_route;
}

static bool write_with_given_route(ConvertJob *job, const OpenMaze *maze, PageOptions page,
                                   Error *error) {
    GivenRoute *given = given_route_read(job->options->route, maze->source, error);
    job->targets.given_route = given;
    const bool ok = given && targets_write(&job->targets, maze, page, error);
    if (ok) {
        command_print_fault(given);
        job->unsolved |= !given->verdict.legal;
    }
    job->targets.given_route = NULL;
    given_route_destroy(given);
    return ok;
}

static bool write_maze(ConvertJob *job, OpenMaze *maze, PageOptions page, Error *error) {
    const Options *options = job->options;
    const bool wants_route =
        options->solution || options->answer || options->style == STYLE_ORIGINAL;
    return targets_prepare(&job->targets, maze, page.maze_number, error) &&
           (!shows_grade(job) ||
            series_grade(&job->series, page.maze_number, maze, &page.grade, error)) &&
           (!wants_route || find_route(job, maze, error)) &&
           (options->route ? write_with_given_route(job, maze, page, error)
                           : targets_write(&job->targets, maze, page, error));
}

static bool write_answer(ConvertJob *job, OpenMaze *maze, PageOptions page, Error *error) {
    return find_route(job, maze, error) && targets_write_answer(&job->targets, maze, page, error);
}

static bool write_each(ConvertJob *job, SeriesOpening opening, Error *error) {
    bool ok = true;
    for (PageOptions page = job->options->page; ok && page.maze_number <= job->targets.maze_count;
         page.maze_number++) {
        OpenMaze maze = {0};
        terminal_series_at(page.maze_number, job->targets.maze_count);
        ok = series_open(&job->series, page.maze_number, opening, &maze, error) &&
             (opening == OPEN_AGAIN ? write_answer : write_maze)(job, &maze, page, error);
        open_maze_close(&maze);
    }
    return ok;
}

static bool write_series(ConvertJob *job, Error *error) {
    return job->targets.ends_with_answers
               ? write_each(job, OPEN_AND_KEEP, error) && write_each(job, OPEN_AGAIN, error)
               : write_each(job, OPEN_ONCE, error);
}

// A large whole maze is slow to carve, so its outputs are first checked against a proxy: a tiled
// maze of the same shape, which opens at once. Returns false if the recipe needs none.
static bool make_proxy(Recipe *recipe) {
    Error ignored;
    if (!recipe_is_lattice(recipe) || recipe->mask ||
        rect_cell_count(recipe_bounds(recipe)) < LEAST_CELLS_FOR_A_PROXY ||
        !recipe_check(recipe, &ignored) || recipe_is_tiled(recipe)) {
        return false;
    }
    recipe->generator = generator_at(0);
    recipe->layout = LAYOUT_TILED;
    recipe->braid = recipe->terrain = 0;
    return true;
}

// Checks the outputs before slow work: the carving of a large maze, or the sorting of a range.
static bool check_largest(ConvertJob *job, Error *error) {
    Recipe recipe;
    OpenMaze maze = {0};
    Error later; // a recipe's own fault is reported when its turn comes
    const bool ok = !series_largest_recipe(&job->series, &recipe) ||
                    !(make_proxy(&recipe) || job->options->has_size_range) ||
                    !open_recipe(&maze, &recipe, NO_PROGRESS, &later) ||
                    targets_prepare(&job->targets, &maze, 1, error);
    open_maze_close(&maze);
    return ok;
}

static Status convert(const Options *options, const char *path) {
    Error error;
    ConvertJob job = {.options = options};
    const bool written = series_create(&job.series, options, &error) &&
                         targets_choose(&job.targets, options, path, &error) &&
                         check_largest(&job, &error) && series_sort(&job.series, &error) &&
                         write_series(&job, &error);
    const bool ok = targets_close(&job.targets, written, &error);
    series_destroy(&job.series);
    terminal_series_end();
    return ok && job.unsolved ? STATUS_NO : command_status(ok, &error);
}

Status command_generate(const Options *options) {
    return convert(options, options->out ? options->out : "-");
}

Status command_convert(const Options *options) {
    Error error;
    const bool ok =
        command_check_maze_given(options, &error) && command_check_route(options, &error) &&
        (options->out ||
         FAIL(&error,
              "convert needs a file to write: add -o OUT, or -o - for text on standard output"));
    return ok ? convert(options, options->out) : command_status(false, &error);
}
