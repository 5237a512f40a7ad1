// A small maze as one word, "drawn=" and then letters and digits, to go at the end of a web
// address. docs/maze-file.md is the specification.
#pragma once

#include "formats/maze_file.h"

#define DRAWING_LINK_KEY "drawn="

enum { MOST_LINKED_CELLS = 10000, DRAWING_LINK_SIZE = 12288 };

typedef struct {
    char text[DRAWING_LINK_SIZE];
} DrawingLink;

// Where the word begins, if the text is one or is an address that ends in one. Else NULL.
const char *drawing_link_find(const char *text);

bool drawing_link_can_hold(const Source *source);
bool drawing_link_write(const Source *source, DrawingLink *link, Error *error);

// Destroy the file only if this succeeds.
bool drawing_link_read(const char *word, MazeFile *file, Error *error);

// The same, from the bytes that a link holds once it is decompressed.
bool drawing_link_read_bytes(const uint8_t *bytes, size_t size, MazeFile *file, Error *error);
