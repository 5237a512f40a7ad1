// The system's audio output. sound.cmake picks one of the ways to reach it.
#pragma once

#include "app/sound/synthesiser.h"

enum { SOUND_VOICES = 16 };

typedef struct SoundDevice SoundDevice;

// NULL, with nothing printed, if there is none. This may take a while.
SoundDevice *sound_device_open(void);
void sound_device_close(SoundDevice *device);

// Starts a copy of the clip, over whatever is playing. With every voice busy the clip is dropped,
// since cutting another short would click.
void sound_device_play(SoundDevice *device, const Clip *clip);
