#include "app/sound/sound.h"

#include "app/sound/cues.h"
#include "app/sound/device.h"
#include "base/thread.h"

#include <stdatomic.h>
#include <stdlib.h>

struct Sound {
    Thread opener;
    _Atomic(SoundDevice *) device; // NULL until it is found
    CueHistory history;
    Clip clip;
};

static void *find_device(void *argument) {
    Sound *sound = argument;
    sound->device = sound_device_open();
    return NULL;
}

Sound *sound_open(void) {
    Sound *sound = calloc(1, sizeof *sound);
    if (sound && !thread_start(&sound->opener, find_device, sound)) {
        free(sound);
        return NULL;
    }
    return sound;
}

void sound_close(Sound *sound) {
    if (sound) {
        thread_join(&sound->opener);
        if (sound->device) {
            sound_device_close(sound->device);
        }
        free(sound);
    }
}

void sound_update(Sound *sound, const Events *events, float volume, double now) {
    if (!sound) {
        return;
    }
    const Cues cues = cues_for_events(&sound->history, events, now);
    for (size_t i = 0; i < cues.count && sound->device && volume > 0; i++) {
        synthesise(cues.items[i], volume, &sound->clip);
        sound_device_play(sound->device, &sound->clip);
    }
}
