// A small maze as one word, "drawn=" and then letters and digits, to go at the end of a web
// address. docs/maze-file.md is the specification.
#pragma once

#include "formats/maze_file.h"

#define MAZE_LINK_KEY "drawn="

enum { MOST_LINKED_CELLS = 10000, MAZE_LINK_SIZE = 12288 };

typedef struct {
    char text[MAZE_LINK_SIZE];
} MazeLink;

// Where the word begins, if the text is one or is an address that ends in one. Else NULL.
const char *maze_link_find(const char *text);

bool maze_link_can_hold(const Source *source);
bool maze_link_write(const Source *source, MazeLink *link, Error *error);

// Destroy the file only if this succeeds.
bool maze_link_read(const char *word, MazeFile *file, Error *error);
