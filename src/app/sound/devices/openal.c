#include "app/sound/device.h"

#include <AL/al.h>
#include <AL/alc.h>
#include <stdlib.h>

struct SoundDevice {
    ALCdevice *output;
    ALCcontext *context;
    ALuint sources[SOUND_VOICES];
    ALuint buffers[SOUND_VOICES];
};

SoundDevice *sound_device_open(void) {
    SoundDevice *device = calloc(1, sizeof *device);
    if (!device || !(device->output = alcOpenDevice(NULL))) {
        free(device);
        return NULL;
    }
    device->context = alcCreateContext(device->output, NULL);
    if (!device->context) {
        alcCloseDevice(device->output);
        free(device);
        return NULL;
    }
    alcMakeContextCurrent(device->context);
    alGenSources(SOUND_VOICES, device->sources);
    alGenBuffers(SOUND_VOICES, device->buffers);
    return device;
}

void sound_device_close(SoundDevice *device) {
    alDeleteSources(SOUND_VOICES, device->sources);
    alDeleteBuffers(SOUND_VOICES, device->buffers);
    alcMakeContextCurrent(NULL);
    alcDestroyContext(device->context);
    alcCloseDevice(device->output);
    free(device);
}

void sound_device_play(SoundDevice *device, const Clip *clip) {
    for (size_t voice = 0; voice < SOUND_VOICES; voice++) {
        const ALuint source = device->sources[voice];
        ALint state = AL_PLAYING;
        alGetSourcei(source, AL_SOURCE_STATE, &state);
        if (state != AL_PLAYING) {
            alSourcei(source, AL_BUFFER, 0); // a buffer cannot be refilled while it is attached
            alBufferData(device->buffers[voice], AL_FORMAT_STEREO16, clip->frames,
                         (ALsizei)(clip->count * sizeof(SoundFrame)), SOUND_RATE);
            alSourcei(source, AL_BUFFER, (ALint)device->buffers[voice]);
            alSourcePlay(source);
            return;
        }
    }
}
