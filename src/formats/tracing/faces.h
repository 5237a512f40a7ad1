// Where the faces of walls line up: the places along each axis at which the ink changes sharply.
#pragma once

#include "formats/tracing/scan.h"

typedef enum { AXIS_ACROSS, AXIS_DOWN, AXIS_COUNT } Axis;

// For each boundary between pixels, the squared steps in ink summed along it. Squares favour one
// clean edge over much noise.
typedef struct {
    float *entering, *leaving; // the ink; index i is just before pixel i
    int64_t count;
} Profile;

// Measures the scan's clearing, as if blank paper lay round it. Destroy them even if this fails.
bool profiles_measure(const Scan *scan, Profile profiles[AXIS_COUNT], Error *error);
void profiles_destroy(Profile profiles[AXIS_COUNT]);

typedef struct {
    double at;     // in pixels
    bool entering; // ink lies after it, rather than before
    bool two_way;  // or on each side in different places
} Face;

typedef struct {
    Face *items; // in order; for the caller to free
    size_t count, capacity;
} Faces;

// The peaks that reach `least_share` of the highest.
bool faces_find(const Profile *profile, float least_share, Faces *faces, Error *error);
