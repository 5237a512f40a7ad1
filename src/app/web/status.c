#include "app/web/status.h"

#include "app/web/page.h"
#include "formats/link/drawing_link.h"
#include "game/lessons.h"
#include "game/loading/game_link.h"

#include <stdio.h>

enum { SOLVERS_WITH_BUTTONS = 3 };

const char *status_action_name(Action action) {
    for (size_t i = 0; i < TOOLBAR_BUTTONS; i++) {
        if (toolbar[i].action == action) {
            return toolbar[i].name;
        }
    }
    const char *name = action == ACTION_MENU ? "menu" : action_name(action);
    return name ? name : "";
}

static bool begins_animation(Action action) {
    return action == ACTION_CARVE || action_solver(action);
}

// A phone has no room for a button for each action, and the menu has rows for these.
static bool is_left_to_menu(Action action) {
    return action == ACTION_HELP || action == ACTION_NUMBERS ||
           (action >= ACTION_SOLVER + SOLVERS_WITH_BUTTONS && action <= ACTION_LAST_SOLVER);
}

void status_offer_actions(void) {
    for (Action action = ACTION_RUN + 1; action < ACTION_COUNT; action++) {
        if (action_name(action) && !is_left_to_menu(action)) {
            char text[128];
            snprintf(text, sizeof text, "%s %s", action_name(action), action_title(action));
            page_tell(begins_animation(action) ? "offer-animation" : "offer-other", text);
        }
    }
}

static const char *name_of_animation(const Animation *animation) {
    if (!animation->info) {
        return "";
    }
    return animation->solver ? animation->solver->name : action_name(ACTION_CARVE);
}

static void show_number(const char *topic, double number) {
    ShortText shown;
    snprintf(shown.text, sizeof shown.text, "%g", number);
    page_show(topic, shown.text);
}

static void show_active_actions(const GameLoop *loop) {
    const Game *game = &loop->game;
    const bool is_on[ACTION_COUNT] = {
        [ACTION_SOLUTION] = game->route_shown,
        [ACTION_TRAIL] = loop->view.trail_shown,
        [ACTION_MINIMAP] = loop->view.minimap_shown,
        [ACTION_MAP] = loop->view.map_shown,
        [ACTION_PAUSE] = game->animation.info && game->animation.paused,
        [ACTION_NUMBERS] = game->numbers_shown,
        [ACTION_STATISTICS] = loop->ui.hud.statistics_shown,
    };
    char active[128] = "";
    text_append(active, sizeof active, "%s", name_of_animation(&game->animation));
    for (Action action = 0; action < ACTION_COUNT; action++) {
        if (is_on[action] || toolbar_is_chosen(game, action)) {
            text_append(active, sizeof active, " %s", status_action_name(action));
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

// A drawing's link is made again whenever it changes. It is empty for one that is too large.
static const char *link_of_drawing(const GameMaze *maze) {
    static DrawingLink link;
    static Fingerprint linked;
    Error unused;
    if (!drawing_link_can_hold(maze->open.source)) {
        return "";
    }
    const Fingerprint fingerprint = game_maze_edited_fingerprint(maze);
    if (!fingerprint_equal(linked, fingerprint)) {
        linked = fingerprint;
        if (!drawing_link_write(maze->open.source, &link, &unused)) {
            link.text[0] = '\0';
        }
    }
    return link.text;
}

// What follows the # in the address.
static void show_link(const Game *game) {
    const GameMaze *maze = game->maze;
    const char *id = open_maze_id(&maze->open);
    if (maze->open.is_edited) {
        page_show("id", link_of_drawing(maze));
    } else if (id) {
        page_show("id", game_link_format(id, maze->rules).text);
    } else {
        const Lesson *lesson = game->animation.lesson;
        page_show("id", lesson ? label(LESSON_IN_LINK "%s", lesson->name).text : "");
    }
}

static void show_editor(const GameLoop *loop) {
    const Game *game = &loop->game;
    page_show("drawing", game->editor.is_open ? "yes" : "no");
    page_show("edited", game->maze->open.is_edited ? "yes" : "no");
    page_show("undoable", toolbar_is_enabled(game, ACTION_UNDO) ? "yes" : "no");
    page_show("redoable", toolbar_is_enabled(game, ACTION_REDO) ? "yes" : "no");
}

// What the page calls the button that confirms, once the maze is solved.
static const char *name_of_way_on(Challenge challenge) {
    return challenge.kind == CHALLENGE_NONE     ? "Larger"
           : challenge.kind == CHALLENGE_DAILY  ? "Again"
           : challenge_is_last_level(challenge) ? "Levels"
                                                : "Next";
}

void status_show(const GameLoop *loop) {
    const Game *game = &loop->game;
    const Menu *menu = &loop->ui.menu;
    show_editor(loop);
    show_active_actions(loop);
    show_focus(menu);
    // How many times Back can close something.
    show_number("layers", loop->view.map_shown + game->editor.is_open + loop->ui.hud.help_shown +
                              menu_depth(menu));
    show_number("text_size", (double)loop->settings.text_size);
    page_show("camera", camera_table[loop->view.rig.mode].name);
    show_link(game);
    page_show("notice", hud_state_notice(&loop->ui.hud));
    page_show("onward", name_of_way_on(game_challenge(game)));
    page_show("solved", game->run.record.finished ? "yes" : "no");
    page_show("storeys", plan_has_storeys(game_source(game)->plan) ? "yes" : "no");
    page_show("warning",
              menu_is_open(menu) && menu->form.footnote_warns ? menu->form.footnote : "");
    page_show("watching", name_of_animation(&game->animation));
}
