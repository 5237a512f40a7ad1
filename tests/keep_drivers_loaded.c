// Linked into sanitized programs. What a driver holds would count as leaked once it was unloaded.
#include <dlfcn.h>

// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name)
int dlclose(void *handle) {
    (void)handle;
    return 0;
}
