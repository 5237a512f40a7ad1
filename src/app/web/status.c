#include "app/web/status.h"

#include "app/web/page.h"
#include "world/menu/pages.h"

#include <stdio.h>

const char *status_action_name(Action action) {
    const char *name = action == ACTION_MENU ? "menu" : action_name(action);
    return name ? name : "";
}

static bool begins_a_show(Action action) {
    return action == ACTION_CARVE || (action >= ACTION_SOLVER && action <= ACTION_LAST_SOLVER);
}

void status_offer_actions(void) {
    for (Action action = ACTION_RUN + 1; action < ACTION_COUNT; action++) {
        if (action_name(action) && action != ACTION_HELP) { // which is all about keys
            char text[128];
            snprintf(text, sizeof text, "%s %s", action_name(action), action_title(action));
            page_tell(begins_a_show(action) ? "offer-show" : "offer-other", text);
        }
    }
}

static const char *name_of_show(const Animation *animation) {
    if (!animation->story) {
        return "";
    }
    return animation->solver ? animation->solver->name : action_name(ACTION_CARVE);
}

static void show_number(const char *topic, double number) {
    ShortText shown;
    snprintf(shown.text, sizeof shown.text, "%g", number);
    page_show(topic, shown.text);
}

static void show_active_actions(const Game *game) {
    const bool is_on[ACTION_COUNT] = {
        [ACTION_SOLUTION] = game->solution_shown,
        [ACTION_TRAIL] = game->trail_shown,
        [ACTION_MINIMAP] = game->minimap_shown,
        [ACTION_MAP] = game->map_shown,
        [ACTION_PAUSE] = game->animation.story && game->animation.paused,
        [ACTION_STATISTICS] = game->statistics_shown,
    };
    char active[128] = "";
    text_append(active, sizeof active, "%s", name_of_show(&game->animation));
    for (Action action = 0; action < ACTION_COUNT; action++) {
        if (is_on[action]) {
            text_append(active, sizeof active, " %s", action_name(action));
        }
    }
    page_show("active", active);
}

static void show_focus(const Menu *menu) {
    char focus[512] = "";
    if (menu_is_open(menu)) {
        const Row *row = &menu->form.rows[menu->form.focus];
        snprintf(focus, sizeof focus, "%s: %s %s", menu->form.title, row->title, row->value);
    }
    page_show("focus", focus);
    page_show("prompt", menu_field(menu) ? menu->form.rows[menu->form.focus].prompt : "");
}

// How many times Back can close something: the map, and each page of the menu.
static void show_layers(const Game *game, const Menu *menu) {
    int32_t layers = game->map_shown;
    for (Page page = menu->page; page != PAGE_NONE; page = pages_parent(page)) {
        layers++;
    }
    show_number("layers", layers);
}

void status_show(const Game *game, const Menu *menu) {
    const char *id = open_maze_id(&game->visit->maze);
    show_active_actions(game);
    show_focus(menu);
    show_layers(game, menu);
    show_number("text_size", (double)game->settings.text_size);
    page_show("camera", camera_names[game->camera]);
    page_show("id", id ? id : "");
    page_show("notice", game->seconds < game->notice_until ? game->notice : "");
    page_show("popup", menu_is_open(menu) && menu->form.is_popup ? "yes" : "no");
    page_show("solved", game_shows_solved_screen(game) ? "yes" : "no");
    page_show("warning",
              menu_is_open(menu) && menu->form.footnote_warns ? menu->form.footnote : "");
    page_show("watching", name_of_show(&game->animation));
}
