// Pacing frames on Wayland. A compositor asks for no frames from a window that is out of sight, and
// a swap that waits for the display would then never return. So the swap does not wait, and we
// wait for the compositor's request here, with a limit.
#pragma once

#include "base/common.h"

typedef struct GLFWwindow GLFWwindow;

typedef struct {
    struct wl_callback *awaited; // NULL once the compositor has asked for a frame
    double awaited_since;
} WaylandFrames;

// Call before glfwInit().
void wayland_skip_if_absent(void);

bool wayland_is_in_use(void);

// Call before a swap. `frames` must stay where it is until wayland_forget_frame().
void wayland_request_frame(WaylandFrames *frames, GLFWwindow *handle);
void wayland_forget_frame(WaylandFrames *frames);

// These two do nothing, and say no, if no frame has been requested.
void wayland_await_frame(const WaylandFrames *frames);
bool wayland_is_out_of_sight(const WaylandFrames *frames);
