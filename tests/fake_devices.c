// Loaded ahead of GLFW, this gives a test what Xvfb lacks: two monitors side by side, and a gamepad
// whose first button is down. It says on standard error where a window goes full screen.
#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

#define GUID "03000000aa550000bb66000010010000"

enum { MONITOR_WIDTH = 512 };

struct GLFWmonitor {
    int x;
};

static GLFWmonitor left = {0}, right = {MONITOR_WIDTH};
static bool has_layout;

GLFWmonitor **glfwGetMonitors(int *count) {
    static GLFWmonitor *monitors[] = {&left, &right};
    *count = 2;
    return monitors;
}

GLFWmonitor *glfwGetPrimaryMonitor(void) {
    return &left;
}

void glfwGetMonitorPos(GLFWmonitor *monitor, int *xpos, int *ypos) {
    *xpos = monitor->x;
    *ypos = 0;
}

const GLFWvidmode *glfwGetVideoMode(GLFWmonitor *monitor) {
    (void)monitor;
    static const GLFWvidmode mode = {MONITOR_WIDTH, 768, 8, 8, 8, 60};
    return &mode;
}

void glfwSetWindowMonitor(GLFWwindow *window, GLFWmonitor *monitor, int xpos, int ypos, int width,
                          int height, int refreshRate) {
    (void)window, (void)xpos, (void)ypos, (void)width, (void)height, (void)refreshRate;
    fprintf(stderr, "full screen on the %s\n", monitor == &left ? "left" : "right");
}

int glfwUpdateGamepadMappings(const char *string) {
    has_layout = strstr(string, GUID);
    return GLFW_TRUE;
}

int glfwJoystickPresent(int jid) {
    return jid == GLFW_JOYSTICK_2;
}

int glfwJoystickIsGamepad(int jid) {
    return glfwJoystickPresent(jid) && has_layout;
}

const char *glfwGetJoystickName(int jid) {
    return glfwJoystickPresent(jid) ? "Newfangled" : NULL;
}

const char *glfwGetJoystickGUID(int jid) {
    return glfwJoystickPresent(jid) ? GUID : NULL;
}

const unsigned char *glfwGetJoystickButtons(int jid, int *count) {
    static const unsigned char buttons[] = {GLFW_PRESS, GLFW_RELEASE};
    *count = glfwJoystickPresent(jid) ? 2 : 0;
    return buttons;
}
