#include "cli/solve_result.h"

#include "cli/terminal.h"
#include "formats/json_line.h"

static bool print_json(const OpenMaze *maze, const TimedAnswer *timed, Error *error) {
    const Answer *answer = &timed->answer;
    const Solution *solution = &answer->solution;
    const bool solved = solution->verdict == VERDICT_SOLVED;
    const JsonLine json = json_begin();
    json_text(json, "source", maze->name);
    json_text(json, "solver", answer_solver_name(answer));
    json_flag(json, "solved", solved);
    json_count_or_null(json, "moves", solved && answer->counted, answer->moves);
    json_count_or_null(json, "cost", solved && answer->counted, solution->cost);
    if (!solved) {
        json_text(json, "reason", solution->verdict == VERDICT_GAVE_UP ? "gave-up" : "no-route");
    }
    json_count_or_null(json, "visited", answer->counted, solution->visited);
    json_real(json, "seconds", timed->seconds);
    return json_end(json, "-", error);
}

static bool print_answer(const OpenMaze *maze, const TimedAnswer *timed, const Options *options,
                         Error *error) {
    const Answer *answer = &timed->answer;
    const Solution *solution = &answer->solution;
    if (options->json) {
        if (solution->verdict == VERDICT_NO_ROUTE && maze->goal_assumed) {
            terminal_say("%s: %s", maze->name, open_maze_no_route_text(maze));
        }
        return print_json(maze, timed, error);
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
        text_append(outcome, sizeof outcome, " (%s visited %s in %.3f s)",
                    answer_solver_name(answer), text_grouped(solution->visited).text,
                    timed->seconds);
    }
    (options_take_standard_output(options) ? terminal_say : terminal_print)("%s: %s", maze->name,
                                                                            outcome);
    return true;
}

bool solve_result_is_solved(const SolveResult *result) {
    bool solved = result->answer_count > 0 || result->mouse.outcome.solved;
    for (size_t i = 0; i < result->answer_count; i++) {
        solved &= result->answers[i].answer.solution.verdict == VERDICT_SOLVED;
    }
    return solved;
}

bool solve_result_print(const SolveResult *result, const Options *options, Error *error) {
    bool ok = !options->mouse || mouse_result_print(&result->mouse, &result->maze, options, error);
    for (size_t i = 0; ok && i < result->answer_count; i++) {
        ok = print_answer(&result->maze, &result->answers[i], options, error);
    }
    return ok;
}
