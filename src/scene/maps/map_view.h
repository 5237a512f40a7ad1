// Which part of the maze a map shows, how large, and where on the screen.
#pragma once

#include "canvas/box.h"
#include "maze/geometry.h"
#include "maze/source.h"
#include "sim/trail.h"

#define MAP_BRIDGE_WIDTH 0.52f // of its cell's, so that the passage below shows on each side

// A place in the maze, in 1/4096 of a column and of a row from its top left corner. Whole numbers
// are as exact at the far corner of a huge maze as at the near one. On a stored plan, a column and
// a row are each one unit.
typedef struct {
    int64_t x, y;
} MapPlace;

// What the player has done with the full map.
typedef struct {
    int32_t zoom; // doublings, from the whole maze
    bool panned;  // else it follows the player
    MapPlace centre;
    bool paged; // else it shows the player's storey
    int32_t storey;
} MapFocus;

// All that decides the full map's view.
typedef struct {
    const Source *source;
    Position player;
    MapFocus focus;
    Box box;     // in pixels, like every box here
    float scale; // pixels a point
} FullMap;

// The storeys that a map shows, side by side in rows. A maze without storeys has one.
typedef struct {
    int32_t first, count, columns;
} MapStoreys;

typedef struct {
    const FloorPlan *plan;
    MapStoreys storeys;
    Box box;
    Detail detail; // whose cells it shows
    MapPlace middle;
    Position centre; // the same, among those cells
    float pixels_a_unit;
    double column_pixels, row_pixels; // for each of the maze's own
} MapView;

MapView map_view_mini(const Source *source, Position player, Box box, float scale);
MapView map_view_full(FullMap map);

// The solved screen's, which shows a small maze whole, and a large one as far as the trail goes.
MapView map_view_review(const Source *source, const Trail *trail, Box box, float scale);

// The cells of its detail that a lattice's map needs, beginning at an even row.
Rect map_view_area(const MapView *view);

// 0 when it is too far out to show walls.
float map_view_wall_pixels(const MapView *view);

static inline bool map_view_shows_storey(const MapView *view, int32_t storey) {
    return storey >= view->storeys.first && storey < view->storeys.first + view->storeys.count;
}

// These four are for a stored plan. Their points are the plan's own coordinates, moved by the
// corner of the storey that they are on.
Vec2d map_view_storey_corner(const MapView *view, int32_t storey);
Vec2d map_view_point(const MapView *view, Position position);
Vec2d map_view_middle(const MapView *view);
int32_t map_view_storey_at(const MapView *view, Vec2d point);

// Where a place in the maze is on the screen, be it inside the box or not.
Point map_view_pixel(const MapView *view, Position position);

// The reverse, even where there is no maze. Over a bridge's deck, it is on the bridge.
Position map_view_position(const MapView *view, const Source *source, Point pixel);

// A map must show the walls for them to be drawn, unless they are tiles that are painted over.
static inline bool map_view_suits_drawing(const MapView *view, const Source *source) {
    return view->detail.has_walls || plan_is_gridless(source->plan);
}

// False where there is no maze. A stairwell stands for its stair.
bool map_view_cell(const MapView *view, const Source *source, Point pixel, Cell *cell);

// The storey that the full map shows.
int32_t map_storey(FullMap map);

// The doublings that bring the longest side down to a few cells.
int32_t map_closest_zoom(const Source *source);

// These give the focus after dragging by some pixels, and after zooming by some doublings about a
// pixel. Zooming about the player, or about no pixel, goes on following them.
MapFocus map_focus_dragged(FullMap map, Point pixels);
MapFocus map_focus_zoomed(FullMap map, int32_t steps, const Point *pixel);

// The focus after going up or down by some storeys. Back on the player's, it follows them again.
MapFocus map_focus_paged(FullMap map, int32_t storeys);
