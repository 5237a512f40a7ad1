// Sends each thing that the player does to the menu, or turns it into the game's controls.
#pragma once

#include "world/menu/menu.h"

typedef struct {
    bool on_gamepad; // it was the last thing used, so hints should name its buttons
    bool pointing;
    bool pressing, dragging;
    Point pointer, pressed_at;
    Key stick_arrow; // the way that the walking stick was leaning, which steps through a menu
} Hands;

Controls hands_read(Hands *hands, const Devices *devices, Menu *menu, Screen screen,
                    double seconds);
