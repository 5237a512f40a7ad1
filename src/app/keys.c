#include "app/keys.h"

#include "base/text.h"

#include <GLFW/glfw3.h>
#include <stdio.h>
#include <string.h>
#include <utf8proc.h>

typedef struct {
    int key;
    Action action;
    const char *name; // where the layout gives none, or none that the font has
} Binding;

// An action's first key is the one that help shows.
static const Binding bindings[] = {
    {GLFW_KEY_W, ACTION_FORWARD, "W"},
    {GLFW_KEY_A, ACTION_LEFT, "A"},
    {GLFW_KEY_S, ACTION_BACKWARD, "S"},
    {GLFW_KEY_D, ACTION_RIGHT, "D"},
    {GLFW_KEY_Q, ACTION_TURN_LEFT, "Q"},
    {GLFW_KEY_E, ACTION_TURN_RIGHT, "E"},
    {GLFW_KEY_UP, ACTION_FORWARD, "Up"},
    {GLFW_KEY_DOWN, ACTION_BACKWARD, "Down"},
    {GLFW_KEY_LEFT, ACTION_TURN_LEFT, "Left"},
    {GLFW_KEY_RIGHT, ACTION_TURN_RIGHT, "Right"},
    {GLFW_KEY_LEFT_SHIFT, ACTION_RUN, "Shift"},
    {GLFW_KEY_RIGHT_SHIFT, ACTION_RUN, "Shift"},
    {GLFW_KEY_P, ACTION_SOLUTION, "P"},
    {GLFW_KEY_M, ACTION_MINIMAP, "M"},
    {GLFW_KEY_TAB, ACTION_MAP, "Tab"},
    {GLFW_KEY_PAGE_UP, ACTION_ZOOM_IN, "PgUp"},
    {GLFW_KEY_PAGE_DOWN, ACTION_ZOOM_OUT, "PgDn"},
    {GLFW_KEY_HOME, ACTION_FIND_PLAYER, "Home"},
    {GLFW_KEY_C, ACTION_CAMERA, "C"},
    {GLFW_KEY_R, ACTION_NEW_MAZE, "R"},
    {GLFW_KEY_BACKSPACE, ACTION_LAST_MAZE, "Backspace"},
    {GLFW_KEY_G, ACTION_CARVE, "G"},
    {GLFW_KEY_SPACE, ACTION_PAUSE, "Space"},
    {GLFW_KEY_PERIOD, ACTION_STEP_ON, "."},
    {GLFW_KEY_COMMA, ACTION_STEP_BACK, ","},
    {GLFW_KEY_EQUAL, ACTION_FASTER, "="},
    {GLFW_KEY_MINUS, ACTION_SLOWER, "-"},
    {GLFW_KEY_KP_ADD, ACTION_FASTER, "+"},
    {GLFW_KEY_KP_SUBTRACT, ACTION_SLOWER, "-"},
    {GLFW_KEY_H, ACTION_HELP, "H"},
    {GLFW_KEY_F1, ACTION_HELP, "F1"},
    {GLFW_KEY_F3, ACTION_STATISTICS, "F3"},
    {GLFW_KEY_F11, ACTION_FULL_SCREEN, "F11"},
    {GLFW_KEY_ESCAPE, ACTION_RELEASE_MOUSE, "Esc"},
};

// On the full map these come first.
static const Binding map_bindings[] = {
    {GLFW_KEY_LEFT, ACTION_PAN_LEFT, "Left"},
    {GLFW_KEY_UP, ACTION_PAN_UP, "Up"},
    {GLFW_KEY_DOWN, ACTION_PAN_DOWN, "Down"},
    {GLFW_KEY_RIGHT, ACTION_PAN_RIGHT, "Right"},
};

static Action action_of(const Binding *binding, bool on_map) {
    for (size_t i = 0; on_map && i < COUNT_OF(map_bindings); i++) {
        if (map_bindings[i].key == binding->key) {
            return map_bindings[i].action;
        }
    }
    return binding->action;
}

// Ctrl+Q is a habit of the letter rather than of the place.
static bool is_letter_q(int key, int scancode) {
    const char *printed = glfwGetKeyName(key, scancode);
    return printed && (uint8_t)printed[0] < 0x80 ? strcmp(printed, "q") == 0 : key == GLFW_KEY_Q;
}

Action keys_action(int key, int scancode, int modifiers, bool on_map) {
    if (modifiers & GLFW_MOD_CONTROL && is_letter_q(key, scancode)) {
        return ACTION_QUIT;
    }
    if (modifiers & (GLFW_MOD_ALT | GLFW_MOD_SUPER)) {
        return ACTION_COUNT; // Alt+Tab and its like are the desktop's
    }
    if (key >= GLFW_KEY_1 && key < GLFW_KEY_1 + SOLVER_KEYS) {
        return (Action)(ACTION_SOLVER + key - GLFW_KEY_1);
    }
    for (size_t i = 0; i < COUNT_OF(bindings); i++) {
        if (bindings[i].key == key) {
            return action_of(&bindings[i], on_map);
        }
    }
    return ACTION_COUNT;
}

bool keys_action_repeats(Action action) {
    return action == ACTION_STEP_ON || action == ACTION_STEP_BACK || action == ACTION_ZOOM_IN ||
           action == ACTION_ZOOM_OUT;
}

void keys_read_held(GLFWwindow *window, bool on_map, Controls *controls) {
    for (size_t i = 0; i < COUNT_OF(bindings); i++) {
        controls->held[action_of(&bindings[i], on_map)] |=
            glfwGetKey(window, bindings[i].key) == GLFW_PRESS;
    }
}

static void name_key(const Binding *binding, char *name, size_t size) {
    const char *printed = binding->key == GLFW_KEY_SPACE ? NULL : glfwGetKeyName(binding->key, 0);
    const int32_t character =
        printed ? (int32_t)text_take_character(&printed, printed + strlen(printed)) : 0;
    // Keyboards for other scripts carry the Latin letters as well.
    if (character <= ' ' || character > 0xFF) {
        snprintf(name, size, "%s", binding->name);
        return;
    }
    const int32_t capital = utf8proc_toupper(character);
    name[utf8proc_encode_char(capital > 0xFF ? character : capital, (uint8_t *)name)] = '\0';
}

void keys_name_all(KeyNames *names) {
    for (size_t i = COUNT_OF(bindings); i-- > 0;) {
        name_key(&bindings[i], names->of[bindings[i].action], sizeof names->of[0]);
    }
    for (int32_t i = 0; i < SOLVER_KEYS; i++) {
        snprintf(names->of[ACTION_SOLVER + i], sizeof names->of[0], "%d", i + 1);
    }
    snprintf(names->of[ACTION_QUIT], sizeof names->of[0], "Ctrl+Q");
}
