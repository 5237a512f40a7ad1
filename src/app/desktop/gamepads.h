// The gamepads that GLFW finds, and those that it has no layout for.
#pragma once

#include "ui/input/devices.h"

// Adds the layouts in SDL_GAMECONTROLLERCONFIG to GLFW's own, which are only as new as GLFW is.
void gamepads_load_layouts(void);

// Reads the first that has a layout. False if there is none.
bool gamepads_read(Gamepad *gamepad);

typedef struct {
    uint32_t reported; // a bit for each of GLFW's joysticks
    char notice[320];
} UnknownGamepad;

// True once for a gamepad with no layout, when a button of it is down.
bool gamepads_find_unknown(UnknownGamepad *unknown);
