// Carries out the commands that reach outside the game: to the window, the clipboard and files.
#pragma once

#include "app/screenshots.h"
#include "app/storage/profile.h"
#include "app/window.h"

typedef struct {
    GameLoop *loop;
    Window *window;
    Profile *profile;
    MessageHandler *log;
    const char *theme_folder; // for when the settings have THEME_FROM_FOLDER
    SaveTask *saving;         // NULL unless the maze is being saved
    bool screenshot, quit;
} Requests;

// Those of the loop's latest frame.
void requests_carry_out(Requests *requests);

// If one was asked for. Call it once the frame is drawn, and before it is presented.
void requests_take_screenshot(Requests *requests);

// Waits for a maze that is still being saved.
void requests_finish(Requests *requests);
