#include "app/window.h"

#include "app/desktop/gamepads.h"
#include "app/desktop/input_queue.h"
#include "app/desktop/monitors.h"
#include "app/desktop/wayland.h"
#include "base/clock.h"
#include "base/text.h"
#include "render/context.h"
#include "render/embedded.h"
#include "render/image.h"

#include <GLFW/glfw3.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

struct Window {
    GLFWwindow *handle;
    InputQueue queue;
    int windowed[4]; // its place and size, while it fills the screen
    int64_t refresh_rate;
    bool paced_by_wayland;
    WaylandFrames wayland;
    char title[256];
};

void window_toggle_full_screen(Window *window) {
    int *saved = window->windowed;
    GLFWmonitor *monitor = monitors_under_window(window->handle);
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

static const char *last_complaint(void) {
    const char *description = NULL;
    glfwGetError(&description);
    return description ? description : "no reason given";
}

static GLFWwindow *create_handle(int32_t width, int32_t height, bool paced) {
#ifdef GLFW_WAYLAND_APP_ID // the desktop finds the icon by this, in mazewalk.desktop
    glfwWindowHintString(GLFW_WAYLAND_APP_ID, "mazewalk");
#endif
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

// On Windows, GLFW has already taken the program's own icon, which comes in several sizes.
static void set_icon(GLFWwindow *handle) {
#ifdef _WIN32
    (void)handle;
#else
    const Embedded *file = embedded_find("mazewalk.png");
    Pixmap icon;
    Error ignored;
    if (image_decode(&icon, file->bytes, file->size, file->name, &ignored)) {
        glfwSetWindowIcon(handle, 1, &(GLFWimage){icon.width, icon.height, icon.pixels});
        free(icon.pixels);
    }
#endif
}

static bool open_handle(Window *window, int32_t width, int32_t height, bool paced, Error *error) {
    wayland_skip_if_absent();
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
    window->paced_by_wayland = paced && wayland_is_in_use();
    glfwSwapInterval(paced && !window->paced_by_wayland);
    return context_load(glfwGetProcAddress, error);
}

Window *window_open(int32_t width, int32_t height, bool paced, Error *error) {
    Window *window = calloc(1, sizeof *window);
    if (!(window ? open_handle(window, width, height, paced, error) : FAIL_NO_MEMORY(error))) {
        window_close(window);
        return NULL;
    }
    window->refresh_rate = monitors_fastest_refresh_rate();
    set_icon(window->handle);
    gamepads_load_layouts();
    input_queue_attach(&window->queue, window->handle);
    if (glfwRawMouseMotionSupported()) {
        glfwSetInputMode(window->handle, GLFW_RAW_MOUSE_MOTION, GLFW_TRUE);
    }
    return window;
}

void window_close(Window *window) {
    if (window) {
        wayland_forget_frame(&window->wayland);
        glfwTerminate();
        input_queue_destroy(&window->queue);
        free(window);
    }
}

const Devices *window_poll(Window *window) {
    return input_queue_collect(&window->queue, window->handle);
}

bool window_wants_to_close(const Window *window) {
    return glfwWindowShouldClose(window->handle);
}

bool window_holds_mouse(const Window *window) {
    return glfwGetInputMode(window->handle, GLFW_CURSOR) == GLFW_CURSOR_DISABLED;
}

void window_set_mode(Window *window, WindowMode mode) {
    if (window_holds_mouse(window) != (mode == MODE_WALKING)) {
        window->queue.knows_cursor = false;
        glfwSetInputMode(window->handle, GLFW_CURSOR,
                         mode == MODE_WALKING ? GLFW_CURSOR_DISABLED : GLFW_CURSOR_NORMAL);
    }
}

bool window_is_hidden(const Window *window) {
    const Screen screen = window_screen(window);
    return glfwGetWindowAttrib(window->handle, GLFW_ICONIFIED) || screen.width == 0 ||
           screen.height == 0 || wayland_is_out_of_sight(&window->wayland);
}

// A gamepad sends no events, and nor does a signal to quit.
void window_sleep(const Window *window) {
    glfwWaitEventsTimeout(window->queue.has_gamepad ? 0.03 : 0.2);
}

Screen window_screen(const Window *window) {
    int width = 0;
    int height = 0;
    float density = 1;
    glfwGetFramebufferSize(window->handle, &width, &height);
    glfwGetWindowContentScale(window->handle, &density, NULL);
    return screen_for_display(width, height, density);
}

double window_refresh_seconds(const Window *window) {
    return 1 / (double)window->refresh_rate;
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
    if (window->paced_by_wayland) {
        wayland_request_frame(&window->wayland, window->handle);
    }
    glfwSwapBuffers(window->handle);
}

void window_pace(const Window *window, double frame_began) {
    if (window->paced_by_wayland) {
        wayland_await_frame(&window->wayland);
        return;
    }
    // It sleeps a little less than a frame, so as never to miss a display's refresh.
    clock_sleep(frame_began + 0.9 / (double)max_i64(window->refresh_rate, 60) - clock_seconds());
}

const char *window_address(const Window *window) {
    (void)window;
    return "";
}

void window_copy(Window *window, const char *text) {
    glfwSetClipboardString(window->handle, text);
}

void window_ask_for_paste(Window *window) {
    window->queue.wants_paste = true;
}

const char *window_deliver_file(Window *window, const char *path) {
    (void)window;
    return path;
}
