// What keys and the menu ask for that is outside the game: the window, the clipboard and files.
#pragma once

#include "app/play.h"

void errands_run(Play *play, const Controls *controls);

// If one was asked for. Call it once the frame is drawn, and before it is presented.
void errands_take_screenshot(Play *play, Screen screen);

// Waits for a picture that is still being saved.
void errands_finish(Play *play);
