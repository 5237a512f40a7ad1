// The saved games, as the menu lists them.
#pragma once

#include "game/loading/fingerprint.h"

typedef struct {
    Fingerprint fingerprint;
    char name[256];
    uint64_t moves, saved_at;
    bool half_done; // begun, and not finished
} SavedGameSummary;

enum { MOST_SAVED_GAMES = 20 };

// The half-done ones first, and the latest first among those.
typedef struct {
    SavedGameSummary items[MOST_SAVED_GAMES];
    size_t count;
} SavedGameList;
