// The saved games, as the menu lists them.
#pragma once

#include "game/loading/fingerprint.h"

typedef struct {
    Fingerprint fingerprint;
    char name[256];
    uint64_t moves, saved_at;
    bool half_done; // begun, and not finished
    bool is_edited;
} SavedGameSummary;

// A drawing is kept whether or not it has been walked.
static inline bool saved_game_is_kept(const SavedGameSummary *game) {
    return game->half_done || game->is_edited;
}

enum { MOST_SAVED_GAMES = 20 }; // and as many drawings

// Those that are kept come first, and the latest first among those.
typedef struct {
    SavedGameSummary items[2 * MOST_SAVED_GAMES];
    size_t count;
} SavedGameList;
