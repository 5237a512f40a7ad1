#include "base/clock.h"
#include "cli/batch.h"
#include "cli/command.h"
#include "cli/terminal.h"
#include "formats/json_line.h"
#include "formats/route_file.h"

#include <string.h>

CommandFunction command_solve;

typedef struct {
    const Options *options;
    const Solver *solver;
    const Format *format; // NULL without -o
    bool several;
    size_t skipped;
} Run;

typedef struct {
    OpenMaze maze;
    Solution solution;
    double seconds;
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
    const Export export = {.source = source,
                           .title = answer->maze.name,
                           .with_route = true,
                           .route = &answer->solution.route};
    return command_spare_inputs(options, path, error) &&
           (strcmp(run->format->name, "txt") == 0
                ? route_file_write(export.route, source->bounds, path, error)
                : command_write_maze(options, run->format, export, path, error));
}

static bool find_answer(const Run *run, const char *argument, Answer *answer, Error *error) {
    if (!command_open_maze(run->options, argument, &answer->maze, error)) {
        return false;
    }
    const Source *source = answer->maze.source;
    const Problem problem = {source->whole, &source->ends, run->solver, NO_OBSERVER,
                             terminal_progress("solving")};
    const double began = clock_seconds();
    const bool ok = solution_find(problem, &answer->solution, error);
    answer->seconds = clock_seconds() - began;
    terminal_progress_end();
    return ok;
}

static Status report_failure(const Run *run, const char *argument, const Error *cause) {
    Error error;
    if (run->options->json && argument) {
        const JsonLine json = json_begin();
        json_text(json, "source", argument);
        json_text(json, "error", cause->message);
        json_end(json, "-", &error);
    }
    return command_status(false, cause);
}

static Status solve_one(Run *run, const BatchItem *item) {
    Error error;
    Answer answer = {0};
    const bool found = find_answer(run, item->argument, &answer, &error);
    const bool solved = found && answer.solution.verdict == VERDICT_SOLVED;
    const bool ok = found &&
                    (!solved || !run->format || write_answer(run, item, &answer, &error)) &&
                    print_answer(run, &answer, &error);
    solution_destroy(&answer.solution);
    open_maze_close(&answer.maze);
    if (ok) {
        return solved ? STATUS_DONE : STATUS_NO;
    }
    if (item->from_folder && error.kind == ERROR_NOT_A_MAZE) {
        run->skipped++;
        return STATUS_DONE;
    }
    return report_failure(run, item->argument, &error);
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

static Status solve_batch(Run *run, const Batch *batch) {
    if (run->options->argument_count == 0) {
        return solve_one(run, &(BatchItem){0});
    }
    Status worst = STATUS_DONE;
    for (size_t i = 0; i < batch->count; i++) {
        const Status status = solve_one(run, &batch->items[i]);
        worst = status > worst ? status : worst;
    }
    if (run->skipped > 0) {
        terminal_say("skipped %zu %s no maze", run->skipped,
                     run->skipped == 1 ? "file that holds" : "files that hold");
    }
    if (run->skipped == batch->count) {
        terminal_say("%s: no mazes found in this folder", run->options->arguments[0]);
        return STATUS_FAILED;
    }
    return worst;
}

Status command_solve(const Options *options) {
    Error error;
    Batch batch;
    bool ok = batch_create(&batch, options->arguments, options->argument_count, &error);
    Run run = {options, options->solver ? options->solver : solver_default(),
               .several = batch.several};
    ok = ok && command_check_maze_given(options, &error) && choose_format(&run, &error);
    const Status status = ok ? solve_batch(&run, &batch) : command_status(false, &error);
    batch_destroy(&batch);
    return status;
}
