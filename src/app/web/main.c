// The game in a browser. The page starts it, and calls for each frame.
#include "app/play.h"
#include "app/web/inbox.h"
#include "app/web/page.h"
#include "app/web/status.h"
#include "base/player_message.h"
#include "base/random.h"
#include "world/travel.h"

#include <emscripten/html5.h>

enum { CHUNK_THREADS = 2 }; // ports/web/CMakeLists.txt counts them in

static Play *play;
static bool begun;   // until then, the first maze is on its way
static bool for_id;  // and it is the address that asked for it
static bool refused; // that maze cannot be opened, and the page has yet to ask for another
static Error to_say; // about the player's files, once there is a game to say it in

static void tell(const char *message) {
    FAIL(&to_say, "%s", message);
}

static bool begin_in_new_maze(Error *error) {
    Recipe recipe = recipe_default();
    recipe.seed = random_fresh_seed();
    ViewOptions view = view_options_default();
    view.threads = CHUNK_THREADS;
    view.game.opening_help = true;
    OpenMaze maze;
    Viewer *viewer =
        open_recipe(&maze, &recipe, NO_PROGRESS, error) ? viewer_create(&maze, view, error) : NULL;
    play = viewer ? play_begin(viewer, (PlayOptions){.tell = tell}, error) : NULL;
    return play != NULL;
}

FOR_PAGE(void web_start(void)) {
    Error error;
    if (!begin_in_new_maze(&error)) {
        page_tell("failed", player_message(error.message).text);
    }
    status_offer_actions();
}

static void refuse(const char *reason) {
    if (begun) {
        game_notify(&play->viewer->game, reason);
    } else {
        refused = true;
        page_tell("refused", player_message(reason).text);
    }
}

// Goes to the maze that the address names. If it names none, the latest game goes on.
FOR_PAGE(void web_visit(const char *id)) {
    Game *game = &play->viewer->game;
    Recipe recipe;
    Error error;
    menu_close(&play->menu);
    travel_cancel(game);
    refused = for_id = false;
    if (*id && !maze_id_parse(id, &recipe, &error)) {
        refuse(error.message);
    } else if (*id) {
        travel_to_recipe(game, &recipe);
        for_id = true;
    } else if (!begun && play->profile.games.count > 0) {
        profile_continue(&play->profile, play->profile.games.items[0].fingerprint);
    }
    inbox_expose();
}

static void await_first_maze(Game *game) {
    travel_advance(game);
    if (game->maker) {
        return;
    }
    if (for_id && !game->last_visit) {
        refuse(game->notice);
        game->notice_until = 0;
        return;
    }
    visit_destroy(game->last_visit); // which the player never saw
    game->last_visit = NULL;
    if (to_say.message[0]) {
        game_notify(game, to_say.message);
    }
    begun = true;
    page_tell("begun", "");
}

// A frame may find this out before the page is told.
static bool is_context_lost(void) {
    return emscripten_is_webgl_context_lost(emscripten_webgl_get_current_context());
}

FOR_PAGE(void web_frame(void)) {
    Game *game = &play->viewer->game;
    Error error;
    if (!begun && !refused) {
        await_first_maze(game);
    }
    if (!begun || !play->viewer->renderer) {
        return;
    }
    if (!play_frame(play, &error) && !is_context_lost()) {
        play_save(play);
        page_tell("failed", player_message(error.message).text);
    } else if (play_is_over(play)) {
        play_save(play);
        page_tell("quit", "");
    }
    status_show(game, &play->menu);
}

FOR_PAGE(void web_save(void)) {
    if (begun) {
        play_save(play);
    }
}

FOR_PAGE(void web_notify(const char *text)) {
    if (menu_is_open(&play->menu)) {
        menu_say(&play->menu, text);
    } else {
        game_notify(&play->viewer->game, text);
    }
    inbox_expose();
}

FOR_PAGE(bool web_write_report(const char *path)) {
    Error error;
    return viewer_write_report(play->viewer, path, &error);
}

FOR_PAGE(void web_lose_context(void)) {
    renderer_destroy(play->viewer->renderer);
    play->viewer->renderer = NULL;
}

FOR_PAGE(bool web_regain_context(void)) {
    Error error;
    inbox_expose();
    return viewer_attach(play->viewer, &error);
}
