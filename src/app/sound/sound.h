// The game's sound. With no audio device it is silent, and says nothing of that.
#pragma once

#include "sim/events.h"

typedef struct Sound Sound;

// Returns at once, and finds the device in the background. The others accept NULL.
Sound *sound_open(void);
void sound_close(Sound *sound);

// Call once a frame. `now` is in seconds.
void sound_update(Sound *sound, const Events *events, float volume, double now);
