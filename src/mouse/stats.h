// The statistics of the mms simulator, counted as its source counts them, so that scores agree. A
// run lasts from leaving the start to stopping in a goal, and distances are in half steps.
#pragma once

#include "base/text.h"

typedef enum {
    STAT_TOTAL_DISTANCE,
    STAT_TOTAL_TURNS,
    STAT_BEST_RUN_DISTANCE,
    STAT_BEST_RUN_TURNS,
    STAT_CURRENT_RUN_DISTANCE,
    STAT_CURRENT_RUN_TURNS,
    STAT_TOTAL_EFFECTIVE_DISTANCE, // this and the rest need not be whole numbers
    STAT_BEST_RUN_EFFECTIVE_DISTANCE,
    STAT_CURRENT_RUN_EFFECTIVE_DISTANCE,
    STAT_SCORE,
    STAT_COUNT,
} MouseStat;

extern const char *const mouse_stat_names[STAT_COUNT];

#define STAT_UNKNOWN (-1.0) // for the best run, until there is one

typedef struct {
    double distance, turns;
    double effective_distance; // long straights count for less, and resets for more
} MouseTally;

typedef struct {
    MouseTally total, current, best;
    bool in_run, has_best;
    bool owes_penalty; // for a reset; the next run pays it
} MouseStats;

void mouse_stats_begin_run(MouseStats *stats);
void mouse_stats_finish_run(MouseStats *stats);
void mouse_stats_add_move(MouseStats *stats, int64_t half_steps);
void mouse_stats_add_turn(MouseStats *stats);

double mouse_stats_value(const MouseStats *stats, MouseStat stat);

static inline bool mouse_stat_is_whole(MouseStat stat) {
    return stat < STAT_TOTAL_EFFECTIVE_DISTANCE;
}
