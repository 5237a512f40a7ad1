// Names a level of the journey or a day's maze: one that is the same for everyone, and is played
// for a record. game/challenges says what each of them is.
#pragma once

#include "base/common.h"

typedef enum { CHALLENGE_NONE, CHALLENGE_LEVEL, CHALLENGE_DAILY, CHALLENGE_KINDS } ChallengeKind;

typedef struct {
    ChallengeKind kind;
    int32_t number; // of a level, from 1; or a Day
} Challenge;

static inline bool challenge_exists(Challenge challenge) {
    return challenge.kind != CHALLENGE_NONE;
}

static inline bool challenge_equal(Challenge a, Challenge b) {
    return a.kind == b.kind && a.number == b.number;
}
