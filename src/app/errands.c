#include "app/errands.h"

static void announce(Play *play, bool saved, const FilePath *path, const char *remark,
                     Error *outcome) {
    if (saved) {
        FAIL(outcome, "Saved %s%s", remark, window_deliver_file(play->window, path->text));
    }
    if (menu_is_open(&play->menu)) {
        menu_say(&play->menu, outcome->message);
    } else {
        game_notify(&play->viewer->game, outcome->message);
    }
    play->options.tell(outcome->message);
}

void errands_finish(Play *play) {
    FilePath path;
    Error error;
    if (play->portrait) {
        const Rect part = portrait_part(play->portrait);
        char remark[96] = "";
        if (part.width > 0) {
            text_append(remark, sizeof remark, "only the %s × %s cells round you, as ",
                        text_grouped((uint64_t)part.width).text,
                        text_grouped((uint64_t)part.height).text);
        }
        announce(play, portrait_finish(play->portrait, &path, &error), &path, remark, &error);
        play->portrait = NULL;
    }
}

static void run_for_menu(Play *play, const Errands *errands) {
    Error error;
    play->quitting |= errands->quit;
    if (errands->list_saved_games) {
        profile_list_games(&play->profile);
    }
    if (errands->game_to_continue.text[0]) {
        profile_continue(&play->profile, errands->game_to_continue);
    }
    if (errands->to_copy.text[0]) {
        window_copy(play->window, errands->to_copy.text);
    }
    if (errands->paste) {
        window_ask_for_paste(play->window);
    }
    if (errands->save_picture && !play->portrait) {
        play->portrait = portrait_start(&play->viewer->game, &error);
        menu_say(&play->menu, play->portrait ? "Saving..." : error.message);
    }
}

void errands_run(Play *play, const Controls *controls) {
    for (size_t i = 0; i < controls->pressed_count; i++) {
        play->quitting |= controls->pressed[i] == ACTION_QUIT;
        play->wants_screenshot |= controls->pressed[i] == ACTION_SCREENSHOT;
        if (controls->pressed[i] == ACTION_FULL_SCREEN) {
            window_toggle_full_screen(play->window);
        }
    }
    run_for_menu(play, &play->menu.errands);
    play->menu.errands = (Errands){0};
    if (play->portrait && portrait_is_done(play->portrait)) {
        errands_finish(play);
    }
}

void errands_take_screenshot(Play *play, Screen screen) {
    FilePath path;
    Error error;
    if (play->wants_screenshot) {
        announce(play, pictures_save_screenshot(screen, &path, &error), &path, "", &error);
        play->wants_screenshot = false;
    }
}
