// Where a maze lies in the picture that it was read from. Pixels are those of the upright picture.
// Both kinds of position are continuous: cell or pixel x,y is the square from x,y to x+1,y+1.
#pragma once

#include "maze/homography.h"
#include "maze/maze.h"

typedef struct {
    int64_t width, height; // of the picture; 0 if the maze came from none
    Homography to_pixels;  // from positions among the cells

    // No grid fits the drawing, so the cells are small square tiles of its floor and its walls.
    // Everything outside its outline is solid.
    bool gridless;
    float narrowest_corridor, usual_corridor; // if gridless: their widths, in tiles
} PictureOrigin;

static inline bool picture_origin_exists(const PictureOrigin *origin) {
    return origin->width > 0;
}

static inline Vec2d picture_origin_to_pixels(const PictureOrigin *origin, Vec2d among_cells) {
    return homography_apply(&origin->to_pixels, among_cells);
}

// The pixel at the middle of a cell.
Cell picture_origin_pixel_of(const PictureOrigin *origin, Cell cell);

// The cell of floor that is nearest to a pixel. False if the maze is all solid.
bool picture_origin_nearest_floor(const PictureOrigin *origin, const Maze *maze, Cell pixel,
                                  Cell *floor);

// Moves `cell` to the nearest floor, if there is some within a corridor's width of it.
bool picture_origin_floor_near(const PictureOrigin *origin, const Maze *maze, Cell *cell);
