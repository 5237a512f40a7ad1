// The faces and objects of a Wavefront OBJ file. A drawing's x is X, its y is Z, and Y is up.
#pragma once

#include "base/output.h"
#include "maze/geometry.h"

typedef struct {
    Output *output;
    const char *unnamed; // the object that is begun; naming waits for a face, so none is empty
    uint64_t vertex_count, normal_count;
} ObjFile;

typedef struct {
    Vec2d point;
    double height;
    Vec2d texture;
} ObjVertex;

// Things that lie on the floor are stacked, so that no two upper faces share a plane.
#define OBJ_SLAB_DEPTH 0.125
#define OBJ_MUD_HEIGHT 0.01
#define OBJ_ROUTE_HEIGHT 0.02
#define OBJ_GOAL_HEIGHT 0.03
#define OBJ_START_HEIGHT 0.04

// Returns its number, which OBJ counts from 1.
uint64_t obj_file_add_normal(ObjFile *file, Vec2d level_part, double upward);

// The vertices must run anticlockwise, seen from outside.
void obj_file_add_face(ObjFile *file, const ObjVertex *vertices, size_t count, uint64_t normal);
