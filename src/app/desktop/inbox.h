// Gathers GLFW's events into Devices.
#pragma once

#include "ui/input/devices.h"

typedef struct GLFWwindow GLFWwindow;

typedef struct {
    Devices devices;
    bool delivered;    // so the next event begins another frame's worth
    bool knows_cursor; // false until the first motion after a capture or release, which is a leap
    double cursor_x, cursor_y;
    double scrolled;
    bool has_gamepad;
    const char *pasted; // for the next frame
    char *dropped;      // the latest path, which GLFW itself keeps only during its callback
} Inbox;

void inbox_attach(Inbox *inbox, GLFWwindow *handle);
void inbox_destroy(const Inbox *inbox);

const Devices *inbox_collect(Inbox *inbox, GLFWwindow *handle);
