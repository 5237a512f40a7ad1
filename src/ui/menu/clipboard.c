#include "ui/menu/clipboard.h"

#include "formats/link/drawing_link.h"
#include "game/lessons.h"
#include "game/loading/game_link.h"

#include <stdio.h>
#include <string.h>

void clipboard_copy_id(Menu *menu) {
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

static void follow_challenge_link(Menu *menu, const char *text) {
    GameCommand command = {.kind = GAME_OPEN_RECIPE};
    Error error;
    if (game_link_parse(text, &command.recipe, &command.rules, &error)) {
        menu_close_with(menu, command);
    } else {
        menu_say(menu, error.message);
    }
}

static void paste_into_recipe(Menu *menu, const char *text) {
    RecipeEditor *editor = &menu->editor;
    if (menu_field(menu) == &editor->size && !maze_id_resembles(text) && !strchr(text, '#')) {
        text_field_paste(&editor->size, text);
        return;
    }
    if (menu_field(menu) != &editor->seed) {
        menu_turn_to(menu, PAGE_NEW_MAZE);
    }
    text_field_paste(&editor->seed, text);
    editor->size.edited &= !maze_id_resembles(editor->seed.text);
}

// A link to a lesson, a level, a day or a drawing leaves nothing to choose, so it opens at once.
void clipboard_paste(Menu *menu, const char *text) {
    if (lesson_in_link(text)) {
        menu_close_with(menu, (GameCommand){GAME_OPEN_LESSON, .lesson = lesson_in_link(text)});
    } else if (game_link_names_challenge(text)) {
        follow_challenge_link(menu, text);
    } else if (drawing_link_find(text)) {
        menu_close_with(menu, (GameCommand){GAME_OPEN_FILE, .path = drawing_link_find(text)});
    } else {
        paste_into_recipe(menu, text);
    }
}
