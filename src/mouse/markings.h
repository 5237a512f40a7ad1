// What a mouse has marked on the maze's cells, and which it has visited. A maze may be of any size,
// so cells are kept in small pages, made when they are first marked and found through a hash table.
#pragma once

#include "maze/grid.h"

enum { MOST_MARKED_CHARACTERS = 10 };

typedef struct {
    char text[MOST_MARKED_CHARACTERS + 1]; // printable ASCII
    char colour;                           // one of mms's letters, or 0
    uint8_t walls;                         // a DirectionSet: where the mouse believes that they are
    bool visited;
} Marking;

typedef struct MarkingPage MarkingPage;

// All zeroes is an empty one.
typedef struct {
    MarkingPage **slots;
    size_t slot_count, page_count;
    // How often all the texts, and all the colours, have been cleared. A page catches up when it is
    // next used, so clearing takes no time.
    uint64_t text_clearings, colour_clearings;
    uint64_t revision; // changes whenever a marking may have
} Markings;

void markings_destroy(Markings *markings);

Marking markings_get(const Markings *markings, Cell cell);

// The cell's marking, to be changed. NULL if there is no room for it.
Marking *markings_edit(Markings *markings, Cell cell, Error *error);

void markings_clear_texts(Markings *markings);
void markings_clear_colours(Markings *markings);
