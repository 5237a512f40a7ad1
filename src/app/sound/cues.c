#include "app/sound/cues.h"

#include "sim/walker.h"

#define NOTE_SECONDS 0.14 // any closer together, and notes blur into a buzz
#define WIDEST_PAN 0.6f
#define PURSUER_PAN 0.9f

enum { PLACE_DEGREES = 7 }; // how far up the scale a note's place in the maze can move it

static Cue footstep(EventKind kind, const Events *events, uint64_t number) {
    return (Cue){kind, 0.5f + 0.5f * events->footstep_speed / RUN_SPEED,
                 .pan = number % 2 ? -0.15f : 0.15f, .seed = number};
}

// No two notes of the pentatonic scale clash, so any order of them is a tune.
static int32_t pentatonic(int32_t degree) {
    static const int32_t semitones[] = {0, 2, 4, 7, 9};
    return 12 * (degree / 5) + semitones[degree % 5];
}

static Cue note(EventKind kind, const Events *events, uint64_t number) {
    // In a large maze the place changes slowly, and alone it would give one note over and over.
    static const int32_t figure[] = {0, 2, 1, 3, 2, 4, 1, 2};
    const int32_t degree =
        (int32_t)(events->step_height * PLACE_DEGREES) + figure[number % COUNT_OF(figure)];
    return (Cue){kind, number % 4 == 0 ? 1 : 0.7f, WIDEST_PAN * (2 * events->step_across - 1),
                 pentatonic(degree), number};
}

// Two ears cannot tell ahead from behind, so from behind it is lower.
static Cue from_pursuer(EventKind kind, const Events *events, uint64_t number) {
    return (Cue){kind, events->pursuer_nearness, PURSUER_PAN * sinf(events->pursuer_turn),
                 cosf(events->pursuer_turn) < 0 ? -3 : 0, number};
}

Cues cues_for_events(CueHistory *history, const Events *events, double now) {
    Cues cues = {.count = 0};
    for (EventKind kind = 0; kind < EVENT_KIND_COUNT; kind++) {
        if (!events->happened[kind] || !synthesiser_has_sound(kind)) {
            continue;
        }
        switch (kind) {
        case EVENT_FOOTSTEP:
        case EVENT_FOOTSTEP_IN_MUD:
        case EVENT_FOOTSTEP_IN_WATER:
            cues.items[cues.count++] = footstep(kind, events, ++history->footsteps);
            break;
        case EVENT_PURSUER_SEARCHES:
        case EVENT_PURSUER_HOP:
            if (events->pursuer_nearness > 0) {
                cues.items[cues.count++] = from_pursuer(kind, events, ++history->hops);
            }
            break;
        case EVENT_CARVING_STEP:
        case EVENT_SOLVER_STEP:
            if (now >= history->next_note_at) {
                cues.items[cues.count++] = note(kind, events, history->notes++);
                history->next_note_at = now + NOTE_SECONDS;
            }
            break;
        default:
            cues.items[cues.count++] = (Cue){kind, .loudness = 1};
        }
    }
    return cues;
}
