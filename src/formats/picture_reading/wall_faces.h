// Finds where the faces of walls line up: the positions along each axis at which the amount of ink
// changes sharply.
#pragma once

#include "formats/picture_reading/ink_image.h"

typedef enum { AXIS_ACROSS, AXIS_DOWN, AXIS_COUNT } Axis;

// The strength of the edges at each position along one axis: the squared changes in ink, summed
// across the picture. Squaring favours one clean edge over much noise.
typedef struct {
    float *entering, *leaving; // going into ink, and out of it; index i is just before pixel i
    int64_t count;
} EdgeProfile;

// Measures the image's `padded` area, as if blank paper lay round it. Destroy the profiles even if
// this fails.
bool edge_profiles_measure(const InkImage *image, EdgeProfile profiles[AXIS_COUNT], Error *error);
void edge_profiles_destroy(EdgeProfile profiles[AXIS_COUNT]);

typedef struct {
    double at;     // in pixels
    bool entering; // ink lies after it, rather than before
    bool two_way;  // ink lies before it in some places, and after it in others
} WallFace;

typedef struct {
    WallFace *items; // in order; for the caller to free
    size_t count, capacity;
} WallFaces;

// Finds a face at each peak of the profile that reaches `least_share` of the highest peak.
bool wall_faces_find(const EdgeProfile *profile, float least_share, WallFaces *faces, Error *error);
