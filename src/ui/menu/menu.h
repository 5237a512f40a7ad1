// The menu's state, and going from page to page. pages.h has the rows, menu_input.h works them, and
// menu_painter.h draws them.
#pragma once

#include "ui/command.h"
#include "ui/context.h"
#include "ui/menu/form_layout.h"
#include "ui/menu/recipe_editor.h"

typedef enum {
    PAGE_NONE,
    PAGE_MAIN,
    PAGE_CONTINUE,
    PAGE_NEW_MAZE,
    PAGE_SHAPES,
    PAGE_JOURNEY,
    PAGE_DAILY,
    PAGE_WATCH,
    PAGE_SOLVERS,
    PAGE_LESSONS,
    PAGE_RACE,
    PAGE_DRAW,
    PAGE_SAVE,
    PAGE_SETTINGS,
    PAGE_KEYS,
    PAGE_CELL,
    PAGE_COUNT,
} MenuPage;

typedef struct {
    const UiContext *context;
    UiCommands *commands;

    MenuPage page;
    Form form;
    size_t focus_left[PAGE_COUNT];    // to come back to
    char message[ERROR_MESSAGE_SIZE]; // shown instead of the footnote, until the next change
    RecipeEditor editor;              // of the new maze page
    Cell cell;                        // of the cell page
    bool racing[MOST_SOLVERS];        // the switches of the race page
    bool awaits_key;                  // the next key pressed goes to `rebinding`
    Action rebinding;

    bool field_clicked;
    bool row_pressed; // the pointer went down on the row in focus, and has not been dragged since
    bool sliding;
    float scroll_owed; // in points, of a drag
} Menu;

static inline bool menu_is_open(const Menu *menu) {
    return menu->page != PAGE_NONE;
}

// Where typing goes, or NULL.
static inline TextField *menu_field(const Menu *menu) {
    return menu_is_open(menu) ? menu->form.rows[menu->form.focus].field : NULL;
}

// On a touch screen the keyboard comes up only for a tap on the field itself.
static inline bool menu_wants_text(const Menu *menu) {
    return menu_field(menu) && (!menu->context->screen.touch || menu->field_clicked);
}

void menu_open(Menu *menu);
void menu_open_for_cell(Menu *menu, Cell cell);
void menu_close(Menu *menu);
void menu_turn_to(Menu *menu, MenuPage page);
void menu_go_back(Menu *menu);
void menu_say(Menu *menu, const char *message);

// The second also closes the menu, so that what the command does can be seen.
void menu_tell_game(Menu *menu, GameCommand command);
void menu_close_with(Menu *menu, GameCommand command);

// How many times going back would close it.
int32_t menu_depth(const Menu *menu);
