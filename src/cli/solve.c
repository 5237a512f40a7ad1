#include "base/clock.h"
#include "cli/batch.h"
#include "cli/command.h"
#include "cli/finding.h"
#include "cli/in_order.h"
#include "cli/interrupt.h"
#include "cli/scenarios.h"
#include "cli/terminal.h"
#include "cli/writing.h"
#include "formats/route_file.h"

#include <stdlib.h>
#include <string.h>

CommandFunction command_solve;
OutputsFunction solve_outputs;

typedef struct {
    const Options *options;
    const Format *format; // NULL without -o
    Batch batch;
} Run;

static bool is_route_file(const Format *format) {
    return strcmp(format->name, "txt") == 0;
}

static bool write_picture(const Run *run, Export export, const char *path, Error *error) {
    Document document = {.format = run->format, .path = path, .maze_count = 1};
    if (!document_plan(&document, &export, error)) {
        return false;
    }
    writing_announce(&document);
    const bool ok =
        writing_flood(run->options, &export, error) && writing_add(&document, export, error);
    free((void *)export.flood);
    return document_close(&document, ok, error);
}

static bool write_route(Export export, uint64_t moves, const char *path, Error *error) {
    export.progress = writing_progress(path);
    interrupt_defer(path);
    const bool ok = route_file_write(&export, moves, path, error);
    terminal_progress_end();
    interrupt_resume(path);
    return ok;
}

static bool write_finding(const Run *run, const BatchItem *item, const Finding *finding,
                          Error *error) {
    const Options *options = run->options;
    char in_folder[8192];
    const char *path = options->out;
    if (run->batch.several) {
        snprintf(in_folder, sizeof in_folder, "%s/%s.%s", options->out, item->relative_name,
                 run->format->name);
        path = in_folder;
        if (!path_make_parents(path, error) || !file_guard_claim(options->files, path, error)) {
            return false;
        }
    }
    Export export = writing_export(options, &finding->maze);
    export.with_route = true;
    export.route = answer_route(&finding->answer);
    return is_route_file(run->format) ? write_route(export, finding->answer.moves, path, error)
                                      : write_picture(run, export, path, error);
}

// On a worker, when there are several mazes.
static void solve_one(const void *context, size_t index, void *result) {
    const Run *run = context;
    const Batch *batch = &run->batch;
    Finding *finding = result;
    const int32_t threads = batch->several ? 1 : run->options->view.threads;
    if (!batch_open(batch, &batch->items[index], &finding->maze, &finding->error) ||
        !answer_prepare(&finding->answer, &finding->maze, run->options->solver, threads,
                        batch_progress(batch, "loading"), &finding->error)) {
        return;
    }
    const double began = clock_seconds();
    finding->found = answer_find(&finding->answer, finding->maze.source, threads, NO_OBSERVER,
                                 batch_progress(batch, "solving"), &finding->error);
    finding->seconds = clock_seconds() - began;
}

static void report_one(void *context, size_t index, void *result) {
    Run *run = context;
    const BatchItem *item = &run->batch.items[index];
    Finding *finding = result;
    Error *error = &finding->error;
    batch_begin_report(&run->batch, item, &finding->maze);
    const bool solved = finding->answer.solution.verdict == VERDICT_SOLVED;
    const bool ok = finding->found &&
                    (!solved || !run->format || write_finding(run, item, finding, error)) &&
                    finding_print(finding, run->options, error);
    const Status answer = solved ? STATUS_DONE : STATUS_NO;
    batch_end_report(&run->batch, item, ok ? answer : STATUS_FAILED, error);
    answer_destroy(&finding->answer);
    open_maze_close(&finding->maze);
}

// The results of several mazes go into a folder, whose name picks no format.
static const char *format_name(const Options *options) {
    return !options->format && batch_has_several(options, options->argument_count)
               ? "txt"
               : options->format;
}

static bool choose_format(Run *run, Error *error) {
    const Options *options = run->options;
    if (!options->out) {
        return true;
    }
    if (strcmp(options->out, "-") == 0 && (run->batch.several || options->json)) {
        return FAIL(error, "-o - is for one maze without --json; name a file or a folder");
    }
    run->format = command_output_format(options, format_name(options), options->out, error);
    // One maze's output is known already, so a clash is found before the search.
    return run->format &&
           (run->batch.several || file_guard_claim(options->files, options->out, error));
}

OutputFormats solve_outputs(const Options *options) {
    static const Format route_file = {.name = "a route file"};
    Error ignored;
    const Format *format =
        options->out ? format_for_output(format_name(options), options->out, &ignored) : NULL;
    return (OutputFormats){.out = format && is_route_file(format) ? &route_file : format};
}

Status command_solve(const Options *options) {
    if (options->scenarios) {
        return scenarios_solve(options);
    }
    Error error;
    Run run = {.options = options};
    const bool ok =
        command_check_maze_given(options, &error) &&
        batch_create(&run.batch, options, options->argument_count, &error) &&
        choose_format(&run, &error) &&
        in_order_run((OrderedWork){run.batch.count, sizeof(Finding), solve_one, report_one, &run},
                     options->view.threads, &error);
    const Status status = ok ? batch_conclude(&run.batch) : command_status(false, &error);
    batch_destroy(&run.batch);
    return status;
}
