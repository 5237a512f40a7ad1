// How keys, the pointer and a gamepad work the menu.
#pragma once

#include "ui/input/devices.h"
#include "ui/menu/menu.h"

// An input event, and what the pointer is in the middle of.
typedef struct {
    const InputEvent *event;
    const Devices *devices;
    Point pressed_at, drag; // in pixels
    bool dragging, clicked;
} Gesture;

void menu_input_take(Menu *menu, Gesture gesture);
