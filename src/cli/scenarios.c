#include "cli/scenarios.h"

#include "base/clock.h"
#include "cli/ordered_work.h"
#include "cli/terminal.h"
#include "formats/json_line.h"
#include "formats/movingai/scenario_file.h"
#include "solve/octile.h"

#include <inttypes.h>
#include <string.h>

#define TOLERANCE 0.01 // published lengths have as few as two decimals

// Problems go to a worker in groups, which share its scratch memory.
enum { PROBLEMS_A_GROUP = 32 };

typedef struct {
    const Options *options;
    const Solver *solver;
    OpenMaze maze;
    OctileMap map;
    Scenarios scenarios;
    size_t matched, invalid;
    Status status;
} ScenarioJob;

typedef struct {
    enum { OUTCOME_ANSWERED, OUTCOME_INVALID, OUTCOME_FAILED } kind;
    OctileAnswer answer;
    double seconds;
    Error error;
} Outcome;

static size_t group_size(const ScenarioJob *job, size_t group) {
    return (size_t)min_i64((int64_t)(job->scenarios.count - group * PROBLEMS_A_GROUP),
                           PROBLEMS_A_GROUP);
}

static void solve_group(const void *context, size_t group, void *result) {
    const ScenarioJob *job = context;
    const Source *source = job->maze.source;
    OctileScratch scratch = {0};
    for (size_t i = 0; i < group_size(job, group); i++) {
        const Scenario *scenario = &job->scenarios.items[group * PROBLEMS_A_GROUP + i];
        Outcome *outcome = (Outcome *)result + i;
        if (!source_check_floor(source, scenario->start, "the start", &outcome->error) ||
            !source_check_floor(source, scenario->goal, "the goal", &outcome->error)) {
            outcome->kind = OUTCOME_INVALID;
            continue;
        }
        const OctileProblem problem = {scenario->start, scenario->goal,
                                       job->solver != solver_default()};
        const double began = clock_seconds();
        if (!octile_solve(&job->map, &scratch, problem, &outcome->answer, &outcome->error)) {
            outcome->kind = OUTCOME_FAILED;
        }
        outcome->seconds = clock_seconds() - began;
    }
    octile_scratch_destroy(&scratch);
}

static bool print_json(const ScenarioJob *job, const Scenario *scenario, const Outcome *outcome,
                       Error *error) {
    const OctileAnswer *answer = &outcome->answer;
    const JsonLine json = json_begin();
    json_text(json, "source", job->maze.name);
    json_count(json, "line", (uint64_t)scenario->line);
    json_cell(json, "start", PLAIN_NUMBERING, scenario->start);
    json_cell(json, "goal", PLAIN_NUMBERING, scenario->goal);
    if (outcome->kind != OUTCOME_ANSWERED) {
        json_text(json, "error", outcome->error.message);
        return json_end(json, "-", error);
    }
    json_text(json, "solver", job->solver->name);
    json_flag(json, "solved", answer->solved);
    if (answer->solved) {
        json_count(json, "moves", answer->moves);
        json_length(json, "cost", answer->cost);
    } else {
        json_text(json, "moves", NULL);
        json_text(json, "cost", NULL);
        json_text(json, "reason", "no-route");
    }
    json_length(json, "expected", scenario->expected);
    json_count(json, "visited", answer->visited);
    json_real(json, "seconds", outcome->seconds);
    return json_end(json, "-", error);
}

static void print_words(const ScenarioJob *job, const Scenario *scenario, const Outcome *outcome) {
    char words[ERROR_MESSAGE_SIZE + 16] = "";
    if (outcome->kind != OUTCOME_ANSWERED) {
        text_append(words, sizeof words, "invalid: %s", outcome->error.message);
    } else if (outcome->answer.solved) {
        text_append(words, sizeof words, "cost %.4f, expected %.10g", outcome->answer.cost,
                    scenario->expected);
    } else {
        text_append(words, sizeof words, "no route, expected %.10g", scenario->expected);
    }
    terminal_print("%s:%" PRId64 ": %s", job->options->scenarios, scenario->line, words);
}

static void print_group(void *context, size_t group, void *result) {
    ScenarioJob *job = context;
    for (size_t i = 0; i < group_size(job, group) && job->status != STATUS_FAILED; i++) {
        const Scenario *scenario = &job->scenarios.items[group * PROBLEMS_A_GROUP + i];
        Outcome *outcome = (Outcome *)result + i;
        const OctileAnswer *answer = &outcome->answer;
        job->invalid += outcome->kind == OUTCOME_INVALID;
        job->matched += answer->solved && fabs(answer->cost - scenario->expected) <= TOLERANCE;
        if (outcome->kind == OUTCOME_ANSWERED && !answer->solved) {
            job->status = STATUS_NO;
        }
        if (outcome->kind == OUTCOME_FAILED ||
            (job->options->json && !print_json(job, scenario, outcome, &outcome->error))) {
            job->status = command_status(false, &outcome->error);
        } else if (!job->options->json) {
            print_words(job, scenario, outcome);
        }
    }
}

static bool check_options(const ScenarioJob *job, Error *error) {
    const Options *options = job->options;
    const MovedEnds moved = options->recipe.moved;
    if (options->argument_count > 1 || options->out || moved.has_from || moved.has_to) {
        return FAIL(error, "--scenarios takes one map, and no -o, --from or --to");
    }
    if (options->solver_count > 1) {
        return FAIL(error, "--scenarios takes one solver at a time: dijkstra or astar");
    }
    return command_check_maze_given(options, error) &&
           (job->solver->promise == PROMISE_LEAST_COST ||
            FAIL(error, "%s cannot move eight ways; for --scenarios choose dijkstra or astar",
                 job->solver->name));
}

static bool prepare(ScenarioJob *job, Error *error) {
    const Options *options = job->options;
    const char *argument = command_only_argument(options);
    // Notes about a map's own ends are not printed, since each problem has its own.
    if (!(argument ? command_open_quietly(options, argument, false, NO_PROGRESS, &job->maze, error)
                   : command_open_maze(options, NULL, &job->maze, error))) {
        return false;
    }
    if (!open_maze_load(&job->maze, "--scenarios", options->view.threads, NO_PROGRESS, error)) {
        return false;
    }
    const Source *source = job->maze.source;
    if (!octile_map_create(&job->map, source_cells(source), error)) {
        return FAIL_AGAIN(error, "%s: %s", job->maze.name, error->message);
    }
    Input input;
    if (!input_open(&input, options->scenarios, error)) {
        return false;
    }
    const bool ok = scenario_file_read(&input, source->bounds, &job->scenarios, error);
    input_close(&input);
    return ok;
}

Status scenarios_solve(const Options *options) {
    Error error;
    ScenarioJob job = {.options = options,
                       .solver = options->solvers[0] ? options->solvers[0] : solver_default()};
    bool ok = check_options(&job, &error) && prepare(&job, &error);
    const size_t count = job.scenarios.count;
    const OrderedWork work = {(count + PROBLEMS_A_GROUP - 1) / PROBLEMS_A_GROUP,
                              PROBLEMS_A_GROUP * sizeof(Outcome), solve_group, print_group, &job};
    ok = ok && ordered_work_run(work, options->view.threads, &error);
    if (ok && job.status != STATUS_FAILED) {
        terminal_say("%s: %zu matched the expected length, %zu did not, and %zu had an invalid end",
                     options->scenarios, job.matched, count - job.matched - job.invalid,
                     job.invalid);
    }
    scenarios_destroy(&job.scenarios);
    octile_map_destroy(&job.map);
    open_maze_close(&job.maze);
    return ok ? job.status : command_status(false, &error);
}
