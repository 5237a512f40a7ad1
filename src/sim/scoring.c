#include "sim/scoring.h"

#include "base/text.h"

#include <assert.h>

#define MOST_MOVES_MEASURED (UINT64_C(1) << 26)
#define TIME_GRAIN 0.001 // finer than a step, and coarser than the digits that a time is saved with

// The best route costs no more than the one walked, which bounds the work in a maze of any size.
// After a shortcut there is no such bound, and nothing to compare.
bool scoring_measure_best(Run *run, const Source *source, Error *error) {
    const RunRecord *record = &run->record;
    assert(record->finished);
    const uint64_t most =
        record->walked.cost < MOST_MOVES_MEASURED ? record->walked.cost : MOST_MOVES_MEASURED;
    run->result.has_best = true;
    const Things *things = run->encounters.things;
    RouteLength *best = &run->result.best;
    return record->took_shortcut ||
           (things ? things_measure_best(things, record->began_at, most, best, error)
                   : route_length_of_best(source, record->began_at, most, best, error));
}

Sentence scoring_judge_route(const Run *run) {
    const RouteLength walked = run->record.walked;
    const RouteLength best = run->result.best;
    Sentence verdict = {""};
    if (run->record.took_shortcut) {
        return (Sentence){"You took a shortcut."};
    }
    if (!run->result.has_best) {
        return (Sentence){"Working out the best route..."};
    }
    if (walked.cost <= best.cost) {
        return (Sentence){"That is the best route there is."};
    }
    if (walked.cost == walked.moves && best.cost == best.moves) {
        text_append(verdict.text, sizeof verdict.text, "The best route is %s shorter.",
                    route_length_moves_text(walked.moves - best.moves).text);
    } else {
        text_append(verdict.text, sizeof verdict.text,
                    "Mud counts as %d moves: yours cost %s, the best %s.", ROUGH_COST,
                    text_grouped(walked.cost).text, text_grouped(best.cost).text);
    }
    return verdict;
}

bool scoring_is_unaided(const Run *run, const Source *source) {
    const RunRecord *record = &run->record;
    return !record->helped && !record->took_shortcut &&
           cell_equal(record->began_at, source->ends.start);
}

bool scoring_is_best_time(const Run *run, const Source *source, double to_beat) {
    const RunRecord *record = &run->record;
    return record->finished && scoring_is_unaided(run, source) && record->seconds > 0 &&
           (to_beat == 0 || record->seconds < to_beat - TIME_GRAIN);
}
