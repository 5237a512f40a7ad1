// The movements of a mouse, as legs. Its program hears of each one only when that has been shown.
#pragma once

#include "game/playback/leg.h"
#include "mouse/session.h"

typedef struct {
    MouseSession *session;
    MousePose shown; // at the end of the latest leg
    bool is_moving;  // and so `shown` has yet to catch up with the mouse
} MouseLegs;

// Waits up to `seconds` for the program. Without `may_move` it is only served until it would move.
LegAnswer mouse_legs_next(MouseLegs *legs, double seconds, bool may_move, Leg *leg);
