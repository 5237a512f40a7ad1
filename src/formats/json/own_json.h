// mazewalk's own JSON: a few facts, and layers that each hold a number a cell, as a list of rows.
// That is version 1, which every lattice keeps; the room_json files have what version 2 adds.
// docs/formats.md has the keys.
#pragma once

#include "maze/maze.h"

#define OWN_JSON_FORMAT "mazewalk"
enum { OWN_JSON_VERSION = 1, ROOM_JSON_VERSION = 2 };

typedef enum { LAYER_WALLS, LAYER_SOLID, LAYER_ROUGH, LAYER_WATER, LAYER_COUNT } JsonLayer;

static inline const char *layer_key(JsonLayer layer) {
    static const char *const keys[LAYER_COUNT] = {"walls", "solid", "rough", "water"};
    return keys[layer];
}

// The optional plane that a layer stands for; none for the walls.
static inline Planes layer_plane(JsonLayer layer) {
    static const Planes planes[LAYER_COUNT] = {PLANES_PLAIN, PLANE_SOLID, PLANE_ROUGH, PLANE_WATER};
    return planes[layer];
}

static inline uint64_t *layer_bits(const Maze *maze, JsonLayer layer) {
    uint64_t *const planes[LAYER_COUNT] = {NULL, maze->solid, maze->rough, maze->water};
    return planes[layer];
}
