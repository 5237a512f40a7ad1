// Which part of the maze a map shows, how large, and where on the screen.
#pragma once

#include "canvas/box.h"
#include "maze/geometry.h"
#include "maze/source.h"

// A place in the maze, in 1/4096 of a column and of a row from its top left corner. Whole numbers
// are as exact at the far corner of a huge maze as at the near one.
typedef struct {
    int64_t x, y;
} MapPlace;

// What the player has done with the full map.
typedef struct {
    int32_t zoom; // doublings, from the whole maze
    bool panned;  // else it follows the player
    MapPlace centre;
} MapFocus;

// All that decides the full map's view.
typedef struct {
    const Source *source;
    Position player;
    MapFocus focus;
    Box box;     // in pixels, like every box here
    float scale; // pixels a point
} FullMap;

typedef struct {
    Grid grid; // the maze's own
    Box box;
    Detail detail; // whose cells it shows
    MapPlace middle;
    Position centre; // the same, among those cells
    float pixels_a_unit;
    double column_pixels, row_pixels; // for each of the maze's own
} MapView;

MapView map_view_mini(const Source *source, Position player, Box box, float scale);
MapView map_view_full(FullMap map);

// The solved screen's, which has all of `area` in it.
MapView map_view_review(const Source *source, Rect area, Box box, float scale);

// The cells of its detail that it needs, beginning at an even row.
Rect map_view_area(const MapView *view);

// Where a place in the maze is on the screen, be it inside the box or not.
Point map_view_pixel(const MapView *view, Position position);

// False where there is no maze.
bool map_view_cell(const MapView *view, const Source *source, Point pixel, Cell *cell);

// The doublings that bring the longest side down to a few cells.
int32_t map_closest_zoom(const Source *source);

// These give the focus after dragging by some pixels, and after zooming by some doublings about a
// pixel. Zooming about the player, or about no pixel, goes on following them.
MapFocus map_focus_dragged(FullMap map, Point pixels);
MapFocus map_focus_zoomed(FullMap map, int32_t steps, const Point *pixel);
