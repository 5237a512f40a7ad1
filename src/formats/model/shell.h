// Makes a watertight solid from its upright faces and its slopes. Every level surface follows from
// those: at each height, the edges that have only one face so far form closed outlines, which are
// filled. So floors, ceilings, treads and the tops of walls always meet the walls exactly.
#pragma once

#include "base/error.h"
#include "base/progress.h"
#include "formats/model/polyhedron.h"

// An upright edge of a face, from `base` to `top`. Those may be the same.
typedef struct {
    int32_t x, y, base, top;
} FaceEnd;

// Seen from in front, its first end is on the left. Faces that share a level edge must share all of
// it, but any may touch part of another's upright edge.
typedef struct {
    FaceEnd ends[2];
    float along; // as in a MeshFace
    FacetKind kind;
} ShellFace;

// Flat and convex. Its corners run anticlockwise, and each is a corner of a face that is not level.
typedef struct {
    Vertex corners[4];
    FacetKind kind;
} ShellSlope;

typedef struct {
    LIST_OF(ShellFace) faces;
    LIST_OF(ShellSlope) slopes;
    bool out_of_memory;
} Shell;

void shell_add_face(Shell *shell, ShellFace face);
void shell_add_slope(Shell *shell, ShellSlope slope);
void shell_destroy(Shell *shell);

// Uses up the shell. Faces that carry straight on become one, and level facets are FACET_FLOOR.
// Destroy `solid` whether or not this succeeds.
bool shell_close(Shell *shell, Polyhedron *solid, Progress progress, Error *error);
