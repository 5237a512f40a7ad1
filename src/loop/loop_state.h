// The game, the view, the scene and the interface, side by side.
#pragma once

#include "ui/ui.h"

typedef struct {
    Settings settings;
    Game game;
    View view;
    Scene scene;
    Ui ui;

    // From the latest frame, for the app.
    Events events;
    UiCommands requests; // the commands that need files or a window
} GameLoop;
