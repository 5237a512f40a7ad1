// The interface as a whole: input goes in and commands come out, and the HUD or the menu is
// painted.
#pragma once

#include "ui/hud/hud_layout.h"
#include "ui/input/input_router.h"

typedef struct {
    UiContext context;
    UiCommands commands; // issued, and yet to be carried out
    InputRouter router;
    Menu menu;
    HudState hud;
    Screen hud_screen;
    HudLayout layout;
    Canvas canvas;
} Ui;

// It points into itself, so it must stay where it is. `context` gives what it is to look at.
void ui_create(Ui *ui, UiContext context);

// Takes in the screen and the keyboard for a frame.
void ui_begin_frame(Ui *ui, Screen screen, const KeyLayout *layout);

// Call these in turn after any change. The view must take the framing in between.
Framing ui_lay_out(Ui *ui);
void ui_refresh(Ui *ui);

// Shows a message for a few seconds, and in the menu too if that is open.
void ui_notify(Ui *ui, const char *message);

// Fills the canvas. The scene must have been composed.
void ui_paint(Ui *ui);
