// All that is kept between one game and the next, and when it is read and written. Nothing here is
// fatal: a fault is told to the player, who plays on.
#pragma once

#include "app/storage/autosave.h"
#include "game/challenges/records.h"
#include "loop/dispatch.h"
#include "ui/menu/saved_game_list.h"

// Writes a message where it lasts longer than a notice does, such as the terminal.
typedef void MessageHandler(const char *message);

typedef struct {
    GameLoop *loop;
    MessageHandler *log;
    Settings saved_settings; // the game's, as they were when last read or written
    bool first_run_seen;
    bool first_run_unsaved; // options set it up, in a maze that has a half-done game
    Autosave autosave;
    bool has_unsaved_edit; // so the autosave is still on an earlier version of the maze
    double edited_at;
    bool told_of_failed_save; // in this run
    SavedGameList games;      // those of other mazes
    Fingerprint continuing;   // the game last chosen, to set aside if its maze is refused
    Records records;
    int64_t clock_shift; // seconds added to the date, so that tests can let days go by
} Profile;

Settings profile_open(Profile *profile, GameLoop *loop, MessageHandler *log);
void profile_close(Profile *profile);

// Call once a frame. It saves the run, and resumes the half-done game of a maze just opened.
void profile_watch(Profile *profile, double now);

// The part of that which must go on while the window is hidden.
void profile_autosave(Profile *profile, double now);

// Brings `games` and `records` up to date: another copy of the program may have saved some.
void profile_list_games(Profile *profile);
void profile_continue(Profile *profile, Fingerprint game);

// Tells a player who has yet to move that a game in another maze is waiting, if one is.
void profile_offer_game(Profile *profile);

// Only those that the player has changed are written, so that an option on the command line is for
// one game alone.
void profile_save_settings(Profile *profile);

// Saves at once, and waits for it.
void profile_save_game(Profile *profile);
