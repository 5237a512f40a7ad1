// A window of a maze with the route and the ends marked on its cells, ready to be painted. Each can
// be loaded alone, which lets worker threads and shards share out a picture.
#pragma once

#include "formats/format.h"
#include "formats/pixels/palette_index.h"

typedef enum {
    ENDS_COLOURED, // every end is painted in its colour
    ENDS_OPENED,   // an end beside the top or bottom wall is shown by opening that instead
} EndsShown;

// What is drawn on a cell's floor.
typedef struct {
    uint8_t route : 4; // one of the route's palette indices, or 0
    uint8_t end : 4;   // PALETTE_START, PALETTE_GOAL or 0
    uint8_t links;     // the DirectionSet in which the route goes on
} CellMarks;

typedef struct {
    const Export *export;
    Maze window;         // has a margin round the cells asked for
    CellMarks *marks;    // one for each cell of the window
    uint64_t *has_marks; // a bit for each cell whose marks are not empty
} MarkedWindow;

// Destroy it whether or not this succeeds.
bool marked_window_load(MarkedWindow *marked, const Export *export, EndsShown shown, Rect cells,
                        Error *error);
void marked_window_destroy(MarkedWindow *marked);

// The palette index of a cell's floor without its marks: a flood shade, mud or plain floor.
static inline uint8_t marked_window_ground(const MarkedWindow *marked, Cell cell) {
    const Export *export = marked->export;
    const uint8_t shade = export->flood && rect_contains(export->source->bounds, cell)
                              ? export->flood[maze_index(source_cells(export->source), cell)]
                              : 0;
    const bool rough = maze_is_rough(&marked->window, maze_index(&marked->window, cell));
    return shade ? palette_flood_index(shade) : rough ? PALETTE_ROUGH : PALETTE_FLOOR;
}

// Whether a picture shows any end in colour, rather than as an opening in the outer wall.
bool picture_colours_ends(const Export *export);
