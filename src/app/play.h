// The game in a window, one frame at a time. Nothing here waits: the loop is the platform's.
#pragma once

#include "app/requests.h"
#include "app/sound/sound.h"
#include "app/viewer.h"

typedef struct {
    const char *report_path; // may be NULL
    bool offer_saved_game;
    MessageHandler *log;
} PlayOptions;

typedef struct {
    PlayOptions options;
    Window *window;
    Viewer *viewer;
    Sound *sound;
    bool keeps_files; // a run of so many frames neither reads nor writes the profile
    Profile profile;
    Requests requests;

    bool waiting; // for its first maze, which the page loads behind its own screen
    double last_frame_began, last_drawn;
    double last_change; // on the screen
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
