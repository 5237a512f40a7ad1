#include "cli/answer.h"
#include "cli/batch.h"
#include "cli/command.h"
#include "cli/in_order.h"
#include "cli/interrupt.h"
#include "cli/scenarios.h"
#include "cli/terminal.h"
#include "cli/writing.h"
#include "formats/json_line.h"
#include "formats/route_file.h"

#include <string.h>

CommandFunction command_solve;

typedef struct {
    const Options *options;
    const Format *format; // NULL without -o
    const Batch *batch;
    bool several;
    size_t skipped;
    Status worst;
} Run;

static bool write_answer(const Run *run, const BatchItem *item, const Answer *answer,
                         Error *error) {
    const Options *options = run->options;
    char in_folder[8192];
    const char *path = options->out;
    if (run->several) {
        snprintf(in_folder, sizeof in_folder, "%s/%s.%s", options->out, item->relative_name,
                 run->format->name);
        path = in_folder;
        if (item->shares_name) {
            return FAIL(error, "%s: an earlier maze's result is also called %s; solve them apart",
                        item->argument, path);
        }
        if (!path_make_parents(path, error)) {
            return false;
        }
    }
    Export export = writing_export(options, &answer->maze, true);
    export.route = answer->solver ? &answer->solution.route : NULL;
    if (!command_spare_inputs(options, path, error)) {
        return false;
    }
    if (strcmp(run->format->name, "txt") != 0) {
        return writing_announce(run->format, &export, path, error) &&
               writing_save(options, run->format, export, path, error);
    }
    export.progress = writing_progress(path);
    interrupt_defer(path);
    const bool ok = route_file_write(&export, answer->moves, path, error);
    terminal_progress_end();
    interrupt_resume(path);
    return ok;
}

// On a worker, when there are several mazes.
static void solve_one(const void *context, size_t index, void *result) {
    const Run *run = context;
    Answer *answer = result;
    answer_find(answer, run->options, run->batch, run->batch->items[index].argument);
}

static void report_one(void *context, size_t index, void *result) {
    Run *run = context;
    const BatchItem *item = &run->batch->items[index];
    Answer *answer = result;
    Error *error = &answer->error;
    terminal_progress_end();
    if (answer->maze.source) {
        command_tell_about(run->options, item->argument, &answer->maze);
    }
    const bool solved = answer->found && answer->solution.verdict == VERDICT_SOLVED;
    const bool ok = answer->found &&
                    (!solved || !run->format || write_answer(run, item, answer, error)) &&
                    answer_print(answer, run->options, error);
    solution_destroy(&answer->solution);
    open_maze_close(&answer->maze);
    Status status = solved ? STATUS_DONE : STATUS_NO;
    if (!ok) {
        status = batch_report_failure(run->options, item, error, &run->skipped);
    }
    run->worst = status > run->worst ? status : run->worst;
}

static bool choose_format(Run *run, Error *error) {
    const Options *options = run->options;
    if (!options->out) {
        return true;
    }
    if (strcmp(options->out, "-") == 0 && (run->several || options->json)) {
        return FAIL(error, "-o - is for one maze without --json; name a file or a folder");
    }
    run->format = command_output_format(
        options, run->several && !options->format ? "txt" : options->format, options->out, error);
    return run->format != NULL;
}

Status command_solve(const Options *options) {
    if (options->scenarios) {
        return scenarios_solve(options);
    }
    Error error;
    Batch batch;
    bool ok = batch_create(&batch, options->arguments, options->argument_count, &error);
    Run run = {options, .batch = &batch, .several = batch.several};
    const OrderedWork work = {batch.count, sizeof(Answer), solve_one, report_one, &run};
    ok = ok && command_check_maze_given(options, &error) && choose_format(&run, &error) &&
         in_order_run(work, options->view.threads, &error);
    const Status status = ok ? batch_conclude(&batch, options, run.skipped, run.worst)
                             : command_status(false, &error);
    batch_destroy(&batch);
    return status;
}
