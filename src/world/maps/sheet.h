// The state of a rectangle of cells, laid out as two textures. The floor and the maps are drawn
// from these by shaders, so an overlay costs no geometry.
#pragma once

#include "world/game.h"
#include "world/maps/footprints.h"
#include "world/palette.h"

// shaders/sheet.glsl reads these.
enum { SHAPE_FILLED = 1 << 6, SHAPE_OUTSIDE = 1 << 7, SHAPE_ROUGH = 1 << 6, SHAPE_WATER = 1 << 7 };

typedef struct {
    uint8_t walls; // a DirectionSet, SHAPE_FILLED and SHAPE_OUTSIDE
    uint8_t posts; // a DirectionSet, SHAPE_ROUGH and SHAPE_WATER
    uint8_t guide; // signs, as in maze/observer.h; 0 for none
    uint8_t found;
} Shape;

typedef struct {
    Rect area; // its first row is an even one
    Detail detail;
    uint64_t guide_moves; // how far to follow the way to the goal; 0 for all of it
    bool reviews_run;     // then it has the trail and the best way from where that began, and no
                          // animation
} SheetPlan;

struct Sheet {
    SheetPlan plan;
    Shape *shapes;
    Colour *tints;
    uint64_t revision; // changes with those two

    Footprint *footprints; // up to date only while one of the next two is set
    bool shows_trail, hides_unexplored;
    uint64_t footprints_revision;

    // What it was made from, to tell when it is stale.
    Source *source;
    uint64_t source_revision;
    bool guided;
    Cell guided_from;
    uint64_t animation_revision;
    int64_t found_moves; // how much of a solver's route is drawn, and where that ends
    Cell found_end;
    uint64_t path_revision; // 0 while the footprints are stale
};

// The texel for a cell of the sheet's detail, or -1.
static inline int64_t sheet_texel(const Sheet *sheet, Cell cell) {
    const Rect area = sheet->plan.area;
    return rect_contains(area, cell) ? (cell.y - area.y) * area.width + cell.x - area.x : -1;
}

// The same, for one of the maze's own.
static inline int64_t sheet_texel_of(const Sheet *sheet, Cell cell) {
    const int32_t level = sheet->plan.detail.level;
    return sheet_texel(sheet, (Cell){cell.x >> level, cell.y >> level});
}

bool sheet_update(Sheet *sheet, const Game *game, SheetPlan plan, Error *error);
void sheet_destroy(Sheet *sheet);
