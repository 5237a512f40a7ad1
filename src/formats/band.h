// The writers' view of a maze: a few rows at a time, so that memory does not grow with its height.
#pragma once

#include "formats/format.h"

enum { ROUTE_SHADES = 11 };

// What a block or a pixel shows. These sixteen fit a 4-bit palette.
typedef enum {
    INK_WALL,
    INK_FLOOR,
    INK_START,
    INK_GOAL,
    INK_ROUGH,
    INK_ROUTE, // and the shades after it, from the start to the goal
    INK_COUNT = INK_ROUTE + ROUTE_SHADES,
} Ink;

// A flooded picture adds the upper half of a palette: each shade, then the same in three stages of
// darkening for the edges of walls.
enum { INK_FLOOD = 128, FLOOD_SHADES = 32, FLOOD_LEVELS = 4 };

typedef enum {
    ENDS_MARKED, // every end is inked
    ENDS_OPENED, // an end beside the top or bottom wall is shown by opening that instead
} EndsShown;

// What is drawn on a cell's floor.
typedef struct {
    uint8_t end;    // INK_START, INK_GOAL or 0
    uint8_t route;  // a route ink, or 0
    uint8_t ground; // a flood ink, INK_ROUGH or 0
    uint8_t links;  // the DirectionSet in which the route goes on
} Drawn;

typedef struct {
    const Export *export;
    EndsShown ends_shown;
    Rect area; // has a margin round the maze; empty until the first band_cover()
    Maze window;
    Drawn *drawn; // by spot
} Band;

// Makes sure that rows `y` - 1 to `y` + 1 are in the band. Go from the top downward.
bool band_cover(Band *band, int64_t y, Error *error);
void band_destroy(Band *band);

static inline uint8_t drawn_floor(Drawn drawn) {
    return drawn.ground ? drawn.ground : INK_FLOOR;
}

// Whether any end is inked rather than opened.
bool band_inks_ends(const Band *band);
