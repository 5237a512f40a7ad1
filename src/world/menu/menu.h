// The menu: which page is open, and how keys, the pointer and a gamepad work it.
#pragma once

#include "world/game.h"
#include "world/input/devices.h"
#include "world/menu/draft.h"
#include "world/menu/form_layout.h"

typedef enum {
    PAGE_NONE,
    PAGE_MAIN,
    PAGE_CONTINUE,
    PAGE_NEW_MAZE,
    PAGE_WATCH,
    PAGE_SETTINGS,
    PAGE_KEYS,
    PAGE_CELL,
    PAGE_COUNT,
} Page;

// What the menu needs its owner to do. The owner clears them.
typedef struct {
    bool list_saved_games, save_picture, paste, quit;
    Fingerprint game_to_continue; // unless it is empty
    MazeId to_copy;               // for the clipboard, unless it is empty
} Errands;

typedef struct {
    Game *game;
    const SavedGameList *saved_games; // may be NULL
    bool on_touch_screen; // where there are no keys to name or to bind, and nothing to quit
    Errands errands;

    Page page;
    Form form;
    size_t focus_left[PAGE_COUNT];    // to come back to
    char message[ERROR_MESSAGE_SIZE]; // shown instead of the footnote, until the next change
    Draft draft;
    Cell cell;
    bool awaits_key; // for `rebinding`
    Action rebinding;
    KeyLayout layout;
    bool field_clicked;
    bool row_pressed; // the pointer went down on the row in focus, and has not been dragged since
    bool sliding;
    float scroll_owed; // in points, of a drag
} Menu;

// An event, and what the pointer is in the middle of.
typedef struct {
    const Event *event;
    const Devices *devices;
    Point pressed_at, drag; // in pixels
    bool dragging, clicked;
} Gesture;

static inline bool menu_is_open(const Menu *menu) {
    return menu->page != PAGE_NONE;
}

// Where typing goes, or NULL.
static inline TextField *menu_field(const Menu *menu) {
    return menu_is_open(menu) ? menu->form.rows[menu->form.focus].field : NULL;
}

// On a touch screen the keyboard comes up only for a tap on the field itself.
static inline bool menu_wants_text(const Menu *menu) {
    return menu_field(menu) && (!menu->on_touch_screen || menu->field_clicked);
}

void menu_open(Menu *menu);
void menu_open_for_cell(Menu *menu, Cell cell, Box pixels);
void menu_close(Menu *menu);
void menu_turn_to(Menu *menu, Page page);
void menu_go_back(Menu *menu);
void menu_say(Menu *menu, const char *message);

void menu_take(Menu *menu, Gesture gesture, Screen screen);

// Brings its rows up to date with the game.
void menu_refresh(Menu *menu, const KeyLayout *layout);
