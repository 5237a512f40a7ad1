// Which key does what. Keys are bound by their place, so WASD keeps its shape on every layout, and
// are named by what that layout prints on them.
#pragma once

#include "ui/input/keys.h"

typedef enum { SLOT_MAIN, SLOT_SPARE, SLOT_GAMEPAD, SLOT_COUNT } KeySlot;

typedef struct {
    Key keys[ACTION_COUNT][SLOT_COUNT];
} Bindings;

Bindings bindings_default(void);

// Its name in the settings, or NULL if its keys cannot be changed.
const char *action_name(Action action);
const char *action_title(Action action);

// NULL unless it starts a solver.
const Solver *action_solver(Action action);

// Whether holding its key down should do it again and again.
bool action_repeats(Action action);

typedef enum {
    KEYS_IN_MAZE,
    KEYS_ON_MAP,     // the arrows and the gamepad's cross pan
    KEYS_ON_STOREYS, // likewise, but up and down on the cross turn to another storey
} KeyMode;

// ACTION_COUNT for a key that does nothing.
Action bindings_action(const Bindings *bindings, Key key, KeyMode mode);

// False for the keys of the menu, so that there is always a way back to it.
bool bindings_accept(Key key);

// Makes it the main key or button. An action that had that key gets this one's old key in exchange,
// unless it was only its spare.
void bindings_change(Bindings *bindings, Action action, Key key);

// Puts it in a free slot, and takes it from whatever had it. False if there is none.
bool bindings_add(Bindings *bindings, Action action, Key key);

KeyNames bindings_names(const Bindings *bindings, const KeyLayout *layout, bool on_gamepad);
