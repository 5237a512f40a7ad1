#include "cli/series.h"

#include "base/memory.h"
#include "cli/options/parse.h"
#include "cli/terminal.h"
#include "solve/difficulty.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

// The difficulties that the grades divide, in equal ratios, unless the series has its own range.
#define USUAL_EASIEST 25.0
#define USUAL_HARDEST 2500.0

struct RankedMaze {
    uint64_t index; // before sorting, from 0
    Difficulty difficulty;
};

uint64_t series_length(const Options *options) {
    return options->count ? options->count : options->argument_count ? options->argument_count : 1;
}

// To the nearest whole number.
static int64_t spread(int64_t first, int64_t last, uint64_t index, uint64_t count) {
    const uint64_t steps = count > 1 ? count - 1 : 1;
    const __uint128_t sum = (__uint128_t)first * (steps - index) + (__uint128_t)last * index;
    return (int64_t)((sum + steps / 2) / steps);
}

static bool recipe_at(const Series *series, uint64_t index, Recipe *recipe, Error *error) {
    const Options *options = series->options;
    *recipe = series->first;
    recipe->seed += index;
    if (!options->has_size_range) {
        return true;
    }
    Recipe last = options->last_size;
    recipe_set_tessellation(&last, recipe->tessellation);
    recipe->width = spread(recipe->width, last.width, index, options->count);
    recipe->height = spread(recipe->height, last.height, index, options->count);
    recipe->both_sides_given |= last.both_sides_given;
    if (!recipe->both_sides_given) {
        recipe_set_side(recipe, recipe->height);
    }
    return parse_resolve_cells(options, recipe, error);
}

static bool check_range(const Series *series, Error *error) {
    Recipe recipe;
    return recipe_at(series, 0, &recipe, error) && recipe_check(&recipe, error) &&
           recipe_at(series, series->options->count - 1, &recipe, error) &&
           recipe_check(&recipe, error);
}

bool series_create(Series *series, const Options *options, Error *error) {
    *series = (Series){options, .first = options->recipe};
    if (options->count > 0 && options->argument_count > 1) {
        return FAIL(error, "--count goes on from one maze's seed, and %zu mazes are named",
                    options->argument_count);
    }
    series->named = memory_zeroed(options->argument_count + 1, sizeof *series->named);
    if (options->has_size_range && !options->has_seed) {
        series->first.seed = random_fresh_seed();
    }
    return (series->named || FAIL_NO_MEMORY(error)) &&
           (!options->has_size_range || check_range(series, error));
}

void series_destroy(Series *series) {
    for (size_t i = 0; series->named && i < series->options->argument_count; i++) {
        open_maze_close(&series->named[i]);
    }
    free(series->named);
    free(series->ranked);
}

bool series_largest_recipe(const Series *series, Recipe *recipe) {
    const Options *options = series->options;
    const char *argument = command_only_argument(options);
    Error ignored;
    if (argument) {
        return command_parse_id(argument, recipe);
    }
    Recipe last;
    if (!recipe_at(series, 0, recipe, &ignored) ||
        !recipe_at(series, series_length(options) - 1, &last, &ignored)) {
        return false;
    }
    if (rect_cell_count(recipe_bounds(&last)) > rect_cell_count(recipe_bounds(recipe))) {
        *recipe = last;
    }
    return true;
}

static bool open_by_index(const Series *series, uint64_t index, bool quietly, OpenMaze *maze,
                          Error *error) {
    Options options = *series->options;
    options.has_seed = true;
    if (!recipe_at(series, index, &options.recipe, error)) {
        return false;
    }
    if (!quietly) {
        return command_open_maze(&options, NULL, maze, error);
    }
    const bool ok =
        command_open_quietly(&options, NULL, false, terminal_progress("carving"), maze, error);
    terminal_progress_end();
    return ok;
}

static bool measure(const Series *series, OpenMaze *maze, Difficulty *difficulty, Error *error) {
    const bool ok = open_maze_load(maze, "measuring difficulty", series->options->view.threads,
                                   terminal_progress("loading"), error) &&
                    difficulty_measure(source_cells(maze->source), &maze->source->ends,
                                       terminal_progress("measuring"), difficulty, error);
    terminal_progress_end();
    return ok;
}

static int compare_counts(uint64_t a, uint64_t b) {
    return (a > b) - (a < b);
}

// Perfect mazes of one size are often equal in difficulty, and then their decisions tell them
// apart.
static int compare_ranked(const void *first, const void *second) {
    const RankedMaze *a = first;
    const RankedMaze *b = second;
    int order = compare_counts(a->difficulty.expected_moves, b->difficulty.expected_moves);
    order = order ? order : compare_counts(a->difficulty.decisions, b->difficulty.decisions);
    return order ? order : compare_counts(a->index, b->index);
}

bool series_sort(Series *series, Error *error) {
    const Options *options = series->options;
    if (!options->has_size_range) {
        return true;
    }
    series->ranked = memory_zeroed(options->count, sizeof *series->ranked);
    bool ok = series->ranked || FAIL_NO_MEMORY(error);
    // From the last, which is usually the largest, so that one past a limit is refused at once.
    for (uint64_t done = 0; ok && done < options->count; done++) {
        const uint64_t index = options->count - 1 - done;
        OpenMaze maze = {0};
        terminal_series_at(done + 1, options->count);
        series->ranked[index].index = index;
        ok = open_by_index(series, index, true, &maze, error) &&
             measure(series, &maze, &series->ranked[index].difficulty, error);
        open_maze_close(&maze);
    }
    if (!ok) {
        return false;
    }
    qsort(series->ranked, (size_t)options->count, sizeof *series->ranked, compare_ranked);
    if (!options->has_seed) {
        terminal_say("seed %" PRIu64, series->first.seed);
    }
    return true;
}

static OpenMaze shared(const OpenMaze *maze) {
    source_retain(maze->source);
    return *maze;
}

bool series_open(Series *series, uint64_t number, SeriesOpening opening, OpenMaze *maze,
                 Error *error) {
    const Options *options = series->options;
    const uint64_t index = series->ranked ? series->ranked[number - 1].index : number - 1;
    const char *argument = index < options->argument_count ? options->arguments[index] : NULL;
    if (argument && opening == OPEN_AGAIN) {
        *maze = shared(&series->named[index]);
        return true;
    }
    if (!argument && (series->ranked || number > 1 || opening == OPEN_AGAIN)) {
        return open_by_index(series, index, opening == OPEN_AGAIN, maze, error);
    }
    if (!command_open_maze(options, argument, maze, error)) {
        return false;
    }
    if (argument && opening == OPEN_AND_KEEP) {
        series->named[index] = shared(maze);
    }
    series->first = maze->recipe;
    return maze->has_recipe || options->count <= 1 ||
           FAIL(error, "%s: --count needs a seed to count on from; give a maze ID or a recipe",
                maze->name);
}

// The difficulty in cells as they look on the page. A maze of blocks has two cells for each of
// those along a corridor, and one with no grid has more.
static double moves_as_seen(const Source *source, const Difficulty *difficulty) {
    const double edge = (double)plan_edge_length(source->plan);
    const double share = plan_is_gridless(source->plan) ? edge * edge
                         : source->block_walls          ? 0.5
                                                        : 1;
    return fmax((double)difficulty->expected_moves * share, 1);
}

bool series_grade(const Series *series, uint64_t number, OpenMaze *maze, int32_t *grade,
                  Error *error) {
    double easiest = USUAL_EASIEST;
    double hardest = USUAL_HARDEST;
    Difficulty difficulty;
    if (series->ranked) {
        difficulty = series->ranked[number - 1].difficulty;
        const double first = moves_as_seen(maze->source, &series->ranked[0].difficulty);
        const double last =
            moves_as_seen(maze->source, &series->ranked[series->options->count - 1].difficulty);
        if (last >= 2 * first) {
            easiest = first;
            hardest = last;
        }
    } else if (!measure(series, maze, &difficulty, error)) {
        return false;
    }
    const double share =
        log(moves_as_seen(maze->source, &difficulty) / easiest) / log(hardest / easiest);
    *grade = difficulty.has_route
                 ? (int32_t)clamp_i64(1 + (int64_t)floor(share * HARDEST_GRADE), 1, HARDEST_GRADE)
                 : 0;
    return true;
}
