// What a player has chosen once and for all. The menu and the settings file both come from the
// table here.
#pragma once

#include "base/text.h"
#include "world/input/bindings.h"

typedef enum { QUALITY_LOW, QUALITY_HIGH, QUALITY_COUNT } Quality;

#define USUAL_FIELD_OF_VIEW 100.0f

enum { QUALITY_AUTOMATIC = QUALITY_COUNT, THEME_FROM_FOLDER = -1 };

typedef struct {
    int32_t theme;       // in theme_names(), or THEME_FROM_FOLDER
    int32_t quality;     // a Quality, or QUALITY_AUTOMATIC
    float field_of_view; // in degrees, across a 16:9 picture
    float mouse_speed;   // times the usual
    float text_size;     // likewise
    float volume;        // from 0 to 1
    bool invert_y;
    bool reduced_motion;
    bool explored_only;
    Bindings bindings;
} Settings;

Settings settings_default(void);

typedef enum { SETTING_SWITCH, SETTING_CHOICE, SETTING_DEGREES, SETTING_PERCENT } SettingKind;

typedef struct {
    const char *name, *title;
    SettingKind kind;
    size_t offset; // in Settings
    int32_t least, most, step;
    NameTable (*choices)(void);
} Setting;

NameTable setting_names(void);
const Setting *setting_at(size_t index);

// Every kind as a whole number: 0 or 1, the index of a choice, degrees, or percent.
int32_t setting_get(const Setting *setting, const Settings *settings);
void setting_set(const Setting *setting, Settings *settings, int32_t value);
