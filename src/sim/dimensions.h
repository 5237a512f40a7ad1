// The sizes of things, in units of one cell edge. In 3D the plane's x is X, its y is Z, and Y is
// up.
#pragma once

#define WALL_THICKNESS 0.16f
#define WALL_HEIGHT 0.86f
#define KERB_HEIGHT 0.12f
#define EYE_HEIGHT 0.5f // below the walls' tops, which is what lets sight be worked out in 2D
#define PLAYER_RADIUS 0.2f
#define CLEARANCE (PLAYER_RADIUS + WALL_THICKNESS / 2) // from the middle line of a wall
#define LONGEST_STRIDE (CLEARANCE / 4) // so that a stride cannot reach the far side of a wall
#define CLEAR_OF_WALLS                                                                             \
    (WALL_HEIGHT + PLAYER_RADIUS) // the height at which a camera passes over them

// The distances at which fog is complete, at eye level and from high above. Nothing further is
// drawn. No cell is under a unit across, so they bound a count of cells too.
enum { VIEW_DISTANCE = 36, HIGH_VIEW_DISTANCE = 56 };
