// Tells the page what its buttons and its address should show, and what a screen reader should say.
#pragma once

#include "loop/loop_state.h"

// What a button calls it. Empty if no button can.
const char *status_action_name(Action action);

// Once: the actions that are to have buttons.
void status_offer_actions(void);

void status_show(const GameLoop *loop);
