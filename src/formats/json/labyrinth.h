// Hex labyrinth JSON: an unsorted list of `tiles`, each a pair of an a,r,c and a type, and the
// `start` and `end` once more. Whatever is not listed is wall.
#pragma once

#define TILE_TYPE_PREFIX "TileType."

typedef enum { TILE_UNLISTED, TILE_NORMAL, TILE_WALL, TILE_START, TILE_END } TileType;

static inline const char *tile_type_name(TileType type) {
    static const char *const names[] = {"", "NORMAL", "WALL", "START", "END"};
    return names[type];
}
