// What happens when the player meets things: keys are taken, gates open, and the pursuer catches
// them.
#pragma once

#include "sim/events.h"
#include "sim/things/pursuer.h"
#include "sim/walker.h"

enum { LONG_AGO = 1 << 20 }; // steps

// The part that a saved game keeps. Keys and gates come in order, so counts say which.
typedef struct {
    uint8_t keys_found, gates_opened;
    uint32_t caught; // times
    bool has_pursuer;
    Cell pursuer;
} ThingsRecord;

typedef struct {
    const Things *things; // NULL until they have been placed; they must outlast this
    Cell began_at;
    Cell cell; // the player's, a step ago
    bool at_locked_gate;
    bool just_caught; // and the player has not moved since, which the pursuer waits for
    Pursuer pursuer;
    uint32_t since_key, since_gate, since_caught; // steps, for what is drawn
} Encounters;

// Brings a record, which may come from a file, into line with the things and the walker's place:
// the gates behind the walker are open. Destroy them whether or not this succeeds.
bool encounters_begin(Encounters *encounters, const Things *things, ThingsRecord *record,
                      Walker *walker, Cell began_at, Error *error);
void encounters_destroy(Encounters *encounters);

// One fixed step, after the walker's own. The pursuer takes notice only if `hunted`.
bool encounters_step(Encounters *encounters, ThingsRecord *record, Walker *walker, bool hunted,
                     Events *events, Error *error);

static inline bool encounters_have_pursuer(const Encounters *encounters) {
    return encounters->things && encounters->things->has_pursuer;
}
