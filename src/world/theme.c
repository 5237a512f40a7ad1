#include "world/theme.h"

static const char *const themes[] = {"garden", "dungeon", "neon"};

NameTable theme_names(void) {
    return NAME_TABLE(themes);
}
