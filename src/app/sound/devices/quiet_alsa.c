// Left alone, OpenAL Soft and ALSA fill standard error when there is no sound card.
#include <dlfcn.h>
#include <stdlib.h>

typedef void AlsaHandler(const char *file, int line, const char *function, int cause,
                         const char *format, ...);
typedef int AlsaHandlerSetter(AlsaHandler *handler);

static void ignore(const char *file, int line, const char *function, int cause, const char *format,
                   ...) {
    (void)file, (void)line, (void)function, (void)cause, (void)format;
}

// Before main(), since the environment cannot safely change once there are threads. Somebody who
// has set a log level wants to know why there is no sound.
__attribute__((constructor)) static void quieten(void) {
    if (getenv("ALSOFT_LOGLEVEL")) {
        return;
    }
    setenv("ALSOFT_LOGLEVEL", "0", 0);
    void *alsa = dlopen("libasound.so.2", RTLD_LAZY);
    AlsaHandlerSetter *set_handler = NULL;
    *(void **)&set_handler = alsa ? dlsym(alsa, "snd_lib_error_set_handler") : NULL;
    if (set_handler) {
        set_handler(ignore);
    }
}
