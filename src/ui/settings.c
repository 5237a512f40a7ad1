#include "ui/settings.h"

#include "scene/daylight.h"

static NameTable quality_choices(void) {
    static const char *const names[] = {
        [QUALITY_LOW] = "low", [QUALITY_HIGH] = "high", [QUALITY_AUTOMATIC] = "automatic"};
    return NAME_TABLE(names);
}

#define AT(member) .offset = offsetof(Settings, member)

static const Setting table[] = {
    [SETTING_THEME] = {"theme", "Theme", SETTING_CHOICE, AT(theme), .choices = theme_names},
    {"time_of_day", "Time of day", SETTING_CHOICE, AT(view.time_of_day),
     .choices = time_of_day_names},
    {"quality", "Quality", SETTING_CHOICE, AT(quality), .choices = quality_choices},
    {"field_of_view", "Field of view", SETTING_DEGREES, AT(view.field_of_view), 60, 120, 5},
    {"mouse_speed", "Mouse speed", SETTING_PERCENT, AT(mouse_speed), 10, 400, 10},
    {"invert_y", "Invert Y", SETTING_SWITCH, AT(invert_y)},
    {"reduced_motion", "Reduced motion", SETTING_SWITCH, AT(view.reduced_motion)},
    {"explored_only", "Maps show only what is explored", SETTING_SWITCH, AT(view.explored_only)},
    {"map_on_picture", "Map shows a maze's own picture", SETTING_SWITCH, AT(view.map_on_picture)},
    {"volume", "Volume", SETTING_PERCENT, AT(volume), 0, 100, 5},
    {"text_size", "Text size", SETTING_PERCENT, AT(text_size), 75, 200, 25},
};

Settings settings_default(void) {
    return (Settings){.quality = QUALITY_AUTOMATIC,
                      .view.field_of_view = USUAL_FIELD_OF_VIEW,
                      .view.map_on_picture = true,
                      .mouse_speed = 1,
                      .text_size = 1,
                      .volume = 0.7f,
                      .bindings = bindings_default()};
}

NameTable setting_names(void) {
    return NAME_TABLE(table);
}

const Setting *setting_at(size_t index) {
    return &table[index];
}

static float parts_in_one(const Setting *setting) {
    return setting->kind == SETTING_PERCENT ? 100 : 1;
}

int32_t setting_get(const Setting *setting, const Settings *settings) {
    const void *member = (const char *)settings + setting->offset;
    if (setting->kind == SETTING_SWITCH) {
        return *(const bool *)member;
    }
    return setting->kind == SETTING_CHOICE
               ? *(const int32_t *)member
               : (int32_t)lroundf(*(const float *)member * parts_in_one(setting));
}

void setting_set(const Setting *setting, Settings *settings, int32_t value) {
    void *member = (char *)settings + setting->offset;
    if (setting->kind == SETTING_SWITCH) {
        *(bool *)member = value != 0;
    } else if (setting->kind == SETTING_CHOICE) {
        *(int32_t *)member = value;
    } else {
        *(float *)member = (float)value / parts_in_one(setting);
    }
}
