// Gathers GLFW's events into Devices.
#pragma once

#include "ui/input/devices.h"

typedef struct GLFWwindow GLFWwindow;

typedef struct {
    Devices devices;
    bool delivered;    // `devices` has been handed out, so the next event clears it first
    bool knows_cursor; // false after a capture or release, when the cursor's place jumps
    double cursor_x, cursor_y;
    double scrolled;
    bool has_gamepad;
    bool wants_paste;       // in the next frame
    char *pasted, *dropped; // copies of the latest text and path, which GLFW keeps only briefly
} InputQueue;

void input_queue_attach(InputQueue *queue, GLFWwindow *handle);
void input_queue_destroy(const InputQueue *queue);

const Devices *input_queue_collect(InputQueue *queue, GLFWwindow *handle);
