// Which things a maze is played with. They are no part of its ID, and zeros mean none.
#pragma once

#include "base/text.h"
#include "sim/challenge.h"

enum { MOST_GATES = 6, USUAL_PURSUER_PACE = 80, SLOWEST_PURSUER_PACE = 10 };

// What each gate and its key are called, in order: a colour and a shape.
extern const char *const gate_names[MOST_GATES];

typedef struct {
    uint8_t gates; // asked for; fewer may fit
    bool pursuer;
    uint8_t pursuer_pace; // in hundredths of the player's walking speed; 0 for the usual
    Challenge challenge;  // the level or the day that these are the rules of, if any
} Rules;

static inline bool rules_have_things(Rules rules) {
    return rules.gates > 0 || rules.pursuer;
}

// 0 with no pursuer.
static inline uint8_t rules_pursuer_pace(Rules rules) {
    return (uint8_t)(!rules.pursuer       ? 0
                     : rules.pursuer_pace ? rules.pursuer_pace
                                          : USUAL_PURSUER_PACE);
}

static inline bool rules_equal(Rules a, Rules b) {
    return a.gates == b.gates && rules_pursuer_pace(a) == rules_pursuer_pace(b);
}

// Such as "2 gates, pursuer"; empty with no things.
ShortText rules_text(Rules rules);
