// Hex labyrinth JSON: an unsorted list of `tiles`, each a pair of an a,r,c coordinate and a type,
// and optionally a `start` and an `end`. Whatever is not listed is wall. "Tile" is that format's
// word for what is a block elsewhere in this code.
#pragma once

#define TILE_TYPE_PREFIX "TileType."

typedef enum { TILE_UNLISTED, TILE_NORMAL, TILE_WALL, TILE_START, TILE_END } TileType;

static inline const char *tile_type_name(TileType type) {
    static const char *const names[] = {"", "NORMAL", "WALL", "START", "END"};
    return names[type];
}
