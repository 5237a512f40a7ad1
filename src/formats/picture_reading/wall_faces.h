// Where the faces of walls line up: the places along each axis at which the ink changes sharply.
#pragma once

#include "formats/picture_reading/ink_image.h"

typedef enum { AXIS_ACROSS, AXIS_DOWN, AXIS_COUNT } Axis;

// For each boundary between pixels, the squared steps in ink summed along it. Squares favour one
// clean edge over much noise.
typedef struct {
    float *entering, *leaving; // the ink; index i is just before pixel i
    int64_t count;
} EdgeProfile;

// Measures the scan's clearing, as if blank paper lay round it. Destroy them even if this fails.
bool edge_profiles_measure(const InkImage *image, EdgeProfile profiles[AXIS_COUNT], Error *error);
void edge_profiles_destroy(EdgeProfile profiles[AXIS_COUNT]);

typedef struct {
    double at;     // in pixels
    bool entering; // ink lies after it, rather than before
    bool two_way;  // or on each side in different places
} WallFace;

typedef struct {
    WallFace *items; // in order; for the caller to free
    size_t count, capacity;
} WallFaces;

// The peaks that reach `least_share` of the highest.
bool wall_faces_find(const EdgeProfile *profile, float least_share, WallFaces *faces, Error *error);
