#include "world/map_view.h"

#define MINIMAP_SIDE 184.0f
#define MINIMAP_PIXELS_A_CELL 13.0f
#define MARGIN 16.0f
#define FULL_MAP_MARGIN 52.0f
#define PANELS_HEIGHT 164.0f
#define LEAST_PIXELS_A_CELL 2.0 // one of floor and one of wall

// A place in the whole plane, from the centre of cell 0,0. Doubles hold 2^48 to a thirtieth of a
// cell, which is close enough to draw a map by.
typedef struct {
    double x, y;
} Place;

static Place place_of(Grid grid, Position position) {
    const Cell row_start = {position.cell.x, position.cell.y & -2};
    const Point rest = geometry_point(grid, row_start, position);
    return (Place){(double)row_start.x * (double)geometries[grid].pitch.x + (double)rest.x,
                   (double)row_start.y * (double)geometries[grid].pitch.y + (double)rest.y};
}

// Block 0,0 shares its top left corner with cell 0,0, not its centre.
static Position block_position(Grid grid, Place place, int32_t level) {
    const Point pitch = geometries[grid].pitch;
    const double column = ldexp(place.x / (double)pitch.x + 0.5, -level) - 0.5;
    const double row = ldexp(place.y / (double)pitch.y + 0.5, -level) - 0.5;
    const Cell block = {llrint(column), llrint(row) & -2};
    return (Position){
        block,
        {(float)(column - (double)block.x) * pitch.x, (float)(row - (double)block.y) * pitch.y}};
}

// The maze's outline lies within this of its middle.
static Place half_extent(const Source *source) {
    const Geometry *geometry = &geometries[source->grid];
    return (Place){((double)source->bounds.width * (double)geometry->pitch.x +
                    (double)geometry->odd_row_shift) /
                           2 +
                       0.6,
                   ((double)source->bounds.height * (double)geometry->pitch.y +
                    (double)geometry->odd_row_shift) /
                           2 +
                       0.6};
}

// Follows the player, but stops at the maze's edges rather than show the void beyond.
static double follow(double player, double middle, double half_maze, double half_view) {
    const double slack = fmax(half_maze - half_view, 0);
    return fmin(fmax(player, middle - slack), middle + slack);
}

static MapView frame(const Source *source, Position player, Box box, double pixels_a_unit,
                     int32_t level) {
    const Geometry *geometry = &geometries[source->grid];
    const Place at = place_of(source->grid, player);
    const Place half = half_extent(source);
    const Place middle = {((double)(source->bounds.width - 1) * (double)geometry->pitch.x +
                           (double)geometry->odd_row_shift) /
                              2,
                          (double)(source->bounds.height - 1) * (double)geometry->pitch.y / 2};
    const Place centre = {follow(at.x, middle.x, half.x, (double)box.width / 2 / pixels_a_unit),
                          follow(at.y, middle.y, half.y, (double)box.height / 2 / pixels_a_unit)};
    return (MapView){source->grid, box, level, block_position(source->grid, centre, level),
                     (float)ldexp(pixels_a_unit, level)};
}

// Square cells of a whole number of pixels keep their walls even.
static double snapped(Grid grid, double pixels_a_unit) {
    return grid == GRID_SQUARE && pixels_a_unit >= LEAST_PIXELS_A_CELL ? floor(pixels_a_unit)
                                                                       : pixels_a_unit;
}

static double scale_to_fit(const Source *source, Box box) {
    const Place half = half_extent(source);
    return fmin((double)box.width / 2 / half.x, (double)box.height / 2 / half.y);
}

MapView map_view_mini(const Source *source, Position player, Screen screen) {
    const float side = roundf(MINIMAP_SIDE * screen.scale);
    const float margin = roundf(MARGIN * screen.scale);
    const Box box = {(float)screen.width - side - margin, margin, side, side};
    const double usual =
        (double)(MINIMAP_PIXELS_A_CELL * screen.scale / geometries[source->grid].pitch.x);
    // A maze that nearly fits is shown whole.
    const double whole = scale_to_fit(source, box);
    return frame(source, player, box,
                 snapped(source->grid, whole > usual * 0.65 ? fmin(whole, 2 * usual) : usual), 0);
}

MapView map_view_full(const Source *source, Position player, int32_t zoom, bool over_panels,
                      Screen screen) {
    const float margin = roundf(FULL_MAP_MARGIN * screen.scale);
    const float below = roundf((over_panels ? PANELS_HEIGHT : FULL_MAP_MARGIN / 2) * screen.scale);
    const Box box = {roundf(margin / 2), margin, fmaxf((float)screen.width - margin, 1),
                     fmaxf((float)screen.height - margin - below, 1)};
    const double whole = fmin(scale_to_fit(source, box), 80 * (double)screen.scale);
    const double pixels_a_unit = snapped(source->grid, ldexp(whole, zoom));
    const double shortfall = LEAST_PIXELS_A_CELL * fmax((double)screen.scale, 1) / pixels_a_unit;
    return frame(source, player, box, pixels_a_unit,
                 shortfall > 1 ? (int32_t)ceil(log2(shortfall)) : 0);
}

Rect map_view_area(const MapView *view) {
    const Point pitch = geometries[view->grid].pitch;
    const int64_t across = (int64_t)(view->box.width / 2 / view->pixels_a_unit / pitch.x) + 3;
    const int64_t down = ((int64_t)(view->box.height / 2 / view->pixels_a_unit / pitch.y) + 5) & -2;
    return (Rect){view->centre.cell.x - across, view->centre.cell.y - down, 2 * across + 1,
                  2 * down + 1};
}

Point map_view_pixel(const MapView *view, Position position) {
    const Position block = block_position(view->grid, place_of(view->grid, position), view->level);
    const Point from_centre =
        point_sub(geometry_point(view->grid, view->centre.cell, block), view->centre.offset);
    const Point middle = {view->box.x + view->box.width / 2, view->box.y + view->box.height / 2};
    return point_along(middle, from_centre, view->pixels_a_unit);
}
