#include "world/menu/pages.h"

#include "base/path.h"
#include "base/player_message.h"
#include "world/theme.h"
#include "world/travel.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

static KeyName key_for(const Menu *menu, Action action) {
    return key_label(&menu->layout, menu->game->settings.bindings.keys[action][SLOT_MAIN]);
}

static bool button(Menu *menu, const char *title, const char *key) {
    return form_button(&menu->form, title, menu->on_touch_screen ? "" : key);
}

// A button that closes the menu, so that what it does can be seen.
static bool leave_by(Menu *menu, const char *title, const char *key) {
    const bool pressed = button(menu, title, key);
    if (pressed) {
        menu_close(menu);
    }
    return pressed;
}

static void link_to(Menu *menu, Page page, const char *title) {
    if (form_button(&menu->form, title, "")) {
        menu_turn_to(menu, page);
    }
}

static void link_back(Menu *menu) {
    if (button(menu, "Back", "Esc")) {
        menu_go_back(menu);
    }
}

static void action_row(Menu *menu, Action action) {
    if (leave_by(menu, action_title(action), key_for(menu, action).text)) {
        game_act(menu->game, action);
    }
}

void pages_copy_id(Menu *menu) {
    const char *id = open_maze_id(&menu->game->visit->maze);
    MazeId *copy = &menu->errands.to_copy;
    Recipe recipe;
    Error error;
    if (menu->page == PAGE_NEW_MAZE && draft_recipe(&menu->draft, &recipe, &error)) {
        *copy = maze_id_format(&recipe);
    } else if (menu->page != PAGE_NEW_MAZE && id) {
        snprintf(copy->text, sizeof copy->text, "%s", id);
    } else {
        menu_say(menu, "This maze has no ID to copy.");
        return;
    }
    snprintf(menu->message, sizeof menu->message, "Copied %s", copy->text);
}

static void main_page(Menu *menu) {
    Form *form = &menu->form;
    Game *game = menu->game;
    form_begin(form, "mazewalk");
    leave_by(menu, "Resume", "Esc");
    if (menu->saved_games && menu->saved_games->count > 0 &&
        form_button(form, "Continue...", menu->saved_games->items[0].name)) {
        menu_turn_to(menu, PAGE_CONTINUE);
    }
    link_to(menu, PAGE_NEW_MAZE, "New maze...");
    if (leave_by(menu, "Restart", "")) {
        travel_restart(game);
    }
    link_to(menu, PAGE_WATCH, "Watch a solver...");
    form_choice(form, "Theme", theme_names(), &game->settings.theme);
    menu->errands.save_picture |= form_button(form, "Save the maze as a picture", "");
    if (button(menu, "Copy the maze ID", "Ctrl+C")) {
        pages_copy_id(menu);
    }
    link_to(menu, PAGE_SETTINGS, "Settings...");
    menu->errands.quit |= !menu->on_touch_screen && button(menu, "Quit", "Ctrl+Q");
    form_note(form, false, "%.900s", path_name(game->visit->maze.name));
}

static void continue_page(Menu *menu) {
    Form *form = &menu->form;
    const SavedGameList *games = menu->saved_games;
    form_begin(form, "Continue");
    for (size_t i = 0; i < games->count; i++) {
        const SavedGameSummary *game = &games->items[i];
        ShortText moves = text_grouped(game->moves);
        text_append(moves.text, sizeof moves.text, " move%s", game->moves == 1 ? "" : "s");
        if (form_button(form, game->name, moves.text)) {
            menu->errands.game_to_continue = game->fingerprint;
            menu_close(menu);
        }
    }
    link_back(menu);
    if (form->focus < games->count) {
        form_note(form, false, "%s", games->items[form->focus].name);
    }
}

static void new_maze_page(Menu *menu) {
    Form *form = &menu->form;
    form_begin(form, "New maze");
    bool go = form_button(form, "Make it", "");
    go |= draft_rows(&menu->draft, form);
    menu->errands.paste |= button(menu, "Paste a seed or an ID", "Ctrl+V");
    link_back(menu);
    Recipe recipe;
    Error error;
    if (!draft_recipe(&menu->draft, &recipe, &error)) {
        form_note(form, true, "%s", player_message(error.message).text);
        return;
    }
    form_note(form, false, "%s", maze_id_format(&recipe).text);
    if (go) {
        menu_close(menu);
        travel_to_recipe(menu->game, &recipe);
    }
}

void pages_paste(Menu *menu, const char *text) {
    if (menu_field(menu) == &menu->draft.size && !maze_id_resembles(text) && !strchr(text, '#')) {
        text_field_paste(&menu->draft.size, text);
        return;
    }
    if (menu_field(menu) != &menu->draft.seed) {
        menu_turn_to(menu, PAGE_NEW_MAZE);
    }
    text_field_paste(&menu->draft.seed, text);
    menu->draft.size.edited &= !maze_id_resembles(menu->draft.seed.text);
}

static void watch_page(Menu *menu) {
    Form *form = &menu->form;
    form_begin(form, "Watch");
    for (Action action = ACTION_SOLVER; action <= ACTION_LAST_SOLVER; action++) {
        if (action_name(action)) {
            action_row(menu, action);
        }
    }
    if (form->focus < form->row_count) {
        form_note(form, false, "%s", solver_at(form->focus)->story.idea);
    }
    action_row(menu, ACTION_CARVE);
    action_row(menu, ACTION_SOLUTION);
    menu->game->touring |= leave_by(menu, "Be walked to the goal", "");
    link_back(menu);
}

static bool setting_row(Form *form, const Setting *setting, int32_t *value) {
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

static void settings_page(Menu *menu) {
    Settings *settings = &menu->game->settings;
    form_begin(&menu->form, "Settings");
    if (!menu->on_touch_screen) {
        link_to(menu, PAGE_KEYS, "Keys and buttons...");
    }
    for (size_t i = 0; i < setting_names().count; i++) {
        int32_t value = setting_get(setting_at(i), settings);
        if (setting_row(&menu->form, setting_at(i), &value)) {
            setting_set(setting_at(i), settings, value);
        }
    }
    link_back(menu);
}

static void binding_row(Menu *menu, Action action) {
    char keys[64] = "";
    for (KeySlot slot = 0; slot < SLOT_COUNT; slot++) {
        const Key key = menu->game->settings.bindings.keys[action][slot];
        if (key != KEY_NONE) {
            text_append(keys, sizeof keys, "%s%s", keys[0] ? "  ·  " : "",
                        key_label(&menu->layout, key).text);
        }
    }
    const bool waiting = menu->awaits_key && menu->rebinding == action;
    if (form_button(&menu->form, action_title(action), waiting ? "press a key..." : keys)) {
        menu->awaits_key = true;
        menu->rebinding = action;
    }
}

static void keys_page(Menu *menu) {
    form_begin(&menu->form, "Keys and buttons");
    for (Action action = 0; action < ACTION_COUNT; action++) {
        if (action_name(action)) {
            binding_row(menu, action);
        }
    }
    if (form_button(&menu->form, "Put them all back", "")) {
        menu->game->settings.bindings = bindings_default();
    }
    link_back(menu);
    form_note(&menu->form, false, "%s",
              menu->awaits_key ? "Press a key or a gamepad's button, or Esc to leave it as it is."
                               : "Choose an action, then press its new key. If another action has "
                                 "that key, the two trade.");
}

static void cell_page(Menu *menu) {
    Game *game = menu->game;
    const Cell cell = menu->cell;
    form_begin(&menu->form, "%" PRId64 ", %" PRId64, cell.x, cell.y);
    if (leave_by(menu, "Go there", "")) {
        travel_leap(game, cell);
    }
    if (leave_by(menu, "Start here", "")) {
        travel_move_ends(game, (MovedEnds){.has_from = true, .from = cell});
    }
    if (leave_by(menu, "Put the goal here", "")) {
        travel_move_ends(game, (MovedEnds){.has_to = true, .to = cell});
    }
    if (game->visit->maze.has_recipe && leave_by(menu, "Carve from here", "")) {
        travel_carve_from(game, cell);
    }
    leave_by(menu, "Cancel", "Esc");
}

static const struct {
    void (*run)(Menu *menu);
    Page parent;
} pages[PAGE_COUNT] = {
    [PAGE_MAIN] = {main_page, PAGE_NONE},         [PAGE_NEW_MAZE] = {new_maze_page, PAGE_MAIN},
    [PAGE_WATCH] = {watch_page, PAGE_MAIN},       [PAGE_SETTINGS] = {settings_page, PAGE_MAIN},
    [PAGE_KEYS] = {keys_page, PAGE_SETTINGS},     [PAGE_CELL] = {cell_page, PAGE_NONE},
    [PAGE_CONTINUE] = {continue_page, PAGE_MAIN},
};

void pages_run(Menu *menu) {
    if (menu_is_open(menu)) {
        pages[menu->page].run(menu);
    }
}

Page pages_parent(Page page) {
    return pages[page].parent;
}
