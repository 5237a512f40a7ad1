// The quads that rooms are made of, and where they go. maze/mesh.h makes them, for the renderer's
// chunks and for models.
//
// Heights are measured from the floor of the room's storey, which is plan_storey() * LEVEL_HEIGHT
// above the ground. A bridge belongs to the ground's storey.
#pragma once

#include "maze/corner.h"

#define PARAPET_HEIGHT 0.28f // above a bridge's deck

enum { STAIR_STEPS = 10 }; // even, so that the widest part of a hex is the edge of a step

// An upright quad. Seen from in front, `from` is on the left.
typedef struct {
    Point from, to;
    float base, from_top, to_top;
    float from_turn, to_turn; // radians: positive at an inside corner, negative at an outside one
    float bend;               // radians that the arc turns, of which it is a piece
    double along;             // where `from` is, on a scale that runs on from wall to wall
    Direction side;           // of the room, if it is the middle piece of a wall; else NO_DIRECTION
    bool is_outer;            // it faces out of the maze
    bool leaves_room;         // an end of it lies in a neighbouring room
    bool is_sill;             // no wall stands on it: it is the edge of the floor, as at a door
} MeshFace;

typedef enum { MESH_FLOOR, MESH_RISER, MESH_CEILING, MESH_WALL_TOP } MeshSurface;

// Any other quad. Its outline runs clockwise seen from in front, and a triangle repeats a corner.
typedef struct {
    MeshSurface surface;
    Point outline[4];
    float heights[4];
} MeshQuad;

typedef struct {
    const Maze *maze;
    Vec2d origin; // whole numbers. Quads that meet then share their corners exactly, for any origin
    float wall_thickness, wall_height;
    void (*add_face)(void *context, const MeshFace *face);
    void (*add_quad)(void *context, const MeshQuad *quad); // NULL if only walls' faces are wanted
    void *context;

    // The rest is for models, whose faces must never cross, however thick the walls are.
    bool has_posts;       // squares or hexes: walls meet at posts, rather than in mitres
    bool has_blocks;      // a lattice's solid cells are wall, rather than outside the maze
    const uint8_t *doors; // for each index, the DirectionSet of its gaps in the outer wall; or NULL
} Mesher;

// Whether a room has anything to show: it is a cell that is not solid, or the stairwell of one.
static inline bool mesh_has_room(const Maze *maze, Cell cell) {
    const FloorPlan *plan = maze->plan;
    if (plan_room_kind(plan, cell) == ROOM_STAIRWELL) {
        cell = plan_on_level(plan, cell, plan_level(plan, cell) - 1);
    }
    return rect_contains(maze->area, cell) && !maze_is_solid(maze, maze_index(maze, cell));
}
