// What the player has achieved in the journey and the daily mazes.
#pragma once

#include "game/challenges/challenges.h"
#include "sim/run.h"

typedef enum { STAR_FINISH = 1, STAR_MOVES = 2, STAR_TIME = 4, ALL_STARS = 7 } Stars;
enum { STARS_A_LEVEL = 3 };

// The best of all the runs of one challenge.
typedef struct {
    bool finished;  // with or without help
    Stars stars;    // each may come from a different run
    double seconds; // of the fastest run without help; 0 for none
    uint64_t moves; // of that run
    int32_t streak; // of a daily maze that was finished on its day: the days in a row up to it
} Record;

enum { DAYS_LISTED = 7 };

typedef struct {
    Record levels[LEVEL_COUNT];
    Day today;
    Record days[DAYS_LISTED]; // today's first
    Record current;           // of the challenge that is open
} Records;

// The stars that a run has earned or, until it finishes, can still earn.
Stars stars_of_run(const Level *level, const Run *run, const Source *source);

// For a finished run. It knows nothing of streaks.
Record record_of_run(Challenge challenge, const Run *run, const Source *source);
bool record_is_faster(Record record, Record other);
Record record_merge(Record a, Record b);

// Whether finishing a day's maze at `now`, in seconds since 1970, adds to a streak.
bool record_is_on_time(Day day, int64_t now);

int32_t records_star_count(const Records *records);
// The first level that is unfinished, or else the first that lacks a star, or else level 1.
int32_t records_next_level(const Records *records);
// A streak lasts until a whole day has been missed.
int32_t records_streak(const Records *records);
