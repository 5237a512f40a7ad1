#include "app/desktop/input_queue.h"

#include "app/desktop/gamepads.h"
#include "base/text.h"

#include <GLFW/glfw3.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

_Static_assert(KEY_END == GLFW_KEY_END && KEY_F12 == GLFW_KEY_F12 &&
                   KEY_KEYPAD_ENTER == GLFW_KEY_KP_ENTER &&
                   KEY_RIGHT_CONTROL == GLFW_KEY_RIGHT_CONTROL && KEY_PAD_A > GLFW_KEY_LAST &&
                   KEY_PAD_LEFT - KEY_PAD_A == GLFW_GAMEPAD_BUTTON_DPAD_LEFT,
               "keys and buttons are numbered as GLFW numbers them");

// Events also arrive while the window sleeps between two frames.
static Devices *input_queue_devices(InputQueue *queue) {
    if (queue->delivered) {
        devices_begin_frame(&queue->devices);
        queue->delivered = false;
    }
    return &queue->devices;
}

static Devices *devices_of(GLFWwindow *handle) {
    return input_queue_devices(glfwGetWindowUserPointer(handle));
}

static void on_key(GLFWwindow *handle, int key, int scancode, int event, int modifiers) {
    (void)scancode;
    Devices *devices = devices_of(handle);
    if (key == GLFW_KEY_UNKNOWN) {
        return;
    }
    devices->down[key] = event != GLFW_RELEASE;
    // Alt+Tab and its like are the desktop's.
    if (event != GLFW_RELEASE && !(modifiers & (GLFW_MOD_ALT | GLFW_MOD_SUPER))) {
        devices_add(devices, (InputEvent){INPUT_KEY, (Key)key, .repeated = event == GLFW_REPEAT,
                                          .with_control = modifiers & GLFW_MOD_CONTROL,
                                          .with_shift = modifiers & GLFW_MOD_SHIFT});
    }
}

static void on_character(GLFWwindow *handle, unsigned int character) {
    devices_add(devices_of(handle), (InputEvent){INPUT_CHARACTER, .character = character});
}

// The desktop may measure the pointer in larger units than pixels.
static Point in_pixels(GLFWwindow *handle, double x, double y) {
    int units = 0;
    int pixels = 0;
    glfwGetWindowSize(handle, &units, NULL);
    glfwGetFramebufferSize(handle, &pixels, NULL);
    const double density = (double)pixels / (double)max_i64(units, 1);
    return (Point){(float)(x * density), (float)(y * density)};
}

static Point pointer_of(GLFWwindow *handle) {
    const InputQueue *queue = glfwGetWindowUserPointer(handle);
    double x = queue->cursor_x;
    double y = queue->cursor_y;
    if (!queue->knows_cursor) {
        glfwGetCursorPos(handle, &x, &y);
    }
    return in_pixels(handle, x, y);
}

static bool is_captured(GLFWwindow *handle) {
    return glfwGetInputMode(handle, GLFW_CURSOR) == GLFW_CURSOR_DISABLED;
}

static void on_cursor(GLFWwindow *handle, double x, double y) {
    InputQueue *queue = glfwGetWindowUserPointer(handle);
    Devices *devices = input_queue_devices(queue);
    const Point motion = {(float)(x - queue->cursor_x), (float)(y - queue->cursor_y)};
    if (queue->knows_cursor && is_captured(handle)) {
        devices->motion = point_add(devices->motion, motion);
    } else if (queue->knows_cursor && point_length(motion) > 0) {
        devices_add(devices, (InputEvent){INPUT_MOVE, .at = in_pixels(handle, x, y)});
    }
    queue->cursor_x = x;
    queue->cursor_y = y;
    queue->knows_cursor = true;
}

static void on_button(GLFWwindow *handle, int button, int event, int modifiers) {
    (void)modifiers;
    if (button <= GLFW_MOUSE_BUTTON_MIDDLE && !is_captured(handle)) {
        devices_add(devices_of(handle),
                    (InputEvent){event == GLFW_PRESS ? INPUT_PRESS : INPUT_RELEASE,
                                 .at = pointer_of(handle),
                                 .only_pans = button != GLFW_MOUSE_BUTTON_LEFT});
    }
}

// A touchpad sends fractions of a wheel's click.
static void on_scroll(GLFWwindow *handle, double across, double upward) {
    (void)across;
    InputQueue *queue = glfwGetWindowUserPointer(handle);
    queue->scrolled += upward;
    if (fabs(queue->scrolled) >= 1) {
        devices_add(input_queue_devices(queue),
                    (InputEvent){INPUT_SCROLL, .at = pointer_of(handle),
                                 .clicks = queue->scrolled > 0 ? 1 : -1});
        queue->scrolled = 0;
    }
}

// If several files are dropped, the first is opened.
static void on_drop(GLFWwindow *handle, int count, const char **paths) {
    InputQueue *queue = glfwGetWindowUserPointer(handle);
    if (count > 0) {
        free(queue->dropped);
        queue->dropped = strdup(paths[0]);
        input_queue_devices(queue)->dropped = queue->dropped;
    }
}

static void on_focus(GLFWwindow *handle, int focused) {
    (void)focused;
    ((InputQueue *)glfwGetWindowUserPointer(handle))->knows_cursor = false;
}

static void on_refresh(GLFWwindow *handle) {
    devices_of(handle)->exposed = true;
}

static void on_resize(GLFWwindow *handle, int width, int height) {
    (void)width, (void)height;
    on_refresh(handle);
}

void input_queue_attach(InputQueue *queue, GLFWwindow *handle) {
    glfwSetWindowUserPointer(handle, queue);
    glfwSetKeyCallback(handle, on_key);
    glfwSetCharCallback(handle, on_character);
    glfwSetCursorPosCallback(handle, on_cursor);
    glfwSetMouseButtonCallback(handle, on_button);
    glfwSetScrollCallback(handle, on_scroll);
    glfwSetDropCallback(handle, on_drop);
    glfwSetWindowFocusCallback(handle, on_focus);
    glfwSetWindowRefreshCallback(handle, on_refresh);
    glfwSetFramebufferSizeCallback(handle, on_resize);
}

void input_queue_destroy(const InputQueue *queue) {
    free(queue->pasted);
    free(queue->dropped);
}

// Keyboards for other scripts carry the Latin letters as well, so those go by their place.
static uint8_t capital_on(int key) {
    const char *printed = key_name((Key)key).text[0] ? glfwGetKeyName(key, 0) : NULL;
    const int32_t character =
        printed ? (int32_t)text_take_character(&printed, printed + strlen(printed)) : 0;
    const int32_t capital = utf8proc_toupper(character);
    if (character > UINT8_MAX) {
        return 0;
    }
    return (uint8_t)(capital > UINT8_MAX ? character : capital);
}

static void paste(InputQueue *queue, GLFWwindow *handle) {
    const char *text = glfwGetClipboardString(handle);
    free(queue->pasted);
    queue->pasted = text ? strdup(text) : NULL;
    queue->devices.pasted = queue->pasted ? queue->pasted : "";
    devices_add(&queue->devices, (InputEvent){.kind = INPUT_PASTE});
}

const Devices *input_queue_collect(InputQueue *queue, GLFWwindow *handle) {
    Devices *devices = input_queue_devices(queue);
    if (queue->wants_paste) {
        queue->wants_paste = false;
        paste(queue, handle);
    }
    glfwPollEvents();
    Gamepad gamepad = {0};
    queue->has_gamepad = glfwGetWindowAttrib(handle, GLFW_FOCUSED) && gamepads_read(&gamepad);
    devices_read_gamepad(devices, &gamepad);
    for (int key = ' ' + 1; key < KEY_ESCAPE; key++) {
        devices->layout.printed[key] = capital_on(key); // the layout may change at any time
    }
    queue->delivered = true;
    return devices;
}
