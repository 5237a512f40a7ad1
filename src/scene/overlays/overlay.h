// The state of a rectangle of cells, laid out as three textures. Shaders draw the floor's markings
// and the maps from these, so routes, searches and the trail cost no geometry.
//
// The cells of a stored plan make no rectangle. Its overlay has no texels and covers the whole
// maze, and overlay_room_marks() reads it a cell at a time.
#pragma once

#include "canvas/colour.h"
#include "maze/observer.h"
#include "maze/source.h"

// shaders/overlay.glsl reads the texels and their flags.
enum { CELL_FILLED = 1 << 6, CELL_OUTSIDE = 1 << 7, CELL_ROUGH = 1 << 6, CELL_WATER = 1 << 7 };

typedef struct {
    uint8_t walls; // a DirectionSet, CELL_FILLED and CELL_OUTSIDE
    uint8_t posts; // a DirectionSet, CELL_ROUGH and CELL_WATER
    uint8_t route; // the way to the goal, as a sign of maze/observer.h; 0 for none
    uint8_t found; // likewise, what a solver has drawn
} ShapeTexel;

enum { FURTHEST_SEEN = 12 }; // cells along a corridor that count as explored from one end

enum { TRAIL_DOT = 1 << 6 }; // stands for the edges crossed, on a map too coarse to show them

typedef struct {
    uint8_t crossed;      // a DirectionSet, or TRAIL_DOT
    uint8_t walls, posts; // which of the shape's the player has seen; but see `shows_known_walls`
    uint8_t explored;
} TrailTexel;

typedef struct {
    Rect area; // its first row is an even one
    Detail detail;
    uint64_t route_moves; // how far to follow the way to the goal; 0 for all of it
    bool reviews_run;     // then it has the trail and the best route, and no animation
    size_t lane;          // of a race
} OverlayExtent;

// A line through the cells of a stored plan.
typedef struct {
    uint8_t *signs; // by index; NULL while there is no line
    CellIndex first;
} RoomLine;

// Follows a line through one cell. Past its end, the index is 0.
static inline CellIndex room_line_next(RoomLine line, const Maze *maze, CellIndex index) {
    const uint8_t sign = line.signs[index];
    return sign && sign_onward(sign) != NO_DIRECTION ? maze_next(maze, index, sign_onward(sign))
                                                     : 0;
}

// What stands in for the texels, on a stored plan.
typedef struct {
    RoomLine route, found;
    const struct Animation *animation; // its marks are read where they are; may be NULL
    CellIndex current;                 // where the algorithm stands, or 0
    uint8_t *trail;                    // by index: the sides crossed, and whether it was seen
    size_t trail_count;                // how much of the trail that is
    uint64_t trail_hash;
} RoomOverlay;

typedef struct {
    OverlayExtent extent;
    RoomOverlay rooms;
    ShapeTexel *shapes;
    Colour *tints;
    bool has_marks;          // a route or an animation, so that shaders must look for them
    uint64_t revision;       // changes with the shapes and tints
    uint64_t route_revision; // changes with a stored plan's two routes

    TrailTexel *trail; // up to date only while one of the next three is set
    bool shows_trail, hides_unexplored;
    // Its `walls` are then those that a mouse has marked, and its `posts` those of them that are
    // mistaken.
    bool shows_known_walls;
    uint64_t trail_revision;

    // What it was made from, to tell when it is stale.
    Source *source;
    uint64_t source_revision;
    bool has_route;
    Source *routes; // whose goal the route leads to, which may be a key
    Cell route_from;
    uint64_t animation_revision;
    uint64_t playback_number, markings_revision; // the first is 0 for none
    int64_t found_moves; // how much of a solver's route is drawn, and where that ends
    Portal found_end;
    uint64_t trail_hash; // 0 while the trail's texels are stale
} Overlay;

// The texel for a cell of the overlay's level of detail, or -1.
static inline int64_t overlay_texel(const Overlay *overlay, Cell cell) {
    const Rect area = overlay->extent.area;
    return rect_contains(area, cell) ? (cell.y - area.y) * area.width + cell.x - area.x : -1;
}

// The same, for one of the maze's own cells.
static inline int64_t overlay_texel_of(const Overlay *overlay, Cell cell) {
    const int32_t lod = overlay->extent.detail.lod;
    return overlay_texel(overlay, (Cell){cell.x >> lod, cell.y >> lod});
}

// The maze's own cells that it covers.
static inline Rect overlay_cells(const Overlay *overlay) {
    const Rect area = overlay->extent.area;
    const int64_t side = INT64_C(1) << overlay->extent.detail.lod;
    return (Rect){area.x * side, area.y * side, area.width * side, area.height * side};
}

// All that is marked on one cell of a stored plan.
typedef struct {
    Colour tint;
    uint8_t route, found; // as in a ShapeTexel
    TrailTexel trail;
} RoomMarks;

// Only for a stored plan. Any cell of any level will do.
RoomMarks overlay_room_marks(const Overlay *overlay, Cell cell);
RoomMarks overlay_index_marks(const Overlay *overlay, CellIndex index);
