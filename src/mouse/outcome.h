// How a mouse's run has gone, in words and as JSON.
#pragma once

#include "formats/json_line.h"
#include "mouse/session.h"

typedef struct {
    bool solved;
    uint64_t moves, cost; // until it first entered a goal
    uint64_t visited, crashes;
    MouseStats stats;
    MouseEnding ending;
    char reason[LONGEST_ENDING_REASON];
} MouseOutcome;

MouseOutcome mouse_outcome(const MouseSession *session);

// Appends a line such as "46 moves to the goal, score 97.5, 80 visited, 0 crashes; the program
// exited".
void mouse_outcome_describe(const MouseOutcome *outcome, char *buffer, size_t size);
void mouse_outcome_to_json(const MouseOutcome *outcome, JsonLine json);
