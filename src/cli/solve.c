#include "base/clock.h"
#include "cli/batch.h"
#include "cli/command.h"
#include "cli/interrupt.h"
#include "cli/ordered_work.h"
#include "cli/scenarios.h"
#include "cli/solve_result.h"
#include "cli/terminal.h"
#include "cli/writing.h"
#include "formats/original/original.h"
#include "formats/route_file.h"

#include <stdlib.h>
#include <string.h>

CommandFunction command_solve;
OutputsFunction solve_outputs;

typedef struct {
    const Options *options;
    const Format *format; // NULL without -o
    Batch batch;
    MouseTotals totals;
} SolveJob;

static bool is_route_file(const Format *format) {
    return strcmp(format->name, "txt") == 0;
}

static bool write_picture(const SolveJob *job, Export export, const char *path, Error *error) {
    ExportFile file = {.format = job->format, .path = path, .maze_count = 1};
    if (!export_file_prepare(&file, &export, error)) {
        return false;
    }
    writing_announce(&file);
    const bool ok =
        writing_flood(job->options, &export, error) && writing_add(&file, export, error);
    free((void *)export.flood);
    return export_file_close(&file, ok, error);
}

static bool write_route(Export export, uint64_t moves, const char *path, Error *error) {
    export.progress = writing_progress(path);
    interrupt_defer(path);
    const bool ok = export.style == STYLE_ORIGINAL ? original_write_route(&export, path, error)
                                                   : route_file_write(&export, moves, path, error);
    terminal_progress_end();
    interrupt_resume(path);
    return ok;
}

static bool write_result(const SolveJob *job, const BatchItem *item, const SolveResult *result,
                         Error *error) {
    const Options *options = job->options;
    char in_folder[8192];
    const char *path = options->out;
    if (job->batch.several) {
        snprintf(in_folder, sizeof in_folder, "%s/%s.%s", options->out, item->relative_name,
                 job->format->name);
        path = in_folder;
        if (!path_make_parents(path, error) || !file_guard_claim(options->files, path, error)) {
            return false;
        }
    }
    Export export = writing_export(options, &result->maze);
    export.page.maze_number = (uint64_t)(item - job->batch.items) + 1;
    export.with_route = true;
    const Answer *answer = &result->answers[0].answer;
    export.route = options->mouse ? &result->mouse.route : answer_route(answer);
    export.route_is_given = options->mouse != NULL;
    const uint64_t moves = options->mouse ? (uint64_t) export.route->moves : answer->moves;
    return is_route_file(job->format) ? write_route(export, moves, path, error)
                                      : write_picture(job, export, path, error);
}

static bool add_answer(const SolveJob *job, const Solver *solver, SolveResult *result) {
    const Batch *batch = &job->batch;
    const int32_t threads = batch->several ? 1 : job->options->view.threads;
    TimedAnswer *timed = &result->answers[result->answer_count++];
    if (!answer_prepare(&timed->answer, &result->maze, solver, threads,
                        batch_progress(batch, "loading"), &result->error)) {
        return false;
    }
    const double began = clock_seconds();
    const bool ok = answer_find(&timed->answer, result->maze.source, threads, NO_OBSERVER,
                                batch_progress(batch, "solving"), &result->error);
    timed->seconds = clock_seconds() - began;
    return ok;
}

// Opens and solves one maze. With several mazes, this runs on a worker thread.
static void solve_one(const void *context, size_t index, void *untyped) {
    const SolveJob *job = context;
    const Options *options = job->options;
    SolveResult *result = untyped;
    result->found =
        batch_open(&job->batch, &job->batch.items[index], &result->maze, &result->error) &&
        (options->mouse
             ? mouse_result_find(&result->mouse, &result->maze, options->mouse, &result->error)
             : add_answer(job, options->solvers[0], result));
    for (size_t i = 1; result->found && i < options->solver_count; i++) {
        result->found = add_answer(job, options->solvers[i], result);
    }
}

static void report_one(void *context, size_t index, void *untyped) {
    SolveJob *job = context;
    const BatchItem *item = &job->batch.items[index];
    SolveResult *result = untyped;
    Error *error = &result->error;
    batch_begin_report(&job->batch, item, &result->maze);
    const bool solved = solve_result_is_solved(result);
    const bool ok = result->found &&
                    (!solved || !job->format || write_result(job, item, result, error)) &&
                    solve_result_print(result, job->options, error);
    const Status answer = solved ? STATUS_DONE : STATUS_NO;
    batch_end_report(&job->batch, item, ok ? answer : STATUS_FAILED, error);
    for (size_t i = 0; i < result->answer_count; i++) {
        answer_destroy(&result->answers[i].answer);
    }
    if (result->found && job->options->mouse) {
        mouse_totals_add(&job->totals, &result->mouse);
    }
    route_destroy(&result->mouse.route);
    open_maze_close(&result->maze);
}

// The results of several mazes go into a folder, whose name has no ending to choose a format by, so
// they default to route files.
static const char *format_name(const Options *options) {
    return !options->format && batch_has_several(options, options->argument_count)
               ? "txt"
               : options->format;
}

static bool choose_format(SolveJob *job, Error *error) {
    const Options *options = job->options;
    if (!options->out) {
        return true;
    }
    if (options->solver_count > 1) {
        return FAIL(error, "-o writes the route of one solver, and --solver names several");
    }
    if (options_take_standard_output(options) && (job->batch.several || options->json)) {
        return FAIL(error, "-o - is for one maze without --json; name a file or a folder");
    }
    job->format = command_output_format(options, format_name(options), options->out, error);
    // One maze's output is known already, so a clash is found before the search.
    return job->format &&
           (job->batch.several || file_guard_claim(options->files, options->out, error));
}

OutputFormats solve_outputs(const Options *options) {
    static const Format route_file = {.name = "a route file"};
    static const Format pixel_route_file = {.name = "a route file", .traits = HAS_STYLES};
    const Format *text = options->style == STYLE_ORIGINAL ? &pixel_route_file : &route_file;
    Error ignored;
    const Format *format =
        options->out ? format_for_output(format_name(options), options->out, &ignored) : NULL;
    return (OutputFormats){.out = format && is_route_file(format) ? text : format};
}

Status command_solve(const Options *options) {
    if (options->scenarios) {
        return scenarios_solve(options);
    }
    Error error;
    SolveJob job = {.options = options};
    const bool ok = command_check_maze_given(options, &error) &&
                    batch_create(&job.batch, options, options->argument_count, &error) &&
                    choose_format(&job, &error) &&
                    ordered_work_run((OrderedWork){job.batch.count, sizeof(SolveResult), solve_one,
                                                   report_one, &job},
                                     options->view.threads, &error);
    mouse_totals_print(job.totals);
    const Status status = ok ? batch_conclude(&job.batch) : command_status(false, &error);
    batch_destroy(&job.batch);
    return status;
}
