#include "cli/mouse/mouse_result.h"

#include "base/clock.h"
#include "cli/batch.h"
#include "cli/mouse/ends_note.h"
#include "cli/terminal.h"

#include <string.h>

bool mouse_result_find(MouseResult *result, const OpenMaze *maze, const MouseOptions *options,
                       Error *error) {
    const double began = clock_seconds();
    MouseSession *session = mouse_session_start(maze->source, maze->name, *options, error);
    if (!session) {
        return FAIL_AGAIN(error, "%s: %s", maze->name, error->message);
    }
    mouse_session_run(session);
    *result = (MouseResult){.outcome = mouse_outcome(session), .seconds = clock_seconds() - began};
    const bool ok = !result->outcome.solved || mouse_route(&session->mouse, &result->route, error);
    mouse_session_destroy(session);
    return ok;
}

static bool print_json(const MouseResult *result, const OpenMaze *maze, Error *error) {
    const JsonLine json = json_begin();
    json_text(json, "source", maze->name);
    json_text(json, "solver", "mouse");
    mouse_outcome_to_json(&result->outcome, json);
    if (!result->outcome.solved) {
        json_text(json, "reason", "gave-up");
    }
    json_real(json, "seconds", result->seconds);
    return json_end(json, "-", error);
}

bool mouse_result_print(const MouseResult *result, const OpenMaze *maze, const Options *options,
                        Error *error) {
    const MouseOutcome *outcome = &result->outcome;
    if (!outcome->solved && !batch_has_several(options, options->argument_count)) {
        ends_note_print(options, maze);
    }
    if (options->json) {
        if (outcome->ending != ENDED_EXIT) {
            terminal_say("%s: %s", maze->name, outcome->reason);
        }
        return print_json(result, maze, error);
    }
    char words[512] = "";
    mouse_outcome_describe(outcome, words, sizeof words);
    (options_take_standard_output(options) ? terminal_say : terminal_print)("%s: %s", maze->name,
                                                                            words);
    return true;
}

void mouse_totals_add(MouseTotals *totals, const MouseResult *result) {
    totals->runs++;
    totals->solved += result->outcome.solved;
    totals->score += mouse_stats_value(&result->outcome.stats, STAT_SCORE);
}

void mouse_totals_print(MouseTotals totals) {
    if (totals.runs > 1) {
        terminal_say("the mouse solved %s of %s mazes, with a mean score of %.1f",
                     text_grouped(totals.solved).text, text_grouped(totals.runs).text,
                     totals.score / (double)totals.runs);
    }
}
