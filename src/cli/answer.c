#include "cli/answer.h"

#include "base/clock.h"
#include "cli/terminal.h"
#include "formats/json_line.h"
#include "formats/route_file.h"
#include "maze/sweep.h"

// A tiled maze is perfect, so it has a route. The hierarchy visits no cell that is off it.
static bool follow_hierarchy(Answer *answer, Sweep sweep) {
    Solution *solution = &answer->solution;
    solution->verdict = VERDICT_SOLVED;
    answer->counted = rect_cell_count(sweep.source->bounds) <= MOST_CELLS_FOR_A_WHOLE_ROUTE;
    if (!source_find_routes(answer->maze.source, sweep.progress, &answer->error) ||
        (answer->counted && !sweep_count_route(sweep, &solution->visited, &answer->error))) {
        return false;
    }
    solution->cost = answer->moves = answer->counted ? solution->visited - 1 : 0;
    return true;
}

static bool search(Answer *answer, Progress progress) {
    const Source *source = answer->maze.source;
    const Problem problem = {source->whole, &source->ends, answer->solver, NO_OBSERVER, progress};
    const bool ok = solution_find(problem, &answer->solution, &answer->error);
    answer->counted = true;
    answer->moves = (uint64_t)answer->solution.route.moves;
    return ok;
}

void answer_find(Answer *answer, const Options *options, const Batch *batch, const char *argument) {
    OpenMaze *maze = &answer->maze;
    const int32_t threads = batch->several ? 1 : options->view.threads;
    if (!command_open_quietly(options, argument, batch_progress(batch, "carving"), maze,
                              &answer->error)) {
        return;
    }
    answer->solver =
        options->solver || open_maze_is_tiled(maze) ? options->solver : solver_default();
    if (answer->solver && !open_maze_hold_whole(maze, "--solver", threads,
                                                batch_progress(batch, "loading"), &answer->error)) {
        return;
    }
    const Progress progress = batch_progress(batch, "solving");
    const double began = clock_seconds();
    answer->found = answer->solver
                        ? search(answer, progress)
                        : follow_hierarchy(answer, (Sweep){maze->source, threads, progress});
    answer->seconds = clock_seconds() - began;
}

static const char *solver_name(const Answer *answer) {
    return answer->solver ? answer->solver->name : "hierarchy";
}

static void count_or_null(JsonLine json, const char *key, bool known, uint64_t count) {
    if (known) {
        json_count(json, key, count);
    } else {
        json_text(json, key, NULL);
    }
}

static bool print_json(const Answer *answer, Error *error) {
    const Solution *solution = &answer->solution;
    const bool solved = solution->verdict == VERDICT_SOLVED;
    const JsonLine json = json_begin();
    json_text(json, "source", answer->maze.name);
    json_text(json, "solver", solver_name(answer));
    json_flag(json, "solved", solved);
    count_or_null(json, "moves", solved && answer->counted, answer->moves);
    count_or_null(json, "cost", solved && answer->counted, solution->cost);
    if (!solved) {
        json_text(json, "reason", solution->verdict == VERDICT_GAVE_UP ? "gave-up" : "no-route");
    }
    count_or_null(json, "visited", answer->counted, solution->visited);
    json_real(json, "seconds", answer->seconds);
    return json_end(json, "-", error);
}

bool answer_print(const Answer *answer, const Options *options, Error *error) {
    const Solution *solution = &answer->solution;
    const OpenMaze *maze = &answer->maze;
    if (options->json) {
        if (solution->verdict == VERDICT_NO_ROUTE && maze->goal_assumed) {
            terminal_say("%s: %s", maze->name, open_maze_no_route_text(maze));
        }
        return print_json(answer, error);
    }
    char outcome[256] = "";
    if (!answer->counted) {
        text_append(outcome, sizeof outcome,
                    "solved by hierarchy; moves are counted only up to 2^36 cells");
    } else if (solution->verdict == VERDICT_SOLVED) {
        text_append(outcome, sizeof outcome, "%s moves, cost %s", text_grouped(answer->moves).text,
                    text_grouped(solution->cost).text);
    } else {
        text_append(
            outcome, sizeof outcome, "%s",
            solution->verdict == VERDICT_GAVE_UP
                ? "gave up on coming back to where it began; another --solver may find a route"
                : open_maze_no_route_text(maze));
    }
    if (answer->counted) {
        text_append(outcome, sizeof outcome, " (%s visited %s in %.3f s)", solver_name(answer),
                    text_grouped(solution->visited).text, answer->seconds);
    }
    // Standard output may be carrying the route itself.
    const bool output_taken = options->out && strcmp(options->out, "-") == 0;
    (output_taken ? terminal_say : terminal_print)("%s: %s", maze->name, outcome);
    return true;
}
