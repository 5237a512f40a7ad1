#include "ui/input/bindings.h"

#include "solve/solvers.h"

#include <string.h>

static const struct {
    const char *name, *title;
    Key keys[SLOT_COUNT];
} actions[ACTION_COUNT] = {
    [ACTION_FORWARD] = {"forward", "Walk forward", {'W', KEY_UP}},
    [ACTION_LEFT] = {"left", "Step left", {'A'}},
    [ACTION_BACKWARD] = {"backward", "Walk backward", {'S', KEY_DOWN}},
    [ACTION_RIGHT] = {"right", "Step right", {'D'}},
    [ACTION_TURN_LEFT] = {"turn_left", "Turn left", {'Q', KEY_LEFT}},
    [ACTION_TURN_RIGHT] = {"turn_right", "Turn right", {'E', KEY_RIGHT}},
    [ACTION_PAN_LEFT] = {.keys = {KEY_LEFT, KEY_NONE, KEY_PAD_LEFT}},
    [ACTION_PAN_UP] = {.keys = {KEY_UP, KEY_NONE, KEY_PAD_UP}},
    [ACTION_PAN_DOWN] = {.keys = {KEY_DOWN, KEY_NONE, KEY_PAD_DOWN}},
    [ACTION_PAN_RIGHT] = {.keys = {KEY_RIGHT, KEY_NONE, KEY_PAD_RIGHT}},
    [ACTION_RUN] = {"run", "Run", {KEY_SHIFT, KEY_RIGHT_SHIFT, KEY_PAD_RIGHT_TRIGGER}},
    [ACTION_SOLUTION] = {"solution", "Show the way", {'P', KEY_NONE, KEY_PAD_X}},
    [ACTION_TRAIL] = {"trail", "Show your trail", {'T', KEY_NONE, KEY_PAD_B}},
    [ACTION_CHALK] = {"chalk", "Chalk the wall", {'X'}},
    [ACTION_MINIMAP] = {"minimap", "Minimap", {'M', KEY_NONE, KEY_PAD_LEFT_STICK}},
    [ACTION_MAP] = {"map", "Full map", {KEY_TAB, KEY_NONE, KEY_PAD_BACK}},
    [ACTION_ZOOM_IN] = {"zoom_in", "Zoom in", {KEY_PAGE_UP, KEY_NONE, KEY_PAD_RIGHT_BUMPER}},
    [ACTION_ZOOM_OUT] = {"zoom_out", "Zoom out", {KEY_PAGE_DOWN, KEY_NONE, KEY_PAD_LEFT_BUMPER}},
    [ACTION_FIND_PLAYER] = {"find_me", "Find yourself", {KEY_HOME, KEY_NONE, KEY_PAD_RIGHT_STICK}},
    [ACTION_STOREY_DOWN] = {"storey_down", "Map of the storey below", {'['}},
    [ACTION_STOREY_UP] = {"storey_up", "Map of the storey above", {']'}},
    [ACTION_DRAW] = {"draw", "Draw on the maze", {'B'}},
    [ACTION_CAMERA] = {"camera", "Next camera", {'C', KEY_NONE, KEY_PAD_Y}},
    [ACTION_NEW_MAZE] = {"new_maze", "New maze", {'R'}},
    [ACTION_LAST_MAZE] = {"last_maze", "Back to the last maze", {KEY_BACKSPACE}},
    [ACTION_JOURNEY] = {"journey", "The journey", {'J'}},
    [ACTION_DAILY] = {"daily", "The daily maze", {'Y'}},
    [ACTION_CONFIRM] = {"confirm",
                        "Pick a cell, or go on",
                        {KEY_ENTER, KEY_KEYPAD_ENTER, KEY_PAD_A}},
    [ACTION_CARVE] = {"carving", "Watch the carving", {'G'}},
    [ACTION_PAUSE] = {"pause", "Pause", {' ', KEY_NONE, KEY_PAD_LEFT_TRIGGER}},
    [ACTION_STEP_ON] = {"step_on", "Step on", {'.', KEY_NONE, KEY_PAD_RIGHT}},
    [ACTION_STEP_BACK] = {"step_back", "Step back", {',', KEY_NONE, KEY_PAD_LEFT}},
    [ACTION_FASTER] = {"faster", "Faster", {'=', KEY_KEYPAD_PLUS, KEY_PAD_UP}},
    [ACTION_SLOWER] = {"slower", "Slower", {'-', KEY_KEYPAD_MINUS, KEY_PAD_DOWN}},
    [ACTION_NUMBERS] = {"numbers", "Show a solver's numbers", {'N'}},
    [ACTION_HELP] = {"help", "Help", {'H', KEY_F1}},
    [ACTION_STATISTICS] = {"statistics", "Statistics", {KEY_F1 + 2}},
    [ACTION_FULL_SCREEN] = {"full_screen", "Full screen", {KEY_F1 + 10}},
    [ACTION_SCREENSHOT] = {"screenshot", "Screenshot", {KEY_F12}},
    [ACTION_MENU] = {.keys = {KEY_ESCAPE, KEY_NONE, KEY_PAD_START}},
};

const Solver *action_solver(Action action) {
    const bool is_solver = action >= ACTION_SOLVER && action <= ACTION_LAST_SOLVER &&
                           action - ACTION_SOLVER < solver_names().count;
    return is_solver ? solver_at(action - ACTION_SOLVER) : NULL;
}

static bool pans(Action action) {
    return action >= ACTION_PAN_LEFT && action <= ACTION_PAN_RIGHT;
}

Bindings bindings_default(void) {
    Bindings bindings;
    for (Action action = 0; action < ACTION_COUNT; action++) {
        memcpy(bindings.keys[action], actions[action].keys, sizeof bindings.keys[action]);
        if (action_solver(action)) {
            bindings.keys[action][SLOT_MAIN] = (Key)('1' + action - ACTION_SOLVER);
        }
    }
    return bindings;
}

const char *action_name(Action action) {
    return action_solver(action) ? action_solver(action)->name : actions[action].name;
}

const char *action_title(Action action) {
    return action_solver(action) ? action_solver(action)->info.title : actions[action].title;
}

bool action_repeats(Action action) {
    return action == ACTION_STEP_ON || action == ACTION_STEP_BACK || action == ACTION_ZOOM_IN ||
           action == ACTION_ZOOM_OUT || action == ACTION_UNDO || action == ACTION_REDO;
}

static KeySlot slot_with(const Key keys[SLOT_COUNT], Key key) {
    KeySlot slot = SLOT_MAIN;
    while (slot < SLOT_COUNT && keys[slot] != key) {
        slot++;
    }
    return slot;
}

// Every button of a gamepad has a use already. On the map, the right stick can pan without these.
static Action paging_action(Key key) {
    return key == KEY_PAD_UP     ? ACTION_STOREY_UP
           : key == KEY_PAD_DOWN ? ACTION_STOREY_DOWN
                                 : ACTION_COUNT;
}

Action bindings_action(const Bindings *bindings, Key key, KeyMode mode) {
    if (mode == KEYS_ON_STOREYS && paging_action(key) != ACTION_COUNT) {
        return paging_action(key);
    }
    Action found = ACTION_COUNT;
    for (Action action = 0; key != KEY_NONE && action < ACTION_COUNT; action++) {
        if (slot_with(bindings->keys[action], key) == SLOT_COUNT) {
            continue;
        }
        if (!pans(action)) {
            found = action;
        } else if (mode != KEYS_IN_MAZE) {
            return action;
        }
    }
    return found;
}

bool bindings_accept(Key key) {
    return key_name(key).text[0] && slot_with(actions[ACTION_MENU].keys, key) == SLOT_COUNT;
}

static void put(Bindings *bindings, Key *slot, Key key) {
    const Action holder = bindings_action(bindings, key, KEYS_IN_MAZE);
    if (holder != ACTION_COUNT) {
        const KeySlot taken = slot_with(bindings->keys[holder], key);
        bindings->keys[holder][taken] = taken == SLOT_SPARE ? KEY_NONE : *slot;
    }
    *slot = key;
}

void bindings_change(Bindings *bindings, Action action, Key key) {
    put(bindings, &bindings->keys[action][key_is_on_gamepad(key) ? SLOT_GAMEPAD : SLOT_MAIN], key);
}

bool bindings_add(Bindings *bindings, Action action, Key key) {
    Key *keys = bindings->keys[action];
    const KeySlot on_keyboard = keys[SLOT_MAIN] == KEY_NONE ? SLOT_MAIN : SLOT_SPARE;
    const KeySlot slot = key_is_on_gamepad(key) ? SLOT_GAMEPAD : on_keyboard;
    if (keys[slot] != KEY_NONE) {
        return false;
    }
    put(bindings, &keys[slot], key);
    return true;
}

KeyNames bindings_names(const Bindings *bindings, const KeyLayout *layout, bool on_gamepad) {
    KeyNames names;
    for (Action action = 0; action < ACTION_COUNT; action++) {
        const Key *keys = bindings->keys[action];
        const bool by_button = on_gamepad && keys[SLOT_GAMEPAD] != KEY_NONE;
        const KeySlot on_keyboard = keys[SLOT_MAIN] != KEY_NONE ? SLOT_MAIN : SLOT_SPARE;
        names.of[action] = key_label(layout, keys[by_button ? SLOT_GAMEPAD : on_keyboard]);
    }
    if (on_gamepad) {
        names.of[ACTION_STOREY_DOWN] = key_label(layout, KEY_PAD_DOWN);
        names.of[ACTION_STOREY_UP] = key_label(layout, KEY_PAD_UP);
    }
    if (on_gamepad && bindings->keys[ACTION_CHALK][SLOT_GAMEPAD] == KEY_NONE &&
        bindings->keys[ACTION_CONFIRM][SLOT_GAMEPAD] != KEY_NONE) {
        names.of[ACTION_CHALK] = names.of[ACTION_CONFIRM];
    }
    for (Action action = ACTION_JOURNEY; on_gamepad && action <= ACTION_DAILY; action++) {
        if (bindings->keys[action][SLOT_GAMEPAD] == KEY_NONE) {
            names.of[action] = names.of[ACTION_MENU]; // which has a row for it
        }
    }
    names.of[ACTION_QUIT] = (KeyName){"Ctrl+Q"};
    return names;
}
