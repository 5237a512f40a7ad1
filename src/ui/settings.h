// The player's choices, which last from one game to the next. The menu and the settings file both
// come from the table here.
#pragma once

#include "base/text.h"
#include "scene/theme.h"
#include "scene/view.h"
#include "ui/input/bindings.h"

#define USUAL_FIELD_OF_VIEW 100.0f

enum { QUALITY_AUTOMATIC = QUALITY_COUNT, THEME_FROM_FOLDER = -1 };

typedef struct {
    int32_t theme;   // in theme_names(), or THEME_FROM_FOLDER
    int32_t quality; // a Quality, or QUALITY_AUTOMATIC
    ViewSettings view;
    float mouse_speed; // times the usual
    float text_size;   // likewise
    float volume;      // from 0 to 1
    bool invert_y;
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

enum { SETTING_THEME }; // its place in the table

NameTable setting_names(void);
const Setting *setting_at(size_t index);

// Every kind as a whole number: 0 or 1, the index of a choice, degrees, or percent.
int32_t setting_get(const Setting *setting, const Settings *settings);
void setting_set(const Setting *setting, Settings *settings, int32_t value);
