// The far images that a camera needs: a few levels, each centred on the ground below it. They are
// painted on workers, and an old one serves until its successor is ready.
#pragma once

#include "base/pool.h"
#include "scene/horizon/far_image.h"

// Level L is kept in slot L % FAR_SLOTS. It serves up to FAR_RADIUS texels from the camera.
enum { FAR_SLOTS = 9, FAR_RADIUS = FAR_SIDE / 2 - 128 };

typedef struct {
    Task task;
    Source *source;
    FarFrame frame;
    bool painted;
    Error error;
    uint64_t serial; // differs from that of every other image
    FarTexel texels[FAR_SIDE * FAR_SIDE];
} FarImage;

typedef struct {
    FarImage *shown[FAR_SLOTS];
    FarImage *coming[FAR_SLOTS]; // with a worker
    uint64_t serial;             // of the latest

    // The levels that can be drawn, of which there are none if `finest` is the greater. A fraction
    // fades a new level in.
    float finest;
    int32_t coarsest;
} FarLevels;

typedef struct {
    Source *source;
    FarPlace eye;
    int32_t finest, coarsest; // if those are too many, the finest are left out
    int32_t storey;
    bool has_route;
    Cell route_from;
    bool wait;    // until every level is painted
    Point shadow; // as in a FarFrame
} FarRequest;

// Call it in each frame. It starts the images that are stale, and takes in those that are done.
bool far_levels_stream(FarLevels *levels, Pool *pool, FarRequest request, Error *error);

// Drops the images of any maze but `source`, which may be NULL.
void far_levels_keep(FarLevels *levels, const Source *source);
