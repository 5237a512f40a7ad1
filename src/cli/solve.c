#include "base/clock.h"
#include "cli/batch.h"
#include "cli/command.h"
#include "cli/in_order.h"
#include "cli/scenarios.h"
#include "cli/terminal.h"
#include "formats/json_line.h"
#include "formats/route_file.h"

#include <string.h>

CommandFunction command_solve;

typedef struct {
    const Options *options;
    const Solver *solver;
    const Format *format; // NULL without -o
    const Batch *batch;
    bool several;
    size_t skipped;
    Status worst;
} Run;

typedef struct {
    OpenMaze maze;
    Solution solution;
    double seconds;
    bool found;
    Error error; // unless it was found
} Answer;

static bool print_json(const Run *run, const Answer *answer, Error *error) {
    const Solution *solution = &answer->solution;
    const bool solved = solution->verdict == VERDICT_SOLVED;
    const JsonLine json = json_begin();
    json_text(json, "source", answer->maze.name);
    json_text(json, "solver", run->solver->name);
    json_flag(json, "solved", solved);
    if (solved) {
        json_count(json, "moves", (uint64_t)solution->route.moves);
        json_count(json, "cost", solution->cost);
    } else {
        json_text(json, "moves", NULL);
        json_text(json, "cost", NULL);
        json_text(json, "reason", solution->verdict == VERDICT_GAVE_UP ? "gave-up" : "no-route");
    }
    json_count(json, "visited", solution->visited);
    json_real(json, "seconds", answer->seconds);
    return json_end(json, "-", error);
}

static bool print_answer(const Run *run, const Answer *answer, Error *error) {
    const Solution *solution = &answer->solution;
    const OpenMaze *maze = &answer->maze;
    const bool solved = solution->verdict == VERDICT_SOLVED;
    if (run->options->json) {
        if (solution->verdict == VERDICT_NO_ROUTE && maze->goal_assumed) {
            terminal_say("%s: %s", maze->name, open_maze_no_route_text(maze));
        }
        return print_json(run, answer, error);
    }
    char outcome[128] = "";
    if (solved) {
        text_append(outcome, sizeof outcome, "%s moves, cost %s",
                    text_grouped((uint64_t)solution->route.moves).text,
                    text_grouped(solution->cost).text);
    } else {
        text_append(
            outcome, sizeof outcome, "%s",
            solution->verdict == VERDICT_GAVE_UP
                ? "gave up on coming back to where it began; another --solver may find a route"
                : open_maze_no_route_text(maze));
    }
    // Standard output may be carrying the route itself.
    const bool output_taken = run->options->out && strcmp(run->options->out, "-") == 0;
    (output_taken ? terminal_say : terminal_print)(
        "%s: %s (%s visited %s in %.3f s)", maze->name, outcome, run->solver->name,
        text_grouped(solution->visited).text, answer->seconds);
    return true;
}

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
    const Source *source = answer->maze.source;
    const Export export = {.source = source, .with_route = true, .route = &answer->solution.route};
    return command_spare_inputs(options, path, error) &&
           (strcmp(run->format->name, "txt") == 0
                ? route_file_write(export.route, source, path, error)
                : command_write_maze(options, run->format, export, path, error));
}

// On a worker, when there are several mazes.
static bool find_answer(const Run *run, const char *argument, Answer *answer, Error *error) {
    if (!command_open_quietly(run->options, argument, batch_progress(run->batch, "carving"),
                              &answer->maze, error)) {
        return false;
    }
    const Source *source = answer->maze.source;
    const Problem problem = {source->whole, &source->ends, run->solver, NO_OBSERVER,
                             batch_progress(run->batch, "solving")};
    const double began = clock_seconds();
    const bool ok = solution_find(problem, &answer->solution, error);
    answer->seconds = clock_seconds() - began;
    return ok;
}

static void solve_one(const void *context, size_t index, void *result) {
    const Run *run = context;
    Answer *answer = result;
    answer->found = find_answer(run, run->batch->items[index].argument, answer, &answer->error);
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
                    print_answer(run, answer, error);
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
    Run run = {options, options->solver ? options->solver : solver_default(), .batch = &batch,
               .several = batch.several};
    const OrderedWork work = {batch.count, sizeof(Answer), solve_one, report_one, &run};
    ok = ok && command_check_maze_given(options, &error) && choose_format(&run, &error) &&
         in_order_run(work, options->view.threads, &error);
    const Status status = ok ? batch_conclude(&batch, options, run.skipped, run.worst)
                             : command_status(false, &error);
    batch_destroy(&batch);
    return status;
}
