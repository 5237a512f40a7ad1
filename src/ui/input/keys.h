// Keys, known by their place on a US keyboard, and the buttons of a gamepad.
#pragma once

#include "base/error.h"
#include "ui/input/action.h"

// A key that prints is its ASCII capital, such as 'W'. The numbers of the rest are GLFW's too.
typedef int32_t Key;

enum {
    KEY_NONE = 0,
    KEY_ESCAPE = 256,
    KEY_ENTER,
    KEY_TAB,
    KEY_BACKSPACE,
    KEY_INSERT,
    KEY_DELETE,
    KEY_RIGHT,
    KEY_LEFT,
    KEY_DOWN,
    KEY_UP,
    KEY_PAGE_UP,
    KEY_PAGE_DOWN,
    KEY_HOME,
    KEY_END,
    KEY_F1 = 290,
    KEY_F12 = KEY_F1 + 11,
    KEY_KEYPAD_0 = 320,
    KEY_KEYPAD_POINT = 330,
    KEY_KEYPAD_DIVIDE,
    KEY_KEYPAD_TIMES,
    KEY_KEYPAD_MINUS,
    KEY_KEYPAD_PLUS,
    KEY_KEYPAD_ENTER,
    KEY_SHIFT = 340,
    KEY_CONTROL,
    KEY_RIGHT_SHIFT = 344,
    KEY_RIGHT_CONTROL,

    KEY_PAD_A = 352,
    KEY_PAD_B,
    KEY_PAD_X,
    KEY_PAD_Y,
    KEY_PAD_LEFT_BUMPER,
    KEY_PAD_RIGHT_BUMPER,
    KEY_PAD_BACK,
    KEY_PAD_START,
    KEY_PAD_GUIDE,
    KEY_PAD_LEFT_STICK,
    KEY_PAD_RIGHT_STICK,
    KEY_PAD_UP,
    KEY_PAD_RIGHT,
    KEY_PAD_DOWN,
    KEY_PAD_LEFT,
    KEY_PAD_LEFT_TRIGGER,
    KEY_PAD_RIGHT_TRIGGER,
    KEY_COUNT,
};

// The capital that this player's layout prints on each key: Latin-1, or 0 for anything else.
typedef struct {
    uint8_t printed[KEY_ESCAPE];
} KeyLayout;

static inline bool key_is_on_gamepad(Key key) {
    return key >= KEY_PAD_A;
}

// The name that settings keep, which is the same on every layout. Empty if it cannot be bound.
KeyName key_name(Key key);
bool key_find(const char *name, Key *key, Error *error);

// The name to show.
KeyName key_label(const KeyLayout *layout, Key key);

// For shortcuts such as Ctrl+Q, which people remember by the letter rather than by the key's place.
bool key_is_letter(const KeyLayout *layout, Key key, char capital);
