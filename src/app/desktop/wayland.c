#include "app/desktop/wayland.h"

#include "base/clock.h"

#include <GLFW/glfw3.h>

#define LONGEST_WAIT_SECONDS 0.1
#define OUT_OF_SIGHT_SECONDS 1.0

void wayland_await_frame(const WaylandFrames *frames) {
    const double deadline = clock_seconds() + LONGEST_WAIT_SECONDS;
    double left = LONGEST_WAIT_SECONDS;
    while (frames->awaited && left > 0) {
        glfwWaitEventsTimeout(left);
        left = deadline - clock_seconds();
    }
}

bool wayland_is_out_of_sight(const WaylandFrames *frames) {
    return frames->awaited && clock_seconds() > frames->awaited_since + OUT_OF_SIGHT_SECONDS;
}

#ifdef MAZEWALK_WAYLAND

#define GLFW_EXPOSE_NATIVE_WAYLAND
#include <GLFW/glfw3native.h>
#include <stdlib.h>

// GLFW would try Wayland regardless, whose library then prints an error.
void wayland_skip_if_absent(void) {
    if (!getenv("WAYLAND_DISPLAY") && !getenv("WAYLAND_SOCKET")) {
        glfwInitHint(GLFW_PLATFORM, GLFW_PLATFORM_X11);
    }
}

bool wayland_is_in_use(void) {
    return glfwGetPlatform() == GLFW_PLATFORM_WAYLAND;
}

static void on_frame(void *frames, struct wl_callback *callback, uint32_t milliseconds) {
    (void)callback;
    (void)milliseconds;
    wayland_forget_frame(frames);
}

void wayland_request_frame(WaylandFrames *frames, GLFWwindow *handle) {
    static const struct wl_callback_listener listener = {on_frame};
    if (!frames->awaited) {
        *frames = (WaylandFrames){wl_surface_frame(glfwGetWaylandWindow(handle)), clock_seconds()};
        wl_callback_add_listener(frames->awaited, &listener, frames);
    }
}

void wayland_forget_frame(WaylandFrames *frames) {
    if (frames->awaited) {
        wl_callback_destroy(frames->awaited);
        frames->awaited = NULL;
    }
}

#else // GLFW is older than 3.4, or has no Wayland

void wayland_skip_if_absent(void) {
}

bool wayland_is_in_use(void) {
    return false;
}

void wayland_request_frame(WaylandFrames *frames, GLFWwindow *handle) {
    (void)frames;
    (void)handle;
}

void wayland_forget_frame(WaylandFrames *frames) {
    (void)frames;
}

#endif
