#include "mouse/stats.h"

#define RESET_PENALTY 15.0
#define SCORE_WITH_NO_RUN 2000.0
#define WEIGHT_OF_TOTAL 0.1

const char *const mouse_stat_names[STAT_COUNT] = {
    [STAT_TOTAL_DISTANCE] = "total-distance",
    [STAT_TOTAL_TURNS] = "total-turns",
    [STAT_BEST_RUN_DISTANCE] = "best-run-distance",
    [STAT_BEST_RUN_TURNS] = "best-run-turns",
    [STAT_CURRENT_RUN_DISTANCE] = "current-run-distance",
    [STAT_CURRENT_RUN_TURNS] = "current-run-turns",
    [STAT_TOTAL_EFFECTIVE_DISTANCE] = "total-effective-distance",
    [STAT_BEST_RUN_EFFECTIVE_DISTANCE] = "best-run-effective-distance",
    [STAT_CURRENT_RUN_EFFECTIVE_DISTANCE] = "current-run-effective-distance",
    [STAT_SCORE] = "score",
};

static double points_of(MouseTally tally) {
    return tally.turns + tally.effective_distance;
}

static void add_to(MouseTally *tally, MouseTally more) {
    tally->distance += more.distance;
    tally->turns += more.turns;
    tally->effective_distance += more.effective_distance;
}

static void count(MouseStats *stats, MouseTally more) {
    add_to(&stats->total, more);
    if (stats->in_run) {
        add_to(&stats->current, more);
    }
}

void mouse_stats_begin_run(MouseStats *stats) {
    stats->current = (MouseTally){0};
    stats->in_run = true;
    count(stats, (MouseTally){.effective_distance = stats->owes_penalty ? RESET_PENALTY : 0});
    stats->owes_penalty = false;
}

void mouse_stats_finish_run(MouseStats *stats) {
    if (!stats->has_best || points_of(stats->current) < points_of(stats->best)) {
        stats->best = stats->current;
    }
    stats->has_best = true;
    stats->in_run = false;
}

void mouse_stats_add_move(MouseStats *stats, int64_t half_steps) {
    const double distance = (double)half_steps;
    count(stats, (MouseTally){distance, 0, half_steps > 2 ? distance / 2 + 1 : distance});
}

void mouse_stats_add_turn(MouseStats *stats) {
    count(stats, (MouseTally){.turns = 1});
}

double mouse_stats_value(const MouseStats *stats, MouseStat stat) {
    assert(stat < STAT_COUNT);
    const MouseTally best =
        stats->has_best ? stats->best : (MouseTally){STAT_UNKNOWN, STAT_UNKNOWN, STAT_UNKNOWN};
    const double values[STAT_COUNT] = {
        [STAT_TOTAL_DISTANCE] = stats->total.distance,
        [STAT_TOTAL_TURNS] = stats->total.turns,
        [STAT_BEST_RUN_DISTANCE] = best.distance,
        [STAT_BEST_RUN_TURNS] = best.turns,
        [STAT_CURRENT_RUN_DISTANCE] = stats->current.distance,
        [STAT_CURRENT_RUN_TURNS] = stats->current.turns,
        [STAT_TOTAL_EFFECTIVE_DISTANCE] = stats->total.effective_distance,
        [STAT_BEST_RUN_EFFECTIVE_DISTANCE] = best.effective_distance,
        [STAT_CURRENT_RUN_EFFECTIVE_DISTANCE] = stats->current.effective_distance,
        [STAT_SCORE] = stats->has_best ? points_of(best) + WEIGHT_OF_TOTAL * points_of(stats->total)
                                       : SCORE_WITH_NO_RUN,
    };
    return values[stat];
}
