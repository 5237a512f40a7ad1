// The desktop's monitors.
#pragma once

#include "base/common.h"

typedef struct GLFWmonitor GLFWmonitor;
typedef struct GLFWwindow GLFWwindow;

// The one that shows most of the window, or the primary. NULL if there is none.
GLFWmonitor *monitors_under_window(GLFWwindow *handle);

// 60 if none is known.
int64_t monitors_fastest_refresh_rate(void);
