#include "game/challenges/records.h"

#include "base/bits.h"
#include "sim/scoring.h"

enum { GRACE_SECONDS = 60 * 60 }; // for somebody who is still walking at midnight

Stars stars_of_run(const Level *level, const Run *run, const Source *source) {
    const RunRecord *record = &run->record;
    if (!scoring_is_unaided(run, source)) {
        return 0;
    }
    // The clock shows whole seconds, and a par is met for as long as the clock shows it.
    return STAR_FINISH | (record->walked.moves <= level->par_moves ? STAR_MOVES : 0) |
           (floor(record->seconds) <= level->par_seconds ? STAR_TIME : 0);
}

Record record_of_run(Challenge challenge, const Run *run, const Source *source) {
    assert(run->record.finished);
    Record record = {.finished = true};
    if (scoring_is_best_time(run, source, 0)) {
        record.seconds = round(run->record.seconds * 1000) / 1000;
        record.moves = run->record.walked.moves;
        record.stars = challenge.kind == CHALLENGE_LEVEL
                           ? stars_of_run(challenge_level(challenge), run, source)
                           : 0;
    }
    return record;
}

bool record_is_faster(Record record, Record other) {
    return record.seconds > 0 && (other.seconds == 0 || record.seconds < other.seconds ||
                                  (record.seconds == other.seconds && record.moves < other.moves));
}

Record record_merge(Record a, Record b) {
    const Record faster = record_is_faster(b, a) ? b : a;
    return (Record){a.finished || b.finished, a.stars | b.stars, faster.seconds, faster.moves,
                    (int32_t)max_i64(a.streak, b.streak)};
}

bool record_is_on_time(Day day, int64_t now) {
    const int64_t into_day = now - (int64_t)day * SECONDS_A_DAY;
    return into_day >= 0 && into_day < SECONDS_A_DAY + GRACE_SECONDS;
}

int32_t records_star_count(const Records *records) {
    int32_t count = 0;
    for (size_t i = 0; i < LEVEL_COUNT; i++) {
        count += (int32_t)bits_count(records->levels[i].stars);
    }
    return count;
}

int32_t records_next_level(const Records *records) {
    int32_t unfinished = 0;
    int32_t imperfect = 1;
    for (int32_t number = LEVEL_COUNT; number >= 1; number--) {
        const Record *record = &records->levels[number - 1];
        unfinished = record->finished ? unfinished : number;
        imperfect = record->stars == ALL_STARS ? imperfect : number;
    }
    return unfinished > 0 ? unfinished : imperfect;
}

int32_t records_streak(const Records *records) {
    return records->days[records->days[0].streak > 0 ? 0 : 1].streak;
}
