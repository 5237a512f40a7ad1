// Each voice is a stream of its own to the wave output, and Windows mixes them.
#include "app/sound/device.h"

#include <stdlib.h>
#include <string.h>
#include <windows.h>

typedef struct {
    HWAVEOUT stream;
    WAVEHDR header;
    SoundFrame frames[LONGEST_CLIP];
} Voice;

struct SoundDevice {
    Voice voices[SOUND_VOICES];
    size_t voice_count;
};

SoundDevice *sound_device_open(void) {
    static const WAVEFORMATEX format = {
        .wFormatTag = WAVE_FORMAT_PCM,
        .nChannels = 2,
        .nSamplesPerSec = SOUND_RATE,
        .nAvgBytesPerSec = SOUND_RATE * sizeof(SoundFrame),
        .nBlockAlign = sizeof(SoundFrame),
        .wBitsPerSample = 16,
    };
    SoundDevice *device = calloc(1, sizeof *device);
    while (device && device->voice_count < SOUND_VOICES &&
           waveOutOpen(&device->voices[device->voice_count].stream, WAVE_MAPPER, &format, 0, 0,
                       CALLBACK_NULL) == MMSYSERR_NOERROR) {
        device->voice_count++;
    }
    if (device && device->voice_count == 0) {
        free(device);
        return NULL;
    }
    return device;
}

// False while it is still playing.
static bool release(Voice *voice) {
    return waveOutUnprepareHeader(voice->stream, &voice->header, sizeof voice->header) !=
           WAVERR_STILLPLAYING;
}

void sound_device_close(SoundDevice *device) {
    for (Voice *voice = device->voices; voice < device->voices + device->voice_count; voice++) {
        waveOutReset(voice->stream);
        release(voice);
        waveOutClose(voice->stream);
    }
    free(device);
}

void sound_device_play(SoundDevice *device, const Clip *clip) {
    for (Voice *voice = device->voices; voice < device->voices + device->voice_count; voice++) {
        if (release(voice)) {
            const size_t size = clip->count * sizeof(SoundFrame);
            memcpy(voice->frames, clip->frames, size);
            voice->header =
                (WAVEHDR){.lpData = (char *)voice->frames, .dwBufferLength = (DWORD)size};
            waveOutPrepareHeader(voice->stream, &voice->header, sizeof voice->header);
            waveOutWrite(voice->stream, &voice->header, sizeof voice->header);
            return;
        }
    }
}
