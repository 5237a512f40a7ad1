#include "app/storage/settings_file.h"

#include "base/output.h"

#include <inttypes.h>
#include <string.h>

static bool read_value(const Setting *setting, yajl_val value, Settings *settings, Error *error) {
    size_t index = 0;
    if (setting->kind == SETTING_SWITCH) {
        if (!YAJL_IS_TRUE(value) && !YAJL_IS_FALSE(value)) {
            return FAIL(error, "%s must be true or false", setting->name);
        }
        setting_set(setting, settings, YAJL_IS_TRUE(value));
    } else if (setting->kind == SETTING_CHOICE) {
        const char *name = YAJL_IS_STRING(value) ? value->u.string : "";
        if (!names_find(setting->choices(), setting->name, name, &index, error)) {
            return false;
        }
        setting_set(setting, settings, (int32_t)index);
    } else {
        const double number = YAJL_IS_DOUBLE(value) ? YAJL_GET_DOUBLE(value) : -1;
        if (number < setting->least || number > setting->most) {
            return FAIL(error, "%s must be a number from %" PRId32 " to %" PRId32, setting->name,
                        setting->least, setting->most);
        }
        setting_set(setting, settings, (int32_t)lround(number));
    }
    return true;
}

// One name, or a list of them.
static bool read_keys(Action action, yajl_val value, Bindings *bindings, Error *error) {
    const yajl_val *names = YAJL_IS_ARRAY(value) ? value->u.array.values : &value;
    const size_t count = YAJL_IS_ARRAY(value) ? value->u.array.len : 1;
    Bindings changed = *bindings;
    memset(changed.keys[action], 0, sizeof changed.keys[action]);
    for (size_t i = 0; i < count; i++) {
        Key key = KEY_NONE;
        if (!key_find(YAJL_IS_STRING(names[i]) ? names[i]->u.string : "", &key, error)) {
            return false;
        }
        if (!bindings_accept(key) || !bindings_add(&changed, action, key)) {
            return FAIL(error, "%s can have two keys and a button, none of them the menu's",
                        action_name(action));
        }
    }
    *bindings = changed;
    return true;
}

static bool read_binding(const char *name, yajl_val value, Bindings *bindings, Error *error) {
    for (Action action = 0; action < ACTION_COUNT; action++) {
        const char *rest = name;
        if (action_name(action) && text_take(&rest, action_name(action)) && !*rest) {
            return read_keys(action, value, bindings, error);
        }
    }
    return FAIL(error, "there is no action called '%.40s'", name);
}

static bool read_member(const char *name, yajl_val value, Settings *settings, Error *error) {
    if (strcmp(name, "keys") == 0 && YAJL_IS_OBJECT(value)) {
        bool ok = true;
        for (size_t i = 0; i < value->u.object.len; i++) {
            ok &= read_binding(value->u.object.keys[i], value->u.object.values[i],
                               &settings->bindings, error);
        }
        return ok;
    }
    size_t index = 0;
    return strcmp(name, "version") == 0 ||
           (names_find(setting_names(), "setting", name, &index, error) &&
            read_value(setting_at(index), value, settings, error));
}

static bool read_settings(yajl_val object, void *into, Error *error) {
    bool ok = true;
    for (size_t i = 0; i < object->u.object.len; i++) {
        Error later;
        ok &= read_member(object->u.object.keys[i], object->u.object.values[i], into,
                          ok ? error : &later);
    }
    return ok;
}

FileState settings_file_read(const char *path, Settings *settings, Error *error) {
    *settings = settings_default();
    return stored_file_read(path, read_settings, settings, error);
}

static void write_value(Output *output, const Setting *setting, int32_t value) {
    output_print(output, "  \"%s\": ", setting->name);
    if (setting->kind == SETTING_SWITCH) {
        output_print(output, "%s,\n", value ? "true" : "false");
    } else if (setting->kind == SETTING_CHOICE) {
        output_print(output, "\"%s\",\n", names_at(setting->choices(), (size_t)value));
    } else {
        output_print(output, "%" PRId32 ",\n", value);
    }
}

static void write_keys(Output *output, const Key keys[SLOT_COUNT]) {
    const char *separator = "";
    for (KeySlot slot = 0; slot < SLOT_COUNT; slot++) {
        if (keys[slot] != KEY_NONE) {
            output_print(output, "%s\"%s%s\"", separator, keys[slot] == '\\' ? "\\" : "",
                         key_name(keys[slot]).text);
            separator = ", ";
        }
    }
}

bool settings_file_write(const char *path, const Settings *settings, Error *error) {
    Output *output = output_open(path, error);
    if (!output) {
        return false;
    }
    output_print(output, "{\n  \"version\": %d,\n", STORED_FILE_VERSION);
    for (size_t i = 0; i < setting_names().count; i++) {
        write_value(output, setting_at(i), setting_get(setting_at(i), settings));
    }
    const char *separator = "  \"keys\": {";
    for (Action action = 0; action < ACTION_COUNT; action++) {
        if (action_name(action)) {
            output_print(output, "%s\n    \"%s\": [", separator, action_name(action));
            write_keys(output, settings->bindings.keys[action]);
            separator = "],";
        }
    }
    output_print(output, "]\n  }\n}\n");
    return output_close(output, true, error);
}
