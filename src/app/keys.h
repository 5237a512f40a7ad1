// Which key does what. Keys are bound by their place, so WASD keeps its shape on every layout, and
// are named by what that layout prints on them.
#pragma once

#include "world/action.h"

typedef struct GLFWwindow GLFWwindow;

// ACTION_COUNT for a key that does nothing.
Action keys_action(int key, int scancode, int modifiers, bool on_map);

// Whether holding its key down should do it again and again.
bool keys_action_repeats(Action action);

void keys_read_held(GLFWwindow *window, bool on_map, Controls *controls);
void keys_name_all(KeyNames *names);
