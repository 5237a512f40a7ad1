// The game in a browser. The page starts it, and calls for each frame.
#include "app/play.h"
#include "app/web/input_queue.h"
#include "app/web/page.h"
#include "app/web/status.h"
#include "base/random.h"
#include "formats/link/drawing_link.h"
#include "game/lessons.h"
#include "game/loading/game_link.h"
#include "ui/player_message.h"

#include <emscripten/html5.h>
#include <string.h>

enum { CHUNK_THREADS = 2 }; // ports/web/CMakeLists.txt counts them in

static Play *play;
static bool asked_before; // so an address with no maze now means a new one, not the latest game
static bool for_id;       // it is the address that asked for the first maze
static bool refused;      // that maze cannot be opened, and the page has yet to ask for another

// The page has no terminal, and the player has seen the message as a notice.
static void ignore(const char *message) {
    (void)message;
}

static GameLoop *the_loop(void) {
    return &play->viewer->loop;
}

static bool begin_in_new_maze(Error *error) {
    Recipe recipe = recipe_default();
    recipe.seed = random_fresh_seed();
    ViewerOptions view = viewer_options_default();
    view.threads = CHUNK_THREADS;
    view.loop.opening_hints = true;
    OpenMaze maze;
    Viewer *viewer =
        open_recipe(&maze, &recipe, NO_PROGRESS, error) ? viewer_create(&maze, view, error) : NULL;
    play = viewer
               ? play_begin(viewer, (PlayOptions){.offer_saved_game = true, .log = ignore}, error)
               : NULL;
    if (play) {
        play->waiting = true;
        the_loop()->ui.context.platform.in_browser = true;
    }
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
    if (!play->waiting) {
        ui_notify(&the_loop()->ui, reason);
    } else {
        refused = true;
        page_tell("refused", player_message(reason).text);
    }
}

// If the drawing has been saved here, that game has what a link lacks, such as its photo.
static void visit_drawing(const char *link) {
    OpenMaze maze;
    Error error;
    if (!open_argument(&maze, link, (MovedEnds){0}, NO_PROGRESS, &error)) {
        refuse(error.message);
        return;
    }
    const Fingerprint fingerprint = fingerprint_edited(maze.source);
    open_maze_close(&maze);
    profile_list_games(&play->profile);
    for (size_t i = 0; i < play->profile.games.count; i++) {
        if (fingerprint_equal(play->profile.games.items[i].fingerprint, fingerprint)) {
            profile_continue(&play->profile, fingerprint);
            return;
        }
    }
    dispatch_to_game(the_loop(), (GameCommand){GAME_OPEN_FILE, .path = link});
    for_id = true;
}

static void visit_lesson(const Lesson *lesson) {
    if (lesson) {
        dispatch_to_game(the_loop(), (GameCommand){GAME_OPEN_LESSON, .lesson = lesson});
    } else {
        refuse("There is no such lesson; the menu lists them under Watch and learn");
    }
}

// Goes to the maze that the address names. If it names none, the latest game goes on.
FOR_PAGE(void web_visit(const char *id)) {
    Recipe recipe;
    Rules rules;
    Error error;
    menu_close(&the_loop()->ui.menu);
    dispatch_to_game(the_loop(), (GameCommand){.kind = GAME_CANCEL_LOADING});
    refused = for_id = false;
    if (strstr(id, LESSON_IN_LINK)) {
        visit_lesson(lesson_in_link(id));
    } else if (drawing_link_find(id)) {
        visit_drawing(id);
    } else if (*id && !game_link_parse(id, &recipe, &rules, &error)) {
        refuse(error.message);
    } else if (*id) {
        dispatch_to_game(the_loop(),
                         (GameCommand){GAME_OPEN_RECIPE, .recipe = recipe, .rules = rules});
        for_id = true;
    } else if (!asked_before && play->profile.games.count > 0) {
        profile_continue(&play->profile, play->profile.games.items[0].fingerprint);
    }
    asked_before = true;
    input_queue_expose();
}

static void await_first_maze(void) {
    GameLoop *loop = the_loop();
    if (for_id && loop->events.happened[EVENT_LOADING_FAILED]) {
        refuse(loop->events.notice);
        loop->ui.hud.notice_count = 0;
    } else if (!loop->game.loader) {
        dispatch_to_game(loop,
                         (GameCommand){.kind = GAME_FORGET_LAST_MAZE}); // the player never saw it
        play->waiting = false;
        page_tell("begun", loop->game.maze->open.name);
    }
}

static void pass_on_requests(const UiCommands *requests) {
    for (size_t i = 0; i < requests->count; i++) {
        const UiCommandKind kind = requests->items[i].kind;
        if (kind == COMMAND_PICK_FILE || kind == COMMAND_SHARE_LINK) {
            page_tell(kind == COMMAND_PICK_FILE ? "open" : "share", "");
        }
    }
}

// A frame may fail for a lost context before the page's own event for it has arrived.
static bool is_context_lost(void) {
    return emscripten_is_webgl_context_lost(emscripten_webgl_get_current_context());
}

FOR_PAGE(void web_frame(void)) {
    Error error;
    if (refused || !play->viewer->renderer) {
        return;
    }
    if (!play_frame(play, &error) && !is_context_lost()) {
        play_save(play);
        page_tell("failed", player_message(error.message).text);
    } else if (play_is_over(play)) {
        play_save(play);
        page_tell("quit", "");
    }
    if (play->waiting) {
        await_first_maze();
    } else {
        pass_on_requests(&the_loop()->requests);
        status_show(the_loop());
    }
}

FOR_PAGE(void web_save(void)) {
    if (play && !play->waiting) {
        play_save(play);
    }
}

FOR_PAGE(void web_notify(const char *text)) {
    ui_notify(&the_loop()->ui, text);
    input_queue_expose();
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
    input_queue_expose();
    return viewer_attach(play->viewer, &error);
}
