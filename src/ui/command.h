// What the interface asks for. loop/dispatch.c carries it out, or passes it on to the app.
#pragma once

#include "game/challenges/records.h"
#include "game/commands.h"
#include "ui/settings.h"

typedef enum {
    COMMAND_ACTION,         // `action`
    COMMAND_GAME,           // `game`
    COMMAND_ZOOM,           // `zoom`
    COMMAND_PAN,            // `pixels`
    COMMAND_CHANGE_SETTING, // `change`
    COMMAND_BIND_KEY,       // `binding`
    COMMAND_RESET_KEYS,
    COMMAND_ASCEND,

    // These need files or the window.
    COMMAND_LIST_SAVED_GAMES,
    COMMAND_CONTINUE,    // `saved_game`
    COMMAND_SAVE_MAZE,   // `ending`
    COMMAND_COPY,        // `id`
    COMMAND_COPY_RESULT, // `result`
    COMMAND_PASTE,
    COMMAND_PICK_FILE,
    COMMAND_SHARE_LINK,
} UiCommandKind;

typedef struct {
    UiCommandKind kind;
    union {
        Action action;
        GameCommand game;
        struct {
            int32_t steps;
            Point pixel; // to zoom the map about
        } zoom;
        Point pixels;
        struct {
            const Setting *setting;
            int32_t value;
        } change;
        struct {
            Action action;
            Key key;
        } binding;
        Fingerprint saved_game;
        MazeId id;
        struct {
            Day day;
            Record record;
        } result;
        const char *ending; // of a format's files
    };
} UiCommand;

typedef struct {
    UiCommand items[16];
    size_t count;
} UiCommands;

// A list is emptied after each input event, or each frame. Only a flood of keys could fill it.
static inline void ui_commands_add(UiCommands *commands, UiCommand command) {
    if (commands->count < COUNT_OF(commands->items)) {
        commands->items[commands->count++] = command;
    }
}
