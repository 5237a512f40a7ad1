// Sends each input event to the menu, or turns it into a command, and reads what is held down.
#pragma once

#include "ui/menu/menu_input.h"

typedef struct {
    bool on_gamepad; // it was the last thing used, so hints should name its buttons
    bool pointing;   // else `pointer` means nothing
    bool pressing, dragging;
    bool only_pans; // the press does nothing else
    bool drawing;   // the drag is a stroke
    Point pointer, pressed_at;
    Key stick_arrow; // the way that the walking stick was leaning, which steps through a menu
    bool tapped[HELD_ACTIONS]; // in this frame, so that even the briefest press moves the player
    bool quitting;
} InputRouter;

// Commands go to the menu's list, whether the menu is open or not.
void input_router_take(InputRouter *router, Menu *menu, const Devices *devices,
                       const InputEvent *event);

// Call once a frame, after its events.
Intent input_router_read_held(InputRouter *router, Menu *menu, const Devices *devices,
                              double seconds);

// The cell of the full map that the player is pointing at, if somebody could stand in it.
bool input_router_highlight(const InputRouter *router, const Menu *menu, Cell *cell);

// The place that a click would draw at, if it is over a map that is being drawn on.
bool input_router_pen(const InputRouter *router, const Menu *menu, Position *at);
