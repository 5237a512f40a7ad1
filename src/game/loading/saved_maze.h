// How a saved game names its maze, and how that maze is opened again.
#pragma once

#include "base/folders.h"
#include "game/loading/fingerprint.h"
#include "open/open.h"
#include "sim/things/rules.h"

typedef struct {
    Fingerprint fingerprint; // what must come back; empty if that is not known
    Rules rules;
    char name[1024];
    MazeId id;      // empty if it has none
    FilePath file;  // in which case this holds the maze
    MovedEnds ends; // for a file that is not mazewalk's own copy

    // A masked maze has no ID, so it comes back from a copy. With these it gets its recipe back
    // too.
    MazeId recipe;
    char mask_name[256];

    bool is_edited;
    PictureOrigin picture; // for the copy of a maze that was read from one
} SavedMaze;

// The file beside a copy that holds the bytes of its picture.
FilePath saved_maze_picture_path(const char *copy);

// A mask traced from a maze's outline. Recipes point to it, so it lasts as long as the game.
typedef struct RebuiltMask {
    Mask mask;
    char name[256];
    struct RebuiltMask *next;
} RebuiltMask;

// For a masked maze it also sets `*mask`, which the caller must destroy.
bool saved_maze_open(const SavedMaze *saved, Progress progress, OpenMaze *maze, RebuiltMask **mask,
                     Error *error);
void rebuilt_masks_destroy(RebuiltMask *first);
