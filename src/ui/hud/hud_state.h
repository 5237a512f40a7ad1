// What the HUD remembers from frame to frame: the panels that the player has turned on, and the
// notices that are on show. Its timers run only while it can be seen.
#pragma once

#include "base/error.h"

typedef struct {
    char text[ERROR_MESSAGE_SIZE];
    double seconds_left;
    bool passing; // the next notice replaces it
} Notice;

typedef struct {
    bool hidden; // all but the minimap
    bool help_shown, statistics_shown;
    double hints_left; // seconds of walking, after which a newcomer's hints go
    Notice notices[3]; // oldest first
    size_t notice_count;
} HudState;

#define OPENING_HINT_SECONDS 12.0

void hud_state_notify(HudState *hud, const char *text, bool passing);
void hud_state_advance(HudState *hud, double seconds, bool player_has_moved);

// The latest notice, or "".
const char *hud_state_notice(const HudState *hud);
