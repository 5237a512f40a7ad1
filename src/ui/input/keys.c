#include "ui/input/keys.h"

#include "base/text.h"

#include <stdio.h>

static const char *const names[KEY_COUNT] = {
    [' '] = "Space",
    [161] = "World 1",
    [162] = "World 2",
    [KEY_ESCAPE] = "Esc",
    [KEY_ENTER] = "Enter",
    [KEY_TAB] = "Tab",
    [KEY_BACKSPACE] = "Backspace",
    [KEY_INSERT] = "Insert",
    [KEY_DELETE] = "Delete",
    [KEY_RIGHT] = "Right",
    [KEY_LEFT] = "Left",
    [KEY_DOWN] = "Down",
    [KEY_UP] = "Up",
    [KEY_PAGE_UP] = "PgUp",
    [KEY_PAGE_DOWN] = "PgDn",
    [KEY_HOME] = "Home",
    [KEY_END] = "End",
    [KEY_KEYPAD_POINT] = "Keypad .",
    [KEY_KEYPAD_DIVIDE] = "Keypad /",
    [KEY_KEYPAD_TIMES] = "Keypad *",
    [KEY_KEYPAD_MINUS] = "Keypad -",
    [KEY_KEYPAD_PLUS] = "Keypad +",
    [KEY_KEYPAD_ENTER] = "Keypad Enter",
    [KEY_SHIFT] = "Shift",
    [KEY_CONTROL] = "Ctrl",
    [KEY_RIGHT_SHIFT] = "Right Shift",
    [KEY_RIGHT_CONTROL] = "Right Ctrl",
    [KEY_PAD_A] = "Pad A",
    [KEY_PAD_B] = "Pad B",
    [KEY_PAD_X] = "Pad X",
    [KEY_PAD_Y] = "Pad Y",
    [KEY_PAD_LEFT_BUMPER] = "Pad LB",
    [KEY_PAD_RIGHT_BUMPER] = "Pad RB",
    [KEY_PAD_BACK] = "Pad Back",
    [KEY_PAD_START] = "Pad Start",
    [KEY_PAD_LEFT_STICK] = "Pad LS",
    [KEY_PAD_RIGHT_STICK] = "Pad RS",
    [KEY_PAD_UP] = "Pad Up",
    [KEY_PAD_RIGHT] = "Pad Right",
    [KEY_PAD_DOWN] = "Pad Down",
    [KEY_PAD_LEFT] = "Pad Left",
    [KEY_PAD_LEFT_TRIGGER] = "Pad LT",
    [KEY_PAD_RIGHT_TRIGGER] = "Pad RT",
};

KeyName key_name(Key key) {
    KeyName name = {""};
    if (names[key]) {
        snprintf(name.text, sizeof name.text, "%s", names[key]);
    } else if (key > ' ' && key <= '`') {
        name.text[0] = (char)key;
    } else if (key >= KEY_F1 && key <= KEY_F12) {
        snprintf(name.text, sizeof name.text, "F%d", key - KEY_F1 + 1);
    } else if (key >= KEY_KEYPAD_0 && key < KEY_KEYPAD_POINT) {
        snprintf(name.text, sizeof name.text, "Keypad %d", key - KEY_KEYPAD_0);
    }
    return name;
}

bool key_find(const char *name, Key *key, Error *error) {
    for (*key = 0; *name && *key < KEY_COUNT; ++*key) {
        const char *cursor = name;
        if (text_take(&cursor, key_name(*key).text) && !*cursor) {
            return true;
        }
    }
    return FAIL(error, "there is no key called '%.40s'", name);
}

KeyName key_label(const KeyLayout *layout, Key key) {
    // The row of digits has them on every layout, if only with Shift.
    const uint8_t printed = key < KEY_ESCAPE && (key < '0' || key > '9') ? layout->printed[key] : 0;
    if (printed <= ' ') {
        return key_name(key);
    }
    return printed < 0x80 ? (KeyName){{(char)printed}}
                          : (KeyName){{(char)(0xC0 | printed >> 6), (char)(0x80 | (printed & 63))}};
}

bool key_is_letter(const KeyLayout *layout, Key key, char capital) {
    const KeyName label = key_label(layout, key);
    return label.text[0] == capital && !label.text[1];
}
