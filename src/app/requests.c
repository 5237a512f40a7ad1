#include "app/requests.h"

#include "game/challenges/result_line.h"

static void announce(const Requests *requests, bool saved, const FilePath *path, const char *remark,
                     const Error *error) {
    char message[ERROR_MESSAGE_SIZE] = "";
    if (saved) {
        text_append(message, sizeof message, "Saved %s%s", remark,
                    window_deliver_file(requests->window, path->text));
    } else {
        text_append(message, sizeof message, "%s", error->message);
    }
    ui_notify(&requests->loop->ui, message);
    requests->log(message);
}

void requests_finish(Requests *requests) {
    if (!requests->saving) {
        return;
    }
    FilePath path;
    Error error;
    const Rect part = save_task_part(requests->saving);
    char remark[96] = "";
    if (part.width > 0) {
        text_append(remark, sizeof remark, "only the %s × %s cells round you, as ",
                    text_grouped((uint64_t)part.width).text,
                    text_grouped((uint64_t)part.height).text);
    }
    announce(requests, save_task_finish(requests->saving, &path, &error), &path, remark, &error);
    requests->saving = NULL;
}

static void start_saving(Requests *requests, const char *ending) {
    const int32_t chosen = requests->loop->settings.theme;
    const char *theme = chosen == THEME_FROM_FOLDER ? requests->theme_folder
                                                    : names_at(theme_names(), (size_t)chosen);
    Error error;
    if (!requests->saving) {
        requests->saving = save_task_start(&requests->loop->game, ending, theme, &error);
        menu_say(&requests->loop->ui.menu, requests->saving ? "Saving..." : error.message);
    }
}

static void carry_out(Requests *requests, const UiCommand *command) {
    switch (command->kind) {
    case COMMAND_ACTION:
        requests->quit |= command->action == ACTION_QUIT;
        requests->screenshot |= command->action == ACTION_SCREENSHOT;
        if (command->action == ACTION_FULL_SCREEN) {
            window_toggle_full_screen(requests->window);
        }
        break;
    case COMMAND_LIST_SAVED_GAMES:
        profile_list_games(requests->profile);
        break;
    case COMMAND_CONTINUE:
        profile_continue(requests->profile, command->saved_game);
        break;
    case COMMAND_SAVE_MAZE:
        start_saving(requests, command->ending);
        break;
    case COMMAND_COPY:
        window_copy(requests->window, command->id.text);
        break;
    case COMMAND_COPY_RESULT:
        window_copy(requests->window, result_line(command->result.day, command->result.record,
                                                  window_address(requests->window))
                                          .text);
        break;
    case COMMAND_PASTE:
        window_ask_for_paste(requests->window);
        break;
    default: // app/web/main.c takes the rest, which only the page's menu offers
        break;
    }
}

void requests_carry_out(Requests *requests) {
    if (requests->saving && save_task_is_done(requests->saving)) {
        requests_finish(requests);
    }
    const UiCommands *commands = &requests->loop->requests;
    for (size_t i = 0; i < commands->count; i++) {
        carry_out(requests, &commands->items[i]);
    }
}

void requests_take_screenshot(Requests *requests) {
    FilePath path;
    Error error;
    if (requests->screenshot) {
        const bool saved = screenshot_save(requests->loop->scene.screen, &path, &error);
        announce(requests, saved, &path, "", &error);
        requests->screenshot = false;
    }
}
