// Carries out the interface's commands. This is the one place where a key or a menu row takes
// effect.
#pragma once

#include "loop/loop_state.h"

// A command that fails leaves a notice.
void dispatch(GameLoop *loop, UiCommand command);
void dispatch_to_game(GameLoop *loop, GameCommand command);
