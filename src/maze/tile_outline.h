// The smooth outline of the walls of a maze with no grid, whose cells are small tiles of a picture.
// Between each tile of wall and its open neighbour the outline has one vertex, which slides along
// the line between their centres to follow the vertices on either side. So it shows no steps, yet
// never closes a way or opens one.
#pragma once

#include "maze/maze.h"

// A vertex depends on the tiles that are up to OUTLINE_MARGIN away.
enum { WALL_TILES_SIDE = 72, OUTLINE_MARGIN = 8 };

// Which of a rectangle of tiles are wall.
typedef struct {
    Rect area;
    bool walls[WALL_TILES_SIDE][WALL_TILES_SIDE];
} WallTiles;

// Every solid tile is wall, and so is all that lies outside the maze.
void wall_tiles_read(WallTiles *tiles, const Maze *maze, Rect area);

// Clears the wall that is much further than `thickness` from any floor, which leaves a rim round
// the maze. That is right except within `thickness` + THINNING_MARGIN of the area's edges.
enum { THINNING_MARGIN = 4 };
void wall_tiles_thin(WallTiles *tiles, int64_t thickness);

static inline bool wall_tiles_have(const WallTiles *tiles, Cell tile) {
    assert(rect_contains(tiles->area, tile));
    return tiles->walls[tile.y - tiles->area.y][tile.x - tiles->area.x];
}

// The wall within the square that joins the centres of four tiles: a polygon, listed clockwise.
// Points are in tiles, from the maze's top left corner.
typedef struct {
    size_t count; // 0 if there is none
    Vec2d points[6];
    bool faces[6];     // whether the side from that point to the next is on the outline
    Vec2d headings[6]; // roughly which way the outline runs there, with the open side on its right
} WallPiece;

// `tile` is the top left one of the four.
WallPiece wall_tiles_piece(const WallTiles *tiles, Cell tile);
