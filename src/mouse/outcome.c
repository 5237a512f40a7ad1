#include "mouse/outcome.h"

#include <string.h>

MouseOutcome mouse_outcome(const MouseSession *session) {
    const Mouse *mouse = &session->mouse;
    MouseOutcome outcome = {mouse->solved,  mouse->moves, mouse->cost,     mouse->visited,
                            mouse->crashes, mouse->stats, session->ending, ""};
    memcpy(outcome.reason, session->reason, sizeof outcome.reason);
    return outcome;
}

void mouse_outcome_describe(const MouseOutcome *outcome, char *buffer, size_t size) {
    if (outcome->solved) {
        text_append(buffer, size, "%s %s to the goal, score %.1f",
                    text_grouped(outcome->moves).text, outcome->moves == 1 ? "move" : "moves",
                    mouse_stats_value(&outcome->stats, STAT_SCORE));
    } else {
        text_append(buffer, size, "no goal reached");
    }
    text_append(buffer, size, ", %s visited, %s %s; %s", text_grouped(outcome->visited).text,
                text_grouped(outcome->crashes).text, outcome->crashes == 1 ? "crash" : "crashes",
                outcome->reason);
}

static void add_stats(const MouseStats *stats, JsonLine json) {
    json_open_object(json, "stats");
    for (MouseStat stat = 0; stat < STAT_COUNT; stat++) {
        const double value = mouse_stats_value(stats, stat);
        if (value == STAT_UNKNOWN) {
            json_text(json, mouse_stat_names[stat], NULL);
        } else {
            json_length(json, mouse_stat_names[stat], value);
        }
    }
    json_close_object(json);
}

void mouse_outcome_to_json(const MouseOutcome *outcome, JsonLine json) {
    json_flag(json, "solved", outcome->solved);
    json_count_or_null(json, "moves", outcome->solved, outcome->moves);
    json_count_or_null(json, "cost", outcome->solved, outcome->cost);
    json_count(json, "visited", outcome->visited);
    json_count(json, "crashes", outcome->crashes);
    json_text(json, "ended", mouse_ending_names[outcome->ending]);
    json_text(json, "why_ended", outcome->ending == ENDED_NOT_YET ? NULL : outcome->reason);
    add_stats(&outcome->stats, json);
}
