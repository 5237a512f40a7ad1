// The wall quads of one frame, unpacked into instances measured from the camera's origin.
#pragma once

#include "world/sight.h"

// The wall's picture is this many units long before it repeats.
enum { WALL_PATTERN_LENGTH = 4 };

typedef struct {
    Point from, to;
    float pattern_start;      // how far along the wall's picture `from` is
    float from_nook, to_nook; // 1 where that end is an inside corner
    float distance;           // to sort by
    float sunk;               // how far into the floor
} FaceInstance;

typedef struct {
    Point outline[4];
    float sunk;
} TopInstance;

typedef struct {
    FaceInstance *faces; // nearest first, so that hidden pixels are never shaded
    size_t face_count, face_capacity;
    TopInstance *tops;
    size_t top_count, top_capacity;
} DrawList;

typedef struct {
    const Camera *camera;
    const Sight *sight; // NULL from above the walls
    bool keep_hidden;   // leave out only what the fog hides, to check the rest of the culling
} Culling;

bool draw_list_build(DrawList *list, const ChunkCache *chunks, Culling culling, Error *error);

// Adds the one wall that runs on from `corner`, with `share` of it gone into the floor.
bool draw_list_add_sinking(DrawList *list, Grid grid, const Camera *camera, RoomCorner corner,
                           float share, Error *error);

void draw_list_destroy(DrawList *list);
