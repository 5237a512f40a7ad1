#include "app/desktop/monitors.h"

#include "maze/grid.h"

#include <GLFW/glfw3.h>

static Rect monitor_area(GLFWmonitor *monitor) {
    int x = 0;
    int y = 0;
    glfwGetMonitorPos(monitor, &x, &y);
    const GLFWvidmode *mode = glfwGetVideoMode(monitor);
    return mode ? (Rect){x, y, mode->width, mode->height} : (Rect){0};
}

// Wayland does not tell a window where it is, so there every window seems to be at 0,0.
static Rect window_area(GLFWwindow *handle) {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;
    glfwGetWindowPos(handle, &x, &y);
    glfwGetWindowSize(handle, &width, &height);
    return (Rect){x, y, width, height};
}

GLFWmonitor *monitors_under_window(GLFWwindow *handle) {
    const Rect window = window_area(handle);
    int count = 0;
    GLFWmonitor **monitors = glfwGetMonitors(&count);
    GLFWmonitor *best = glfwGetPrimaryMonitor();
    double most = 0;
    for (int i = 0; i < count; i++) {
        const double shown = rect_cell_count(rect_common(window, monitor_area(monitors[i])));
        if (shown > most) {
            most = shown;
            best = monitors[i];
        }
    }
    return best;
}

int64_t monitors_fastest_refresh_rate(void) {
    int monitor_count = 0;
    GLFWmonitor **monitors = glfwGetMonitors(&monitor_count);
    int64_t fastest = 0;
    for (int i = 0; i < monitor_count; i++) {
        const GLFWvidmode *mode = glfwGetVideoMode(monitors[i]);
        fastest = max_i64(fastest, mode ? mode->refreshRate : 0);
    }
    return fastest >= 24 ? fastest : 60; // a virtual display may say 0 or 1
}
