#include "app/desktop/gamepads.h"

#include <GLFW/glfw3.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void gamepads_load_layouts(void) {
    const char *layouts = getenv("SDL_GAMECONTROLLERCONFIG");
    if (layouts) {
        glfwUpdateGamepadMappings(layouts);
    }
}

bool gamepads_read(Gamepad *gamepad) {
    GLFWgamepadstate state;
    int joystick = GLFW_JOYSTICK_1;
    while (joystick <= GLFW_JOYSTICK_LAST && !glfwGetGamepadState(joystick, &state)) {
        joystick++;
    }
    if (joystick > GLFW_JOYSTICK_LAST) {
        return false;
    }
    const float *axes = state.axes;
    *gamepad = (Gamepad){
        .left_stick = {axes[GLFW_GAMEPAD_AXIS_LEFT_X], axes[GLFW_GAMEPAD_AXIS_LEFT_Y]},
        .right_stick = {axes[GLFW_GAMEPAD_AXIS_RIGHT_X], axes[GLFW_GAMEPAD_AXIS_RIGHT_Y]},
        .triggers = {(axes[GLFW_GAMEPAD_AXIS_LEFT_TRIGGER] + 1) / 2,
                     (axes[GLFW_GAMEPAD_AXIS_RIGHT_TRIGGER] + 1) / 2},
    };
    for (size_t i = 0; i < COUNT_OF(gamepad->buttons); i++) {
        gamepad->buttons[i] = state.buttons[i] == GLFW_PRESS;
    }
    return true;
}

static bool has_button_down(int joystick) {
    int count = 0;
    const unsigned char *buttons = glfwGetJoystickButtons(joystick, &count);
    return buttons && memchr(buttons, GLFW_PRESS, (size_t)count);
}

// Some keyboards and mice pass for joysticks, so being plugged in is not enough for a notice.
bool gamepads_find_unknown(UnknownGamepad *unknown) {
    for (int joystick = GLFW_JOYSTICK_1; joystick <= GLFW_JOYSTICK_LAST; joystick++) {
        const uint32_t bit = UINT32_C(1) << joystick;
        if (!glfwJoystickPresent(joystick)) {
            unknown->reported &= ~bit;
        } else if (!(unknown->reported & bit) && !glfwJoystickIsGamepad(joystick) &&
                   has_button_down(joystick)) {
            const char *name = glfwGetJoystickName(joystick);
            const char *guid = glfwGetJoystickGUID(joystick);
            unknown->reported |= bit;
            snprintf(unknown->notice, sizeof unknown->notice,
                     "Unknown gamepad %s (%s): give its layout in SDL_GAMECONTROLLERCONFIG",
                     name ? name : "", guid ? guid : "");
            return true;
        }
    }
    return false;
}
