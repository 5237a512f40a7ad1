// The wall quads of one frame, unpacked into instances measured from the camera's origin.
#pragma once

#include "scene/walls/sight.h"
#include "scene/walls/wall_rise.h"

// The wall's picture is this many units long before it repeats.
enum { WALL_PATTERN_LENGTH = 4 };

// How far from its wall a torch's light gets, and a shadow.
#define TORCH_REACH 2.0f
#define SHADOW_REACH 1.0f

// shaders/face.glsl reads these.
typedef struct {
    Point from, to;
    float pattern;            // how far along the wall's picture `from` is; an ornament's variety
    float from_turn, to_turn; // 1 at an inside corner, -1 at an outside one, 0 where it runs on
    float distance;           // to sort by
    float from_height, to_height;
} FaceInstance;

typedef struct {
    Point outline[4];
    float heights[4];
} TopInstance;

typedef struct {
    FaceInstance *items;
    size_t count, capacity;
} FaceList;

typedef struct {
    FaceList spans; // the faces in view, each as long as it runs straight
    FaceList faces; // the same in lengths of about a unit, which is what is drawn
    TopInstance *tops;
    size_t top_count, top_capacity;
    FaceList casters;            // every face whose shade may show, seen or not
    FaceList torches, landmarks; // the sides of rooms that have one
    bool sighted;                // all of these were picked by a Sight
} DrawList;

typedef struct {
    const Camera *camera;
    const Sight *sight; // NULL from above the walls
    bool keep_hidden;   // leave out only what the fog hides, to check the rest of the culling
    WallRise rise;
} Culling;

// Faces come nearest first, so that hidden pixels are never shaded.
bool draw_list_build(DrawList *list, const ChunkCache *chunks, Culling culling, Error *error);

// Adds the one wall that runs on from `corner`, with `share` of it gone into the floor.
bool draw_list_add_sinking(DrawList *list, Grid grid, const Camera *camera, RoomCorner corner,
                           float share, Error *error);

void draw_list_clear(DrawList *list);
void draw_list_destroy(DrawList *list);
