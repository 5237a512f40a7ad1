// Stands in for a device in a build without MAZEWALK_SOUND.
#include "app/sound/device.h"

SoundDevice *sound_device_open(void) {
    return NULL;
}

void sound_device_close(SoundDevice *device) {
    (void)device;
}

void sound_device_play(SoundDevice *device, const Clip *clip) {
    (void)device, (void)clip;
}
