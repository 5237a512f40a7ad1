// Gathers what the page reports between one frame and the next.
#pragma once

#include "ui/input/devices.h"

// It lasts until the next call.
const Devices *input_queue_collect(void);

// Has the next frame drawn, even if nothing in it has changed.
void input_queue_expose(void);
