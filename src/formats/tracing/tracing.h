// Reads a picture through a ruling, as tiles, and checks that the pixels bear the ruling out. A
// line drawing becomes 2W+1 by 2H+1 tiles, as in block style.
#pragma once

#include "formats/tracing/ruling.h"
#include "maze/maze.h"

typedef enum {
    TRACING_CLEAR,
    TRACING_FAINT,   // wall and floor can only just be told apart
    TRACING_MUDDLED, // they cannot
    TRACING_MISFIT,  // the tile at pixel `flaw` is partly each
} Clarity;

typedef struct {
    const Scan *scan;
    const Ruling *ruling;
    Clarity clarity; // past TRACING_FAINT, the tiles mean nothing
    Cell flaw;
    Maze tiles;    // only the solid plane is filled in
    uint8_t *hues; // a nibble a spot; NULL if the picture has no colour
} Tracing;

// Destroy it whether or not this succeeds.
bool tracing_create(Tracing *tracing, const Scan *scan, const Ruling *ruling, Error *error);
void tracing_destroy(Tracing *tracing);

enum { TRACING_SEEN = 8 }; // the spare bit of each nibble of `hues`, for a search to mark

static inline Hue tracing_hue_at(const Tracing *tracing, Spot spot) {
    return maze_is_solid(&tracing->tiles, spot)
               ? HUE_NONE
               : (Hue)(nibble_get(tracing->hues, spot) % TRACING_SEEN);
}

// Off the grid there is nothing solid.
static inline bool tiles_solid_at(const Maze *tiles, int64_t x, int64_t y) {
    return rect_contains(tiles->area, (Cell){x, y}) &&
           maze_is_solid(tiles, maze_spot(tiles, (Cell){x, y}));
}
