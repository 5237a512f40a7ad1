// A drawing's view of a maze: a rectangle of its cells, with the route and the ends marked on them.
// Any patch can be had without the rest, which is what lets workers and shards split a picture.
#pragma once

#include "formats/format.h"
#include "formats/pixels/palette_index.h"

typedef enum {
    ENDS_COLOURED, // every end is inked
    ENDS_OPENED,   // an end beside the top or bottom wall is shown by opening that instead
} EndsShown;

// What is drawn on a cell's floor.
typedef struct {
    uint8_t route : 4; // a route ink, or 0
    uint8_t end : 4;   // PALETTE_START, PALETTE_GOAL or 0
    uint8_t links;     // the DirectionSet in which the route goes on
} CellMarks;

typedef struct {
    const Export *export;
    Maze window;         // has a margin round the cells asked for
    CellMarks *marks;    // by index
    uint64_t *has_marks; // a plane of the indices that have anything drawn
} MarkedWindow;

// Destroy it whether or not this succeeds.
bool marked_window_load(MarkedWindow *marked, const Export *export, EndsShown shown, Rect cells,
                        Error *error);
void marked_window_destroy(MarkedWindow *marked);

// The ink of a cell's bare ground: a flood's, PALETTE_ROUGH or PALETTE_FLOOR.
static inline uint8_t marked_window_ground(const MarkedWindow *marked, Cell cell) {
    const Export *export = marked->export;
    const uint8_t shade = export->flood && rect_contains(export->source->bounds, cell)
                              ? export->flood[maze_index(source_cells(export->source), cell)]
                              : 0;
    const bool rough = maze_is_rough(&marked->window, maze_index(&marked->window, cell));
    return shade   ? (uint8_t)(PALETTE_FLOOD + shade * FLOOD_SHADES / 256)
           : rough ? PALETTE_ROUGH
                   : PALETTE_FLOOR;
}

// Whether a picture inks any end rather than opening the wall for it.
bool picture_colours_ends(const Source *source);
