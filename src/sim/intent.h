// How the player wants to move during one frame, whatever device they ask with.
#pragma once

#include <stdbool.h>

typedef struct {
    float forward, right; // from -1 to 1
    float turning;        // likewise: a key or a stick that is held, to the right
    float turn, tilt;     // in radians: a mouse's movement, to the right and upward
    bool run;
} Intent;
