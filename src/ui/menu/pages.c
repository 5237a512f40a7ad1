#include "ui/menu/pages.h"

#include "base/path.h"
#include "ui/hud/label.h"
#include "ui/menu/challenge_pages.h"
#include "ui/menu/clipboard.h"
#include "ui/menu/rows.h"
#include "ui/menu/settings_pages.h"
#include "ui/menu/watch_pages.h"
#include "ui/player_message.h"

#define LEAST_CELL_REACH 24.0f // points kept clear round a picked cell, for a finger's second tap

// A phone on its side has room for ten rows, and no more.
static void main_page(Menu *menu) {
    Form *form = &menu->form;
    const UiContext *context = menu->context;
    const SavedGameList *games = context->platform.saved_games;
    form_begin(form, "mazewalk");
    rows_closing(menu, "Resume", "Esc");
    if (games && games->count > 0 && form_button(form, "Continue...", games->items[0].name)) {
        menu_turn_to(menu, PAGE_CONTINUE);
    }
    rows_link(menu, PAGE_NEW_MAZE, "New maze...");
    rows_game(menu, "Restart", (GameCommand){.kind = GAME_RESTART});
    challenge_pages_links(menu);
    rows_link(menu, PAGE_WATCH, "Watch and learn...");
    rows_link(menu, PAGE_SAVE, "Save or share...");
    rows_action(menu, ACTION_HELP);
    rows_link(menu, PAGE_SETTINGS, "Settings...");
    form_note(form, false, "%.900s", path_name(context->game->maze->open.name));
    if (context->screen.touch) {
        return;
    }
    if (context->platform.in_browser) {
        rows_command(menu, "Open a file...", "Ctrl+O", COMMAND_PICK_FILE);
    } else if (rows_button(menu, "Quit", "Ctrl+Q")) {
        ui_commands_add(menu->commands, (UiCommand){COMMAND_ACTION, .action = ACTION_QUIT});
    }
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
    rows_back(menu);
    if (form->focus < games->count) {
        form_note(form, false, "%s", games->items[form->focus].name);
    }
}

static void new_maze_page(Menu *menu) {
    Form *form = &menu->form;
    form_begin(form, "New maze");
    const bool go = form_button(form, "Make it", "");
    const EditorOutcome outcome = recipe_editor_rows(&menu->editor, form);
    if (!menu->context->screen.touch) { // there, the seed's dialog takes a paste
        rows_command(menu, "Paste a seed or an ID", "Ctrl+V", COMMAND_PASTE);
    }
    rows_back(menu);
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
        menu_close_with(
            menu, (GameCommand){GAME_OPEN_RECIPE, .recipe = recipe, .rules = menu->editor.rules});
    }
}

static void draw_page(Menu *menu) {
    Form *form = &menu->form;
    form_begin(form, "Draw");
    if (rows_closing(menu, "On this maze", rows_key_for(menu, ACTION_DRAW).text)) {
        menu_tell_game(menu, (GameCommand){.kind = GAME_OPEN_EDITOR});
    }
    const bool go = form_button(form, "In an empty room", "");
    recipe_editor_room_rows(&menu->editor, form);
    rows_back(menu);
    Recipe recipe;
    Error error;
    if (!recipe_editor_recipe(&menu->editor, &recipe, &error)) {
        form_note(form, true, "%s", player_message(error.message).text);
    } else if (go) {
        menu_close_with(menu, (GameCommand){GAME_OPEN_EMPTY_ROOM, .recipe = recipe});
    } else {
        form_note(form, false, "The size and the shape are those of the empty room.");
    }
}

static void shapes_page(Menu *menu) {
    form_begin(&menu->form, "Shape");
    if (recipe_editor_shape_rows(&menu->editor, &menu->form)) {
        menu_go_back(menu);
    }
    rows_back(menu);
}

static void save_page(Menu *menu) {
    static const struct {
        const char *title, *label, *ending, *use;
    } kinds[] = {
        {"A picture", "PNG", "png", "To print or send. It has the route, if that is on show."},
        {"A vector picture", "SVG", "svg",
         "Lines that stay sharp at any size, for a drawing program."},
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
    form_begin(form, "Save or share");
    for (size_t i = 0; i < count; i++) {
        if (form_button(form, kinds[i].title, kinds[i].label)) {
            ui_commands_add(menu->commands,
                            (UiCommand){COMMAND_SAVE_MAZE, .ending = kinds[i].ending});
        }
    }
    if (rows_button(menu, "Copy the maze ID", "Ctrl+C")) {
        clipboard_copy_id(menu);
    }
    if (menu->context->platform.in_browser) {
        rows_command(menu, "Share the link", "", COMMAND_SHARE_LINK);
    }
    rows_back(menu);
    if (form->focus < count) {
        form_note(form, false, "%s", kinds[form->focus].use);
    }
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
    rows_game(menu, game_is_at_stake(menu->context->game) ? "Go there, as help" : "Go there",
              (GameCommand){GAME_JUMP, .cell = cell});
    rows_game(menu, "Start here", (GameCommand){GAME_MOVE_START, .cell = cell});
    rows_game(menu, "Put the goal here", (GameCommand){GAME_MOVE_GOAL, .cell = cell});
    if (menu->context->game->maze->open.has_recipe) {
        rows_game(menu, "Carve from here", (GameCommand){GAME_CARVE_FROM, .cell = cell});
    }
    rows_action(menu, ACTION_DRAW);
    rows_closing(menu, "Cancel", "Esc");
}

void pages_run(Menu *menu) {
    static void (*const pages[PAGE_COUNT])(Menu * menu) = {
        [PAGE_MAIN] = main_page,
        [PAGE_CONTINUE] = continue_page,
        [PAGE_NEW_MAZE] = new_maze_page,
        [PAGE_SHAPES] = shapes_page,
        [PAGE_JOURNEY] = challenge_pages_journey,
        [PAGE_DAILY] = challenge_pages_daily,
        [PAGE_WATCH] = watch_pages_overview,
        [PAGE_SOLVERS] = watch_pages_solvers,
        [PAGE_LESSONS] = watch_pages_lessons,
        [PAGE_RACE] = watch_pages_race,
        [PAGE_DRAW] = draw_page,
        [PAGE_SAVE] = save_page,
        [PAGE_SETTINGS] = settings_pages_values,
        [PAGE_KEYS] = settings_pages_keys,
        [PAGE_CELL] = cell_page,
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
