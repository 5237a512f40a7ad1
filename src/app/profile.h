// All that is kept between one game and the next, and when it is read and written. Nothing here is
// fatal: a fault is told to the player, who plays on.
#pragma once

#include "app/kept/saved_game.h"

// Says something where it lasts longer than a notice does.
typedef void Teller(const char *message);

typedef struct {
    Game *game;
    Teller *tell;
    Settings kept_settings; // the game's, as they were when last read or written
    const Visit *watched;   // in the last frame
    bool has_resumed;       // and the saved game is on its way
    bool has_offer;
    SavedGame offer;
} Profile;

Settings profile_open(Profile *profile, Game *game, Teller *tell, bool offer_saved_game);
void profile_close(Profile *profile);

// Call once a frame.
void profile_watch(Profile *profile);

void profile_resume(Profile *profile);

// Only those that the player has changed are written, so that an option on the command line is for
// one game alone.
void profile_keep_settings(Profile *profile);
void profile_keep_game(Profile *profile);
