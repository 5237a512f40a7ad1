#include "scene/maps/map_view.h"

#include <assert.h>

#define MINIMAP_PIXELS_A_CELL 13.0f
#define LEAST_PIXELS_A_CELL 2.0 // one of floor and one of wall
#define RIM 0.6                 // cells of room for the outer walls, and for the points of hexes
#define PLAYER_GRIP 24.0f       // points within which the pointer counts as on the player

enum { PLACE_SHIFT = 12, PLACE_UNIT = 1 << PLACE_SHIFT };

static int64_t place_parts(double cells) {
    return llrint(cells * PLACE_UNIT);
}

static MapPlace place_of(Grid grid, Position position) {
    const Point pitch = geometries[grid].pitch;
    const Cell row_start = {position.cell.x, position.cell.y & -2};
    const Point rest = geometry_point(grid, row_start, position);
    return (MapPlace){row_start.x * PLACE_UNIT + place_parts((double)(rest.x / pitch.x) + 0.5),
                      row_start.y * PLACE_UNIT + place_parts((double)(rest.y / pitch.y) + 0.5)};
}

// Cell 0,0 of a detail shares its top left corner with the maze's own, not its centre.
static Position position_in(Detail detail, MapPlace place) {
    const Point pitch = geometries[detail.grid].pitch;
    const int32_t shift = PLACE_SHIFT + detail.level;
    const int64_t side = INT64_C(1) << shift;
    const Cell cell = {place.x >> shift, place.y >> shift & -2};
    return (Position){cell,
                      {(float)(ldexp((double)(place.x - cell.x * side), -shift) - 0.5) * pitch.x,
                       (float)(ldexp((double)(place.y - cell.y * side), -shift) - 0.5) * pitch.y}};
}

// From the top left corner to the bottom right one, of the maze as a detail shows it.
static MapPlace extent_of(Detail detail) {
    const int32_t shift = PLACE_SHIFT + detail.level;
    return (MapPlace){(detail.bounds.width << shift) +
                          (detail.grid == GRID_HEX ? PLACE_UNIT / 2 : 0),
                      detail.bounds.height << shift};
}

// Limits the middle of a map along one axis, so that it stops at the maze's edges.
static int64_t kept_within(int64_t wanted, int64_t extent, double half_view_cells) {
    if (half_view_cells * PLACE_UNIT >= (double)extent / 2) {
        return extent / 2;
    }
    return clamp_i64(wanted, place_parts(half_view_cells), extent - place_parts(half_view_cells));
}

// Square cells of a whole number of pixels keep their walls even.
static double snapped(Grid grid, double pixels_a_unit) {
    return grid == GRID_SQUARE && pixels_a_unit >= LEAST_PIXELS_A_CELL ? floor(pixels_a_unit)
                                                                       : pixels_a_unit;
}

// `pixels_a_unit` is for the maze's own cells.
static MapView frame(const Source *source, MapPlace wanted, Box box, double pixels_a_unit,
                     Detail detail) {
    const Point own = geometries[source_grid(source)].pitch;
    const Point shown = geometries[detail.grid].pitch;
    // Square regions of a hex maze are as tall as its rows, and so a little narrower.
    const double scale =
        snapped(detail.grid, ldexp(pixels_a_unit * (double)(own.y / shown.y), detail.level));
    MapView view = {source_grid(source),
                    box,
                    detail,
                    .pixels_a_unit = (float)scale,
                    .column_pixels = ldexp(scale * (double)shown.x, -detail.level),
                    .row_pixels = ldexp(scale * (double)shown.y, -detail.level)};
    const Detail outline = detail.has_walls ? detail : source_detail(source, 0);
    const MapPlace extent = extent_of(outline);
    const double rim = ldexp(RIM, outline.level);
    view.middle = (MapPlace){
        kept_within(wanted.x, extent.x, (double)box.width / 2 / view.column_pixels - rim),
        kept_within(wanted.y, extent.y, (double)box.height / 2 / view.row_pixels - rim)};
    view.centre = position_in(detail, view.middle);
    return view;
}

static double scale_to_fit(const Source *source, Box box) {
    const Point pitch = geometries[source_grid(source)].pitch;
    const MapPlace extent = extent_of(source_detail(source, 0));
    return fmin((double)(box.width / pitch.x) / ((double)extent.x / PLACE_UNIT + 2 * RIM),
                (double)(box.height / pitch.y) / ((double)extent.y / PLACE_UNIT + 2 * RIM));
}

MapView map_view_mini(const Source *source, Position player, Box box, float scale) {
    const double usual =
        (double)(MINIMAP_PIXELS_A_CELL * scale / geometries[source_grid(source)].pitch.x);
    // A maze that nearly fits is shown whole.
    const double whole = scale_to_fit(source, box);
    return frame(source, place_of(source_grid(source), player), box,
                 whole > usual * 0.65 ? fmin(whole, 2 * usual) : usual, source_detail(source, 0));
}

static Detail detail_for(const Source *source, double pixels_a_unit, float scale) {
    const double shortfall = LEAST_PIXELS_A_CELL * fmax((double)scale, 1) / pixels_a_unit;
    return source_detail(source,
                         shortfall > 1 ? (int32_t)fmin(ceil(log2(shortfall)), MAX_SIDE_SHIFT) : 0);
}

MapView map_view_review(const Source *source, Rect area, Box box, float scale) {
    const Point pitch = geometries[source_grid(source)].pitch;
    const double fitting = fmin((double)(box.width / pitch.x) / ((double)area.width + 3 * RIM),
                                (double)(box.height / pitch.y) / ((double)area.height + 2 * RIM));
    const double pixels_a_unit = fmin(fitting, 40 * (double)scale);
    const MapPlace middle = {area.x * PLACE_UNIT + area.width * PLACE_UNIT / 2,
                             area.y * PLACE_UNIT + area.height * PLACE_UNIT / 2};
    return frame(source, middle, box, pixels_a_unit, detail_for(source, pixels_a_unit, scale));
}

MapView map_view_full(FullMap map) {
    assert(!box_is_empty(map.box));
    const Source *source = map.source;
    const Box box = map.box;
    const float scale = map.scale;
    // A tiled maze is shown as regions, whose outer walls need more room than scale_to_fit()
    // allows.
    const double whole =
        fmin(scale_to_fit(source, box) * (source_is_tiled(source) ? 0.97 : 1), 80 * (double)scale);
    const double pixels_a_unit = ldexp(whole, map.focus.zoom);
    return frame(source,
                 map.focus.panned ? map.focus.centre : place_of(source_grid(source), map.player),
                 box, pixels_a_unit, detail_for(source, pixels_a_unit, scale));
}

Rect map_view_area(const MapView *view) {
    const Point pitch = geometries[view->detail.grid].pitch;
    const double scale = fmax((double)view->pixels_a_unit, 1);
    const int64_t across = (int64_t)((double)(view->box.width / 2 / pitch.x) / scale) + 3;
    const int64_t down = ((int64_t)((double)(view->box.height / 2 / pitch.y) / scale) + 5) & -2;
    return (Rect){view->centre.cell.x - across, view->centre.cell.y - down, 2 * across + 1,
                  2 * down + 1};
}

Point map_view_pixel(const MapView *view, Position position) {
    MapPlace place = place_of(view->grid, position);
    // The last region of each row and column has the remainder in it too.
    if (view->detail.level > 0 && view->detail.has_walls) {
        const MapPlace extent = extent_of(view->detail);
        const int64_t half = INT64_C(1) << (PLACE_SHIFT + view->detail.level - 1);
        place = (MapPlace){clamp_i64(place.x, half, extent.x - half),
                           clamp_i64(place.y, half, extent.y - half)};
    }
    const Point from_middle = {
        (float)((double)(place.x - view->middle.x) / PLACE_UNIT * view->column_pixels),
        (float)((double)(place.y - view->middle.y) / PLACE_UNIT * view->row_pixels)};
    return point_add(box_middle(view->box), from_middle);
}

static int64_t moved_by(int64_t from, float pixels, double pixels_a_cell) {
    const double furthest = (double)MAX_SIDE;
    return from + place_parts(fmin(fmax((double)pixels / pixels_a_cell, -furthest), furthest));
}

static MapPlace shifted(const MapView *view, MapPlace from, Point pixels) {
    return (MapPlace){moved_by(from.x, pixels.x, view->column_pixels),
                      moved_by(from.y, pixels.y, view->row_pixels)};
}

bool map_view_cell(const MapView *view, const Source *source, Point pixel, Cell *cell) {
    const MapPlace place = shifted(view, view->middle, point_sub(pixel, box_middle(view->box)));
    *cell = geometry_locate(source_grid(source), position_in(source_detail(source, 0), place)).cell;
    return box_contains(view->box, pixel) && rect_contains(source->bounds, *cell);
}

MapFocus map_focus_dragged(FullMap map, Point pixels) {
    const MapView view = map_view_full(map);
    return (MapFocus){map.focus.zoom, true, shifted(&view, view.middle, point_scale(pixels, -1))};
}

int32_t map_closest_zoom(const Source *source) {
    return (int32_t)max_i64(ilogb((double)max_i64(source->bounds.width, source->bounds.height)) - 3,
                            0);
}

MapFocus map_focus_zoomed(FullMap map, int32_t steps, const Point *pixel) {
    const MapView before = map_view_full(map);
    MapFocus *focus = &map.focus;
    const int32_t zoom =
        (int32_t)clamp_i64((int64_t)focus->zoom + steps, 0, map_closest_zoom(map.source));
    *focus = (MapFocus){zoom, focus->panned && zoom > 0, before.middle};
    if (!pixel || zoom == 0) {
        return *focus;
    }
    const Point from_player = point_sub(*pixel, map_view_pixel(&before, map.player));
    if (!focus->panned && (steps < 0 || point_length(from_player) < PLAYER_GRIP * map.scale)) {
        return *focus;
    }
    const MapView after = map_view_full(map);
    const Point from_middle = point_sub(*pixel, box_middle(before.box));
    const MapPlace held = shifted(&before, before.middle, from_middle);
    return (MapFocus){zoom, true, shifted(&after, held, point_scale(from_middle, -1))};
}
