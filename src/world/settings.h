// What a player has chosen once and for all.
#pragma once

#include "base/common.h"

typedef enum { QUALITY_LOW, QUALITY_HIGH, QUALITY_COUNT } Quality;

#define USUAL_FIELD_OF_VIEW 100.0f

typedef struct {
    float field_of_view; // in degrees, across a 16:9 picture
    float volume;        // from 0 to 1
    bool reduced_motion;
} Settings;

static inline Settings settings_default(void) {
    return (Settings){.field_of_view = USUAL_FIELD_OF_VIEW, .volume = 0.7f};
}
