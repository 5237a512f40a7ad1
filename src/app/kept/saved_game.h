// The game that was being played, as a file. A maze with no ID is kept beside it as a .maze file,
// since its own file may move or change; only one too large for memory is referred to instead.
#pragma once

#include "app/kept/kept_file.h"
#include "generate/maze_id.h"
#include "world/game.h"

typedef struct {
    char name[1024];
    MazeId id;     // empty if it has none
    FilePath file; // else this holds the maze
    bool is_copy;
    MovedEnds ends; // of a file that is not a copy
    Bookmark bookmark;
} SavedGame;

// Destroy it whatever this returns.
KeptState saved_game_read(const char *path, SavedGame *saved, Error *error);
void saved_game_destroy(SavedGame *saved);

// `replaced` is what is there now, or NULL.
bool saved_game_write(const char *path, const Visit *visit, const SavedGame *replaced,
                      Error *error);

// Takes over its trail.
void saved_game_resume(SavedGame *saved, Game *game);
