// A drawing's view of a maze: a rectangle of its cells, with the route and the ends marked on them.
// Any patch can be had without the rest, which is what lets workers and shards split a picture.
#pragma once

#include "formats/format.h"
#include "formats/pixels/ink.h"

typedef enum {
    ENDS_MARKED, // every end is inked
    ENDS_OPENED, // an end beside the top or bottom wall is shown by opening that instead
} EndsShown;

// What is drawn on a cell's floor.
typedef struct {
    uint8_t route : 4; // a route ink, or 0
    uint8_t end : 4;   // INK_START, INK_GOAL or 0
    uint8_t links;     // the DirectionSet in which the route goes on
} Drawn;

typedef struct {
    const Export *export;
    Maze window;      // has a margin round the cells asked for
    Drawn *drawn;     // by spot
    uint64_t *marked; // a plane of the spots that have anything drawn
} Patch;

// Destroy it whether or not this succeeds.
bool patch_load(Patch *patch, const Export *export, EndsShown shown, Rect cells, Error *error);
void patch_destroy(Patch *patch);

// The ink of a cell's bare ground: a flood's, INK_ROUGH or INK_FLOOR.
static inline uint8_t patch_ground(const Patch *patch, Cell cell) {
    const Export *export = patch->export;
    const uint8_t shade = export->flood && rect_contains(export->source->bounds, cell)
                              ? export->flood[maze_spot(export->source->whole, cell)]
                              : 0;
    const bool rough = maze_is_rough(&patch->window, maze_spot(&patch->window, cell));
    return shade   ? (uint8_t)(INK_FLOOD + shade * FLOOD_SHADES / 256)
           : rough ? INK_ROUGH
                   : INK_FLOOR;
}

// Whether a picture inks any end rather than opening the wall for it.
bool patch_inks_ends(const Source *source);
