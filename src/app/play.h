// The game in a window, one frame at a time. Nothing here waits: the loop is the platform's.
#pragma once

#include "app/pictures.h"
#include "app/profile.h"
#include "app/sound.h"
#include "app/viewer.h"
#include "app/window.h"
#include "world/input/hands.h"

typedef struct {
    const char *report_path; // may be NULL
    bool offer_saved_game;
    Teller *tell;
} PlayOptions;

typedef struct {
    PlayOptions options;
    Window *window;
    Viewer *viewer;
    Sound *sound;
    bool keeps_files; // a run of so many frames neither reads nor writes the profile
    Profile profile;
    Hands hands;
    Menu menu;
    KeyNames keys;
    Portrait *portrait; // NULL unless one is being drawn
    float text_size;

    bool wants_screenshot, quitting;
    double last_frame_began, last_drawn;
    double last_stirred; // when something last changed on the screen
    int64_t clock_shown;
    bool resting; // the last frame had nothing new to draw
} Play;

// Opens a window. Takes over the viewer, even when it fails.
Play *play_begin(Viewer *viewer, PlayOptions options, Error *error);
bool play_frame(Play *play, Error *error);
bool play_is_over(const Play *play);

// Writes the settings and the saved game.
void play_save(Play *play);

// Saves, writes the report if all went `well`, and frees everything.
bool play_end(Play *play, bool well, Error *error);
