// The map of a maze on a stored plan, painted in square tiles. A tile is painted again only when
// something in it changes, and moving the map paints only the tiles that come into view.
//
// The tiles lie on an endless sheet of pixels. The picture holds those in view, and wraps round: a
// tile's slot is its column and row on the sheet, modulo the picture's.
#pragma once

#include "scene/maps/map_raster.h"
#include "scene/maps/map_view.h"
#include "scene/overlays/overlay.h"

#define MAP_BACKDROP ((Colour){20, 23, 30, 255})

// The same as in shaders/map.frag.
#define MAP_GROUND ((Colour){41, 46, 56, 255})
#define MAP_UNKNOWN ((Colour){9, 10, 14, 255})
#define MAP_STONE ((Colour){222, 212, 189, 255})
#define MAP_ROUGH ((Colour){95, 71, 37, 255})

typedef struct MapRoom MapRoom;
typedef struct MapSample MapSample;

typedef struct {
    Cell place;        // its column and row on the sheet
    uint64_t revision; // the picture's, when it was last painted; 0 before that
    Colour pixels[MAP_TILE_PIXELS];

    // What it shows: rooms on a map with walls, and else a sample for each pixel.
    MapRoom *rooms;
    size_t room_count, room_capacity;
    MapSample *samples;
} MapTile;

// What a map shows of the game.
typedef struct {
    const Source *walls; // as they stand at present
    const Overlay *overlay;
    const Trail *trail;
    CellIndex highlight; // 0 for none
} MapContent;

typedef struct {
    MapTile *tiles; // slot by slot, in reading order; NULL unless the plan is a stored one
    int32_t columns, rows;
    int32_t magnification; // the screen's pixels along one of the sheet's
    Cell scroll;           // from the sheet's origin to the box's corner, in the screen's pixels
    uint64_t revision;

    // What it was made from, to tell when it is stale.
    MapView view; // its plan is retained
    uint64_t content_hash, lines_hash;
} MapPicture;

static inline float map_picture_pixels_a_unit(const MapPicture *picture) {
    return picture->view.pixels_a_unit / (float)picture->magnification;
}

// The sheet's origin is half a wall from the maze's corner, which keeps the walls of squares crisp.
static inline double map_picture_margin(const MapPicture *picture) {
    return (double)map_view_wall_pixels(&picture->view) / 2 / (double)picture->view.pixels_a_unit;
}

// A tile's top left corner, in the view's units.
static inline Vec2d map_picture_tile_corner(const MapPicture *picture, Cell place) {
    const double side = MAP_TILE_SIDE / (double)map_picture_pixels_a_unit(picture);
    const double margin = map_picture_margin(picture);
    return (Vec2d){(double)place.x * side - margin, (double)place.y * side - margin};
}

// The first tile in view.
static inline Cell map_picture_first_place(const MapPicture *picture) {
    const double side = (double)MAP_TILE_SIDE * picture->magnification;
    return (Cell){(int64_t)floor((double)picture->scroll.x / side),
                  (int64_t)floor((double)picture->scroll.y / side)};
}

static inline MapTile *map_picture_slot(const MapPicture *picture, Cell place) {
    const int64_t column = (place.x % picture->columns + picture->columns) % picture->columns;
    const int64_t row = (place.y % picture->rows + picture->rows) % picture->rows;
    return &picture->tiles[row * picture->columns + column];
}
