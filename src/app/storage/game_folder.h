// The folder of saved games. Each maze has a file of its own there, named after its fingerprint, so
// neither another maze nor another copy of the program can displace a game. A maze with no ID has a
// .maze copy beside it, since its own file may move or change. Only one that is too large for
// memory is referred to by its path.
#pragma once

#include "app/storage/saved_game.h"
#include "ui/menu/saved_game_list.h"

// Destroy the game whatever this returns.
FileState game_folder_read(Fingerprint fingerprint, SavedGame *saved, Error *error);

// Fills in `saved`'s description of its maze, whose fingerprint it has already.
bool game_folder_describe(const OpenMaze *maze, SavedGame *saved, Error *error);

// Copies `source` too, if the game needs that and it has not been done.
bool game_folder_write(const SavedGame *saved, const Source *source, Error *error);

// Leaves only the game for `kept`, the latest of those that are half done, and the latest drawings.
void game_folder_trim(Fingerprint kept);

// One save of one game.
typedef struct {
    Fingerprint fingerprint; // empty for none
    uint64_t saved_at;
} SaveStamp;

// Removes a game, unless another copy of the program has saved it since.
void game_folder_remove(SaveStamp save);

// Lists the games that can be read. The result is that of the last one that cannot, if any.
FileState game_folder_list(SavedGameList *list, Error *error);

// `error` comes in with the cause, and leaves with what to tell the player.
void game_folder_set_aside(Fingerprint fingerprint, Error *error);

// Moves in the one game that release 0.1.0 kept, in saved-game.json.
FileState game_folder_migrate(Error *error);
