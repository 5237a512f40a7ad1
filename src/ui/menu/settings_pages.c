#include "ui/menu/settings_pages.h"

#include "ui/menu/rows.h"

#include <inttypes.h>
#include <stdio.h>

// Whether the player has changed `value`.
static bool setting_control(Form *form, const Setting *setting, int32_t *value) {
    if (setting->kind == SETTING_CHOICE) {
        return form_choice(form, setting->title, setting->choices(), value);
    }
    if (setting->kind == SETTING_SWITCH) {
        bool on = *value != 0;
        *value = !on;
        return form_switch(form, setting->title, &on);
    }
    ShortText shown;
    snprintf(shown.text, sizeof shown.text, "%" PRId32 "%s", *value,
             setting->kind == SETTING_DEGREES ? "°" : "%");
    int32_t stop = (*value - setting->least + setting->step / 2) / setting->step;
    const bool moved = form_slider(form, setting->title, shown.text,
                                   (setting->most - setting->least) / setting->step + 1, &stop);
    *value = setting->least + stop * setting->step;
    return moved;
}

static void setting_row(Menu *menu, const Setting *setting) {
    int32_t value = setting_get(setting, menu->context->settings);
    if (setting_control(&menu->form, setting, &value)) {
        ui_commands_add(menu->commands,
                        (UiCommand){COMMAND_CHANGE_SETTING, .change = {setting, value}});
    }
}

void settings_pages_values(Menu *menu) {
    form_begin(&menu->form, "Settings");
    if (!menu->context->screen.touch) {
        rows_link(menu, PAGE_KEYS, "Keys and buttons...");
    }
    for (size_t i = 0; i < setting_names().count; i++) {
        setting_row(menu, setting_at(i));
    }
    rows_back(menu);
}

static void binding_row(Menu *menu, Action action) {
    char keys[64] = "";
    for (KeySlot slot = 0; slot < SLOT_COUNT; slot++) {
        const Key key = menu->context->settings->bindings.keys[action][slot];
        if (key != KEY_NONE) {
            text_append(keys, sizeof keys, "%s%s", keys[0] ? "  ·  " : "",
                        key_label(&menu->context->layout, key).text);
        }
    }
    const bool waiting = menu->awaits_key && menu->rebinding == action;
    if (form_button(&menu->form, action_title(action), waiting ? "press a key..." : keys)) {
        menu->awaits_key = true;
        menu->rebinding = action;
    }
}

void settings_pages_keys(Menu *menu) {
    form_begin(&menu->form, "Keys and buttons");
    for (Action action = 0; action < ACTION_COUNT; action++) {
        if (action_name(action)) {
            binding_row(menu, action);
        }
    }
    rows_command(menu, "Put them all back", "", COMMAND_RESET_KEYS);
    rows_back(menu);
    form_note(&menu->form, false, "%s",
              menu->awaits_key ? "Press a key or a gamepad's button, or Esc to leave it as it is."
                               : "Choose an action, then press its new key. If another action has "
                                 "that key, the two trade.");
}
