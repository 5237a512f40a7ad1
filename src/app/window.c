#include "app/window.h"

#include "app/keys.h"
#include "base/clock.h"
#include "base/text.h"
#include "render/context.h"

#include <GLFW/glfw3.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#define RADIANS_A_PIXEL 0.0022

struct Window {
    GLFWwindow *handle;
    Controls pending;
    bool holds_mouse;
    bool on_map;       // which borrows the mouse, to point with
    bool knows_cursor; // false until the first motion after a capture, which may be a leap
    double cursor_x, cursor_y;
    double scrolled;
    int windowed[4]; // its place and size, while it fills the screen
    int64_t refresh_rate;
    char title[256];
    char *dropped; // the latest path, which GLFW itself keeps only during its callback
};

static void hold_mouse(Window *window, bool hold) {
    window->holds_mouse = hold;
    window->knows_cursor = false;
    glfwSetInputMode(window->handle, GLFW_CURSOR,
                     hold && !window->on_map ? GLFW_CURSOR_DISABLED : GLFW_CURSOR_NORMAL);
}

static void toggle_full_screen(Window *window) {
    int *saved = window->windowed;
    GLFWmonitor *monitor = glfwGetPrimaryMonitor();
    const GLFWvidmode *mode = monitor ? glfwGetVideoMode(monitor) : NULL;
    if (glfwGetWindowMonitor(window->handle)) {
        glfwSetWindowMonitor(window->handle, NULL, saved[0], saved[1], saved[2], saved[3], 0);
    } else if (mode) {
        glfwGetWindowPos(window->handle, &saved[0], &saved[1]);
        glfwGetWindowSize(window->handle, &saved[2], &saved[3]);
        glfwSetWindowMonitor(window->handle, monitor, 0, 0, mode->width, mode->height,
                             mode->refreshRate);
    }
}

static void press(Window *window, Action action) {
    Controls *pending = &window->pending;
    if (action == ACTION_QUIT) {
        glfwSetWindowShouldClose(window->handle, GLFW_TRUE);
    } else if (action == ACTION_RELEASE_MOUSE) {
        hold_mouse(window, false);
    } else if (action == ACTION_FULL_SCREEN) {
        toggle_full_screen(window);
    } else if (action <= ACTION_RUN) {
        pending->held[action] = true; // even a tap within one frame moves the player
    } else if (action != ACTION_COUNT && pending->pressed_count < COUNT_OF(pending->pressed)) {
        pending->pressed[pending->pressed_count++] = action;
    }
}

static void on_key(GLFWwindow *handle, int key, int scancode, int event, int modifiers) {
    Window *window = glfwGetWindowUserPointer(handle);
    const Action action = keys_action(key, scancode, modifiers, window->on_map);
    if (event == GLFW_PRESS || (event == GLFW_REPEAT && keys_action_repeats(action))) {
        press(window, action);
    }
}

// The desktop may measure the pointer in larger units than pixels.
static Point in_pixels(const Window *window, double x, double y) {
    int width = 0;
    glfwGetWindowSize(window->handle, &width, NULL);
    const double density = (double)window_screen(window).width / (double)max_i64(width, 1);
    return (Point){(float)(x * density), (float)(y * density)};
}

static void on_cursor(GLFWwindow *handle, double x, double y) {
    Window *window = glfwGetWindowUserPointer(handle);
    if (window->on_map && window->knows_cursor &&
        glfwGetMouseButton(handle, GLFW_MOUSE_BUTTON_LEFT) == GLFW_PRESS) {
        window->pending.dragged = point_add(
            window->pending.dragged, in_pixels(window, x - window->cursor_x, y - window->cursor_y));
    } else if (!window->on_map && window->holds_mouse && window->knows_cursor) {
        window->pending.turn += (float)((x - window->cursor_x) * RADIANS_A_PIXEL);
        window->pending.tilt -= (float)((y - window->cursor_y) * RADIANS_A_PIXEL);
    }
    window->cursor_x = x;
    window->cursor_y = y;
    window->knows_cursor = true;
}

static void on_button(GLFWwindow *handle, int button, int event, int modifiers) {
    (void)modifiers;
    Window *window = glfwGetWindowUserPointer(handle);
    if (button == GLFW_MOUSE_BUTTON_LEFT && event == GLFW_PRESS && !window->holds_mouse &&
        !window->on_map) {
        hold_mouse(window, true);
    }
}

// A touchpad sends fractions of a wheel's click.
static void on_scroll(GLFWwindow *handle, double across, double upward) {
    (void)across;
    Window *window = glfwGetWindowUserPointer(handle);
    window->scrolled += upward;
    if (fabs(window->scrolled) >= 1) {
        double x = 0;
        double y = 0;
        glfwGetCursorPos(handle, &x, &y);
        window->pending.pointer = in_pixels(window, x, y);
        window->pending.scrolled += window->scrolled > 0 ? 1 : -1;
        window->scrolled = 0;
    }
}

// Of several files, the first.
static void on_drop(GLFWwindow *handle, int count, const char **paths) {
    Window *window = glfwGetWindowUserPointer(handle);
    if (count > 0) {
        free(window->dropped);
        window->dropped = strdup(paths[0]);
        window->pending.dropped = window->dropped;
    }
}

static void on_focus(GLFWwindow *handle, int focused) {
    (void)focused;
    ((Window *)glfwGetWindowUserPointer(handle))->knows_cursor = false;
}

static const char *last_complaint(void) {
    const char *description = NULL;
    glfwGetError(&description);
    return description ? description : "no reason given";
}

static GLFWwindow *create_handle(int32_t width, int32_t height, bool paced) {
    glfwWindowHint(GLFW_ALPHA_BITS, 0);
    glfwWindowHint(GLFW_STENCIL_BITS, 0);
    // A timed run gets exactly the pixels that it asked for.
    glfwWindowHint(GLFW_SCALE_TO_MONITOR, paced);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
    GLFWwindow *handle = glfwCreateWindow(width, height, "mazewalk", NULL, NULL);
    if (!handle) {
        // Any older context will do to find out, for the message, what the driver does have.
        glfwDefaultWindowHints();
        handle = glfwCreateWindow(width, height, "mazewalk", NULL, NULL);
    }
    return handle;
}

static int64_t fastest_refresh_rate(void) {
    int monitor_count = 0;
    GLFWmonitor **monitors = glfwGetMonitors(&monitor_count);
    int64_t fastest = 60;
    for (int i = 0; i < monitor_count; i++) {
        const GLFWvidmode *mode = glfwGetVideoMode(monitors[i]);
        fastest = max_i64(fastest, mode ? mode->refreshRate : 0);
    }
    return fastest;
}

static void listen(Window *window) {
    GLFWwindow *handle = window->handle;
    glfwSetWindowUserPointer(handle, window);
    glfwSetKeyCallback(handle, on_key);
    glfwSetCursorPosCallback(handle, on_cursor);
    glfwSetMouseButtonCallback(handle, on_button);
    glfwSetScrollCallback(handle, on_scroll);
    glfwSetDropCallback(handle, on_drop);
    glfwSetWindowFocusCallback(handle, on_focus);
    if (glfwRawMouseMotionSupported()) {
        glfwSetInputMode(handle, GLFW_RAW_MOUSE_MOTION, GLFW_TRUE);
    }
    hold_mouse(window, true);
}

static bool open_handle(Window *window, int32_t width, int32_t height, bool paced, Error *error) {
    if (!glfwInit()) {
        return FAIL(error,
                    "there is no display to open a window on (%s). Run it on a desktop, or "
                    "draw a picture instead: mazewalk render -o maze.png",
                    last_complaint());
    }
    window->handle = create_handle(width, height, paced);
    if (!window->handle) {
        FAIL(error, "the display has no OpenGL at all (%s)", last_complaint());
        return context_refused(error->message, error);
    }
    glfwMakeContextCurrent(window->handle);
    glfwSwapInterval(paced);
    return context_load(glfwGetProcAddress, error);
}

Window *window_open(int32_t width, int32_t height, bool paced, Error *error) {
    Window *window = calloc(1, sizeof *window);
    if (!(window ? open_handle(window, width, height, paced, error) : FAIL_NO_MEMORY(error))) {
        window_close(window);
        return NULL;
    }
    window->refresh_rate = fastest_refresh_rate();
    listen(window);
    return window;
}

void window_close(Window *window) {
    if (window) {
        glfwTerminate();
        free(window->dropped);
        free(window);
    }
}

Controls window_poll(Window *window) {
    glfwPollEvents();
    Controls controls = window->pending;
    window->pending = (Controls){0};
    if (!window_wants_to_close(window)) {
        // Not on the way out, or the Q of Ctrl+Q would turn the player.
        keys_read_held(window->handle, window->on_map, &controls);
    }
    return controls;
}

bool window_wants_to_close(const Window *window) {
    return glfwWindowShouldClose(window->handle);
}

bool window_holds_mouse(const Window *window) {
    return window->holds_mouse;
}

void window_set_on_map(Window *window, bool on_map) {
    if (window->on_map != on_map) {
        window->on_map = on_map;
        hold_mouse(window, window->holds_mouse);
    }
}

bool window_is_hidden(const Window *window) {
    const Screen screen = window_screen(window);
    return glfwGetWindowAttrib(window->handle, GLFW_ICONIFIED) || screen.width == 0 ||
           screen.height == 0;
}

void window_sleep(void) {
    glfwWaitEventsTimeout(0.25); // now and then, so that a signal to quit is noticed
}

Screen window_screen(const Window *window) {
    int width = 0;
    int height = 0;
    float density = 1;
    glfwGetFramebufferSize(window->handle, &width, &height);
    glfwGetWindowContentScale(window->handle, &density, NULL);
    return screen_create(width, height, density);
}

void window_set_title(Window *window, const char *title) {
    char clean[sizeof window->title];
    text_clean(clean, sizeof clean, title, false);
    if (strcmp(window->title, clean) != 0) {
        memcpy(window->title, clean, sizeof clean);
        glfwSetWindowTitle(window->handle, clean);
    }
}

void window_present(Window *window) {
    glfwSwapBuffers(window->handle);
}

void window_pace(const Window *window, double frame_began) {
    // A little short, so that a display that does wait is never missed.
    clock_sleep(frame_began + 0.9 / (double)window->refresh_rate - clock_seconds());
}
