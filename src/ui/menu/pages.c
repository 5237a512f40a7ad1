#include "ui/menu/pages.h"

#include "base/path.h"
#include "formats/link/drawing_link.h"
#include "game/lessons.h"
#include "game/loading/game_link.h"
#include "ui/hud/label.h"
#include "ui/menu/challenge_pages.h"
#include "ui/player_message.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#define LEAST_CELL_REACH 24.0f // points kept clear round a picked cell, for a finger's second tap

static void issue(Menu *menu, UiCommandKind kind) {
    ui_commands_add(menu->commands, (UiCommand){.kind = kind});
}

static void issue_to_game(Menu *menu, GameCommand command) {
    ui_commands_add(menu->commands, (UiCommand){COMMAND_GAME, .game = command});
}

static KeyName key_for(const Menu *menu, Action action) {
    return key_label(&menu->context->layout,
                     menu->context->settings->bindings.keys[action][SLOT_MAIN]);
}

static bool button(Menu *menu, const char *title, const char *key) {
    return form_button(&menu->form, title, menu->context->screen.touch ? "" : key);
}

// A button that closes the menu, so that what it does can be seen.
static bool leave_by(Menu *menu, const char *title, const char *key) {
    const bool pressed = button(menu, title, key);
    if (pressed) {
        menu_close(menu);
    }
    return pressed;
}

static void link_to(Menu *menu, MenuPage page, const char *title) {
    if (form_button(&menu->form, title, "")) {
        menu_turn_to(menu, page);
    }
}

static void add_back_row(Menu *menu) {
    if (button(menu, "Back", "Esc")) {
        menu_go_back(menu);
    }
}

static void action_row(Menu *menu, Action action) {
    if (leave_by(menu, action_title(action), key_for(menu, action).text)) {
        ui_commands_add(menu->commands, (UiCommand){COMMAND_ACTION, .action = action});
    }
}

static void game_row(Menu *menu, const char *title, GameCommand command) {
    if (leave_by(menu, title, "")) {
        issue_to_game(menu, command);
    }
}

static void command_row(Menu *menu, const char *title, const char *key, UiCommandKind kind) {
    if (button(menu, title, key)) {
        issue(menu, kind);
    }
}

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

void pages_copy_id(Menu *menu) {
    const char *id = open_maze_id(&menu->context->game->maze->open);
    UiCommand copy = {.kind = COMMAND_COPY};
    Recipe recipe;
    Error error;
    if (menu->page == PAGE_NEW_MAZE && recipe_editor_recipe(&menu->editor, &recipe, &error)) {
        copy.id = maze_id_format(&recipe);
    } else if (menu->page != PAGE_NEW_MAZE && id) {
        snprintf(copy.id.text, sizeof copy.id.text, "%s", id);
    } else {
        menu_say(menu, "This maze has no ID to copy.");
        return;
    }
    ui_commands_add(menu->commands, copy);
    snprintf(menu->message, sizeof menu->message, "Copied %s", copy.id.text);
}

static void main_page(Menu *menu) {
    Form *form = &menu->form;
    const UiContext *context = menu->context;
    const SavedGameList *games = context->platform.saved_games;
    const bool touch = context->screen.touch;
    form_begin(form, "mazewalk");
    leave_by(menu, "Resume", "Esc");
    if (games && games->count > 0 && form_button(form, "Continue...", games->items[0].name)) {
        menu_turn_to(menu, PAGE_CONTINUE);
    }
    link_to(menu, PAGE_NEW_MAZE, "New maze...");
    challenge_pages_links(menu);
    game_row(menu, "Restart", (GameCommand){.kind = GAME_RESTART});
    link_to(menu, PAGE_WATCH, "Watch a solver...");
    link_to(menu, PAGE_LEARN, "Learn...");
    setting_row(menu, setting_at(SETTING_THEME));
    link_to(menu, PAGE_SAVE, "Save the maze as...");
    if (button(menu, "Copy the maze ID", "Ctrl+C")) {
        pages_copy_id(menu);
    }
    if (context->platform.in_browser && !touch) { // a touch screen has buttons for these
        command_row(menu, "Copy the link", "", COMMAND_SHARE_LINK);
        command_row(menu, "Open a file...", "Ctrl+O", COMMAND_PICK_FILE);
    }
    action_row(menu, ACTION_HELP);
    link_to(menu, PAGE_SETTINGS, "Settings...");
    if (!touch && button(menu, "Quit", "Ctrl+Q")) {
        ui_commands_add(menu->commands, (UiCommand){COMMAND_ACTION, .action = ACTION_QUIT});
    }
    form_note(form, false, "%.900s", path_name(context->game->maze->open.name));
}

static void continue_page(Menu *menu) {
    Form *form = &menu->form;
    const SavedGameList *games = menu->context->platform.saved_games;
    form_begin(form, "Continue");
    for (size_t i = 0; i < games->count; i++) {
        const SavedGameSummary *game = &games->items[i];
        if (form_button(form, game->name,
                        game->half_done   ? route_length_moves_text(game->moves).text
                        : game->is_edited ? "drawing"
                                          : "")) {
            ui_commands_add(menu->commands,
                            (UiCommand){COMMAND_CONTINUE, .saved_game = game->fingerprint});
            menu_close(menu);
        }
    }
    add_back_row(menu);
    if (form->focus < games->count) {
        form_note(form, false, "%s", games->items[form->focus].name);
    }
}

static void new_maze_page(Menu *menu) {
    Form *form = &menu->form;
    form_begin(form, "New maze");
    const bool go = form_button(form, "Make it", "");
    const EditorOutcome outcome = recipe_editor_rows(&menu->editor, form);
    command_row(menu, "Paste a seed or an ID", "Ctrl+V", COMMAND_PASTE);
    add_back_row(menu);
    if (outcome == EDITOR_SHOWS_SHAPES) {
        menu_turn_to(menu, PAGE_SHAPES);
        form->focus = recipe_editor_shape(&menu->editor);
    }
    Recipe recipe;
    Error error;
    if (!recipe_editor_recipe(&menu->editor, &recipe, &error)) {
        form_note(form, true, "%s", player_message(error.message).text);
        return;
    }
    form_note(form, false, "%s", maze_id_format(&recipe).text);
    if (go || outcome == EDITOR_DONE) {
        menu_close(menu);
        issue_to_game(
            menu, (GameCommand){GAME_OPEN_RECIPE, .recipe = recipe, .rules = menu->editor.rules});
    }
}

static void draw_page(Menu *menu) {
    Form *form = &menu->form;
    form_begin(form, "Draw");
    if (leave_by(menu, "On this maze", key_for(menu, ACTION_DRAW).text)) {
        issue_to_game(menu, (GameCommand){.kind = GAME_OPEN_EDITOR});
    }
    const bool go = form_button(form, "In an empty room", "");
    recipe_editor_room_rows(&menu->editor, form);
    add_back_row(menu);
    Recipe recipe;
    Error error;
    if (!recipe_editor_recipe(&menu->editor, &recipe, &error)) {
        form_note(form, true, "%s", player_message(error.message).text);
    } else if (go) {
        menu_close(menu);
        issue_to_game(menu, (GameCommand){GAME_OPEN_EMPTY_ROOM, .recipe = recipe});
    } else {
        form_note(form, false, "The size and the shape are those of the empty room.");
    }
}

static void journey_page(Menu *menu) {
    challenge_pages_journey(menu);
    add_back_row(menu);
}

static void daily_page(Menu *menu) {
    challenge_pages_daily(menu);
    add_back_row(menu);
}

static void shapes_page(Menu *menu) {
    form_begin(&menu->form, "Shape");
    if (recipe_editor_shape_rows(&menu->editor, &menu->form)) {
        menu_go_back(menu);
    }
    add_back_row(menu);
}

// A link that names a level or a day needs no choices made, so it opens at once.
static void follow_challenge_link(Menu *menu, const char *text) {
    GameCommand command = {.kind = GAME_OPEN_RECIPE};
    Error error;
    if (game_link_parse(text, &command.recipe, &command.rules, &error)) {
        menu_close(menu);
        issue_to_game(menu, command);
    } else {
        menu_say(menu, error.message);
    }
}

void pages_paste(Menu *menu, const char *text) {
    if (lesson_in_link(text)) {
        menu_close(menu);
        issue_to_game(menu, (GameCommand){GAME_OPEN_LESSON, .lesson = lesson_in_link(text)});
        return;
    }
    if (game_link_names_challenge(text)) {
        follow_challenge_link(menu, text);
        return;
    }
    if (drawing_link_find(text)) {
        menu_close(menu);
        issue_to_game(menu, (GameCommand){GAME_OPEN_FILE, .path = drawing_link_find(text)});
        return;
    }
    if (menu_field(menu) == &menu->editor.size && !maze_id_resembles(text) && !strchr(text, '#')) {
        text_field_paste(&menu->editor.size, text);
        return;
    }
    if (menu_field(menu) != &menu->editor.seed) {
        menu_turn_to(menu, PAGE_NEW_MAZE);
    }
    text_field_paste(&menu->editor.seed, text);
    menu->editor.size.edited &= !maze_id_resembles(menu->editor.seed.text);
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
        form_note(form, false, "%s", solver_at(form->focus)->info.idea);
    }
    action_row(menu, ACTION_CARVE);
    action_row(menu, ACTION_SOLUTION);
    game_row(menu, menu->context->game->run.touring ? "Stop the tour" : "Be walked to the goal",
             (GameCommand){.kind = GAME_TOGGLE_TOUR});
    if (leave_by(menu, "Rise above the whole maze", "")) {
        issue(menu, COMMAND_ASCEND);
    }
    add_back_row(menu);
}

static void learn_page(Menu *menu) {
    Form *form = &menu->form;
    form_begin(form, "Learn");
    for (size_t i = 0; i < lesson_names().count; i++) {
        game_row(menu, lesson_at(i)->title,
                 (GameCommand){GAME_OPEN_LESSON, .lesson = lesson_at(i)});
    }
    if (form->focus < form->row_count) {
        form_note(form, false, "%s", lesson_at(form->focus)->question);
    }
    link_to(menu, PAGE_DRAW, "Draw a maze...");
    link_to(menu, PAGE_RACE, "Race solvers in this maze...");
    bool numbers = menu->context->game->numbers_shown;
    if (form_switch(form, action_title(ACTION_NUMBERS), &numbers)) {
        issue_to_game(menu, (GameCommand){.kind = GAME_TOGGLE_NUMBERS});
    }
    if (form_button(form, "Run your own mouse", "")) {
        menu_say(menu, menu->context->platform.in_browser
                           ? "A web page cannot run a program. The Linux and Windows versions can"
                           : "Only the command line can start one: mazewalk --mouse COMMAND");
    }
    add_back_row(menu);
}

static void race_page(Menu *menu) {
    Form *form = &menu->form;
    const Solver *chosen[MOST_SOLVERS] = {0};
    size_t count = 0;
    form_begin(form, "Race");
    for (size_t i = 0; i < MOST_SOLVERS; i++) {
        form_switch(form, solver_at(i)->info.title, &menu->racing[i]);
        if (menu->racing[i]) {
            chosen[count++] = solver_at(i);
        }
    }
    _Static_assert(MOST_RIVALS == 3, "the note says so");
    const bool ready = count >= 2 && count <= 1 + MOST_RIVALS;
    form_note(form, count > 1 + MOST_RIVALS, "Choose two, three or four.");
    if (form_button(form, "Start the race", "") && ready) {
        menu_close(menu);
        issue_to_game(menu, (GameCommand){.kind = GAME_DISMISS_RESULT});
        issue_to_game(menu, (GameCommand){GAME_RACE, .solver = chosen[0],
                                          .rivals = {{chosen[1], chosen[2], chosen[3]}}});
    }
    add_back_row(menu);
}

static void save_page(Menu *menu) {
    static const struct {
        const char *title, *label, *ending, *use;
    } kinds[] = {
        {"A picture", "PNG", "png", "To print or send. It has the route, if that is on show."},
        {"A drawing", "SVG", "svg", "Lines that stay sharp at any size, for a drawing program."},
        {"A model to print", "STL", "stl", "One solid for a 3D printer, with cells of 10 mm."},
        {"A model for a game", "GLB", "glb", "In this theme, for Blender or a game engine."},
        {"A maze file", "MAZE", "maze", "The maze itself, to open again or to give to somebody."},
        {"Data", "JSON", "json",
         "Its cells and ends, for a program of your own. It opens here too."},
    };
    // The last two hold the whole maze, or would be no use.
    const size_t count =
        COUNT_OF(kinds) - (source_is_in_memory(game_source(menu->context->game)) ? 0 : 2);
    Form *form = &menu->form;
    form_begin(form, "Save the maze as");
    for (size_t i = 0; i < count; i++) {
        if (form_button(form, kinds[i].title, kinds[i].label)) {
            ui_commands_add(menu->commands,
                            (UiCommand){COMMAND_SAVE_MAZE, .ending = kinds[i].ending});
        }
    }
    add_back_row(menu);
    if (form->focus < count) {
        form_note(form, false, "%s", kinds[form->focus].use);
    }
}

static void settings_page(Menu *menu) {
    form_begin(&menu->form, "Settings");
    if (!menu->context->screen.touch) {
        link_to(menu, PAGE_KEYS, "Keys and buttons...");
    }
    for (size_t i = 0; i < setting_names().count; i++) {
        setting_row(menu, setting_at(i));
    }
    add_back_row(menu);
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

static void keys_page(Menu *menu) {
    form_begin(&menu->form, "Keys and buttons");
    for (Action action = 0; action < ACTION_COUNT; action++) {
        if (action_name(action)) {
            binding_row(menu, action);
        }
    }
    command_row(menu, "Put them all back", "", COMMAND_RESET_KEYS);
    add_back_row(menu);
    form_note(&menu->form, false, "%s",
              menu->awaits_key ? "Press a key or a gamepad's button, or Esc to leave it as it is."
                               : "Choose an action, then press its new key. If another action has "
                                 "that key, the two trade.");
}

static Box pixels_round_cell(const UiContext *context, Cell cell) {
    const MapView map = view_full_map(context->view, context->game);
    return box_round(map_view_pixel(&map, (Position){.cell = cell}),
                     fmaxf((float)map.column_pixels * (plan_is_lattice(map.plan) ? 0.7f : 1.3f),
                           LEAST_CELL_REACH * context->screen.scale));
}

static void cell_page(Menu *menu) {
    const Cell cell = menu->cell;
    form_begin(&menu->form, "%s",
               label_cell(game_source(menu->context->game)->numbering, cell).text);
    menu->form.subject = pixels_round_cell(menu->context, cell);
    game_row(menu, game_is_at_stake(menu->context->game) ? "Go there, as help" : "Go there",
             (GameCommand){GAME_JUMP, .cell = cell});
    game_row(menu, "Start here", (GameCommand){GAME_MOVE_START, .cell = cell});
    game_row(menu, "Put the goal here", (GameCommand){GAME_MOVE_GOAL, .cell = cell});
    if (menu->context->game->maze->open.has_recipe) {
        game_row(menu, "Carve from here", (GameCommand){GAME_CARVE_FROM, .cell = cell});
    }
    action_row(menu, ACTION_DRAW);
    leave_by(menu, "Cancel", "Esc");
}

void pages_run(Menu *menu) {
    static void (*const pages[PAGE_COUNT])(Menu * menu) = {
        [PAGE_MAIN] = main_page,         [PAGE_CONTINUE] = continue_page,
        [PAGE_NEW_MAZE] = new_maze_page, [PAGE_WATCH] = watch_page,
        [PAGE_LEARN] = learn_page,       [PAGE_RACE] = race_page,
        [PAGE_SETTINGS] = settings_page, [PAGE_KEYS] = keys_page,
        [PAGE_CELL] = cell_page,         [PAGE_SHAPES] = shapes_page,
        [PAGE_DRAW] = draw_page,         [PAGE_JOURNEY] = journey_page,
        [PAGE_DAILY] = daily_page,       [PAGE_SAVE] = save_page,
    };
    const MenuPage page = menu->page;
    if (page != PAGE_NONE) {
        pages[page](menu);
    }
    // The list of saved games can shrink while its page is open.
    if (menu->page == page && menu->form.focus >= menu->form.row_count) {
        menu->form.focus = 0;
    }
}
