#include "scene/maps/map_view.h"

#include <assert.h>

#define MINIMAP_PIXELS_A_CELL 13.0f
#define LEAST_PIXELS_A_CELL 2.0 // one of floor and one of wall
#define LEAST_PIXELS_A_ROOM 4.0 // on a stored plan, whose walls run at any angle
#define STOREY_GAP 2.0          // units between storeys that are side by side
#define RIM 0.6                 // cells of room for the outer walls, and for the points of hexes
#define PLAYER_HIT_RADIUS 24.0f // points within which the pointer counts as on the player

enum { PLACE_SHIFT = 12, PLACE_UNIT = 1 << PLACE_SHIFT };
enum { LONGEST_SIDE_REVIEWED_WHOLE = 48, TRAIL_SAMPLES = 1024 };

static int64_t place_parts(double cells) {
    return llrint(cells * PLACE_UNIT);
}

// The size of a column and of a row.
static Point pitch_of(Grid grid) {
    return grid == NO_GRID ? (Point){1, 1} : geometries[grid].pitch;
}

static Grid own_grid(const Source *source) {
    return source_detail(source, 0).grid;
}

// The start of a view, which lacks its scale and its middle.
static MapView view_of_storey(const Source *source, Box box, int32_t storey) {
    return (MapView){source->plan, {storey, 1, 1}, .box = box};
}

static Vec2d storey_pitch(const FloorPlan *plan) {
    return extent_grown(plan->patch.extent, STOREY_GAP).most;
}

Vec2d map_view_storey_corner(const MapView *view, int32_t storey) {
    const MapStoreys storeys = view->storeys;
    const int32_t place = map_view_shows_storey(view, storey) ? storey - storeys.first : 0;
    const Cell in_rows = {place % storeys.columns, place / storeys.columns};
    const Vec2d pitch = storey_pitch(view->plan);
    return (Vec2d){(double)in_rows.x * pitch.x, (double)in_rows.y * pitch.y};
}

int32_t map_view_storey_at(const MapView *view, Vec2d point) {
    const MapStoreys storeys = view->storeys;
    const Vec2d pitch = storey_pitch(view->plan);
    const int64_t column = clamp_i64((int64_t)(point.x / pitch.x), 0, storeys.columns - 1);
    const int64_t place = (int64_t)(point.y / pitch.y) * storeys.columns + column;
    return storeys.first + (int32_t)clamp_i64(place, 0, storeys.count - 1);
}

Vec2d map_view_point(const MapView *view, Position position) {
    return vec2d_add_scaled(plan_coordinates(view->plan, position),
                            map_view_storey_corner(view, plan_storey(view->plan, position.cell)),
                            1);
}

static MapPlace place_at(Vec2d point) {
    return (MapPlace){place_parts(point.x), place_parts(point.y)};
}

static Vec2d point_at(MapPlace place) {
    return (Vec2d){(double)place.x / PLACE_UNIT, (double)place.y / PLACE_UNIT};
}

Vec2d map_view_middle(const MapView *view) {
    return point_at(view->middle);
}

static MapPlace place_of(const MapView *view, Position position) {
    if (!plan_is_lattice(view->plan)) {
        return place_at(map_view_point(view, position));
    }
    const Grid grid = plan_grid(view->plan);
    const Point pitch = geometries[grid].pitch;
    const Cell row_start = {position.cell.x, position.cell.y & -2};
    const Point rest = geometry_point(grid, row_start, plan_on_lattice(view->plan, position));
    return (MapPlace){row_start.x * PLACE_UNIT + place_parts((double)(rest.x / pitch.x) + 0.5),
                      row_start.y * PLACE_UNIT + place_parts((double)(rest.y / pitch.y) + 0.5)};
}

// Cell 0,0 of a detail shares its top left corner with the maze's own, not its centre.
static Position position_in(Detail detail, MapPlace place) {
    const Point pitch = geometries[detail.grid].pitch;
    const int32_t shift = PLACE_SHIFT + detail.lod;
    const int64_t side = INT64_C(1) << shift;
    const Cell cell = {place.x >> shift, place.y >> shift & -2};
    return (Position){cell,
                      {(float)(ldexp((double)(place.x - cell.x * side), -shift) - 0.5) * pitch.x,
                       (float)(ldexp((double)(place.y - cell.y * side), -shift) - 0.5) * pitch.y}};
}

// From the top left corner to the bottom right one, of the maze as a detail shows it.
static MapPlace extent_of(const MapView *view, Detail detail) {
    if (!plan_is_lattice(view->plan)) {
        const Vec2d pitch = storey_pitch(view->plan);
        const int64_t rows = divide_up(view->storeys.count, view->storeys.columns);
        return place_at((Vec2d){pitch.x * view->storeys.columns - STOREY_GAP,
                                pitch.y * (double)rows - STOREY_GAP});
    }
    const int32_t shift = PLACE_SHIFT + detail.lod;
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

// Completes a view. `pixels_a_unit` is for the maze's own cells.
static MapView frame(MapView view, const Source *source, MapPlace wanted, double pixels_a_unit,
                     Detail detail) {
    const bool is_lattice = plan_is_lattice(view.plan);
    const Point own = pitch_of(own_grid(source));
    const Point shown = pitch_of(detail.grid);
    const Grid cells =
        is_lattice || !detail.has_walls ? detail.grid : view.plan->shape.tessellation->grid;
    // Square regions of a hex maze are as tall as its rows, and so a little narrower.
    const double scale =
        snapped(cells, ldexp(pixels_a_unit * (double)(own.y / shown.y), detail.lod));
    view.detail = detail;
    view.pixels_a_unit = (float)scale;
    view.column_pixels = ldexp(scale * (double)shown.x, -detail.lod);
    view.row_pixels = ldexp(scale * (double)shown.y, -detail.lod);
    const Detail outline = detail.has_walls ? detail : source_detail(source, 0);
    const MapPlace extent = extent_of(&view, outline);
    const double rim = ldexp(RIM, outline.lod);
    view.middle = (MapPlace){
        kept_within(wanted.x, extent.x, (double)view.box.width / 2 / view.column_pixels - rim),
        kept_within(wanted.y, extent.y, (double)view.box.height / 2 / view.row_pixels - rim)};
    view.centre = is_lattice ? position_in(detail, view.middle) : (Position){0};
    return view;
}

static double scale_to_fit(const MapView *view, const Source *source) {
    const Point pitch = pitch_of(own_grid(source));
    const Vec2d extent = point_at(extent_of(view, source_detail(source, 0)));
    return fmin((double)(view->box.width / pitch.x) / (extent.x + 2 * RIM),
                (double)(view->box.height / pitch.y) / (extent.y + 2 * RIM));
}

static float spacing_of(const Source *source) {
    return source->plan->shape.tessellation->spacing;
}

MapView map_view_mini(const Source *source, Position player, Box box, float scale) {
    const MapView view = view_of_storey(source, box, plan_storey(source->plan, player.cell));
    const double usual = (double)(MINIMAP_PIXELS_A_CELL * scale * plan_edge_length(source->plan) /
                                  spacing_of(source));
    // A maze that nearly fits is shown whole.
    const double whole = scale_to_fit(&view, source);
    return frame(view, source, place_of(&view, player),
                 whole > usual * 0.65 ? fmin(whole, 2 * usual) : usual, source_detail(source, 0));
}

static Detail detail_for(const Source *source, double pixels_a_unit, float scale) {
    const double density = fmax((double)scale, 1);
    if (!plan_is_lattice(source->plan)) {
        Detail detail = source_detail(source, 0);
        detail.has_walls =
            pixels_a_unit * (double)spacing_of(source) >= LEAST_PIXELS_A_ROOM * density;
        return detail;
    }
    const double shortfall = LEAST_PIXELS_A_CELL * density / pixels_a_unit;
    return source_detail(source,
                         shortfall > 1 ? (int32_t)fmin(ceil(log2(shortfall)), MAX_SIDE_SHIFT) : 0);
}

// `size` and `middle` are those of the part to show, in columns and rows.
static MapView review(MapView view, const Source *source, Vec2d size, MapPlace middle,
                      float scale) {
    const Point pitch = pitch_of(own_grid(source));
    const double fitting = fmin((double)(view.box.width / pitch.x) / (size.x + 3 * RIM),
                                (double)(view.box.height / pitch.y) / (size.y + 2 * RIM));
    const double pixels_a_unit = fmin(fitting, 40 * (double)scale);
    return frame(view, source, middle, pixels_a_unit, detail_for(source, pixels_a_unit, scale));
}

static MapView review_lattice(const Source *source, const Trail *trail, Box box, float scale) {
    const Rect bounds = source->bounds;
    const Rect area = max_i64(bounds.width, bounds.height) <= LONGEST_SIDE_REVIEWED_WHOLE
                          ? bounds
                          : rect_common(rect_grown(trail_bounds(trail), 2), bounds);
    const MapPlace middle = {area.x * PLACE_UNIT + area.width * PLACE_UNIT / 2,
                             area.y * PLACE_UNIT + area.height * PLACE_UNIT / 2};
    return review(view_of_storey(source, box, 0), source,
                  (Vec2d){(double)area.width, (double)area.height}, middle, scale);
}

// In as many columns as makes them largest.
static MapView view_of_all_storeys(const Source *source, Box box) {
    const int32_t count = plan_has_storeys(source->plan) ? source->plan->levels : 1;
    MapView best = {source->plan, {0, count, count}, .box = box};
    for (MapView view = best; view.storeys.columns > 0; view.storeys.columns--) {
        best = scale_to_fit(&view, source) > scale_to_fit(&best, source) ? view : best;
    }
    return best;
}

// A long trail is only sampled, with a margin for the cells between the samples.
static Extent extent_of_trail(const MapView *view, const Trail *trail) {
    const size_t stride = trail->count / TRAIL_SAMPLES + 1;
    Extent extent = {{HUGE_VAL, HUGE_VAL}, {-HUGE_VAL, -HUGE_VAL}};
    for (size_t i = 0; i < trail->count; i += stride) {
        extent =
            extent_including(extent, map_view_point(view, (Position){.cell = trail->cells[i]}));
    }
    return extent_grown(extent, ROOM_REACH + (double)stride);
}

static double cells_along_longest_side(const Source *source) {
    const Vec2d most = source->plan->patch.extent.most;
    return plan_is_lattice(source->plan)
               ? (double)max_i64(source->bounds.width, source->bounds.height)
               : fmax(most.x, most.y) / (double)spacing_of(source);
}

MapView map_view_review(const Source *source, const Trail *trail, Box box, float scale) {
    if (plan_is_lattice(source->plan)) {
        return review_lattice(source, trail, box, scale);
    }
    const MapView view = view_of_all_storeys(source, box);
    Extent extent = {.most = point_at(extent_of(&view, source_detail(source, 0)))};
    if (cells_along_longest_side(source) > LONGEST_SIDE_REVIEWED_WHOLE) {
        extent = extent_of_trail(&view, trail);
    }
    const Vec2d size = vec2d_add_scaled(extent.most, extent.least, -1);
    return review(view, source, size, place_at(vec2d_add_scaled(extent.least, size, 0.5)), scale);
}

int32_t map_storey(FullMap map) {
    return map.focus.paged ? map.focus.storey : plan_storey(map.source->plan, map.player.cell);
}

MapView map_view_full(FullMap map) {
    assert(!box_is_empty(map.box));
    const Source *source = map.source;
    const MapView view = view_of_storey(source, map.box, map_storey(map));
    // A tiled maze is shown as regions, whose outer walls need more room than scale_to_fit()
    // allows.
    const double whole = fmin(scale_to_fit(&view, source) * (source_is_tiled(source) ? 0.97 : 1),
                              80 * (double)map.scale);
    const double pixels_a_unit = ldexp(whole, map.focus.zoom);
    return frame(view, source, map.focus.panned ? map.focus.centre : place_of(&view, map.player),
                 pixels_a_unit, detail_for(source, pixels_a_unit, map.scale));
}

float map_view_wall_pixels(const MapView *view) {
    return view->detail.has_walls ? fmaxf(roundf(view->pixels_a_unit * 0.14f), 1) : 0;
}

Rect map_view_area(const MapView *view) {
    const Point pitch = pitch_of(view->detail.grid);
    const double scale = fmax((double)view->pixels_a_unit, 1);
    const int64_t across = (int64_t)((double)(view->box.width / 2 / pitch.x) / scale) + 3;
    const int64_t down = ((int64_t)((double)(view->box.height / 2 / pitch.y) / scale) + 5) & -2;
    return (Rect){view->centre.cell.x - across, view->centre.cell.y - down, 2 * across + 1,
                  2 * down + 1};
}

Point map_view_pixel(const MapView *view, Position position) {
    MapPlace place = place_of(view, position);
    // The last region of each row and column has the remainder in it too.
    if (view->detail.lod > 0 && view->detail.has_walls) {
        const MapPlace extent = extent_of(view, view->detail);
        const int64_t half = INT64_C(1) << (PLACE_SHIFT + view->detail.lod - 1);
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

Position map_view_position(const MapView *view, const Source *source, Point pixel) {
    const FloorPlan *plan = view->plan;
    const MapPlace place = shifted(view, view->middle, point_sub(pixel, box_middle(view->box)));
    if (plan_is_lattice(plan)) {
        const Position position =
            geometry_locate(source_grid(source), position_in(source_detail(source, 0), place));
        return (Position){position.cell, point_scale(position.offset, plan_edge_length(plan))};
    }
    Position position = plan_position_at(plan, point_at(place), view->storeys.first);
    const Room room = plan_room(plan, position.cell, position.cell);
    if (room.kind == ROOM_UNDERPASS) {
        const Point across = edge_direction(room_edge(&room, room.uphill), 0);
        const bool on_deck = fabsf(point_dot(position.offset, across)) < MAP_BRIDGE_WIDTH / 2;
        position.cell = plan_on_level(plan, position.cell, on_deck);
    }
    return position;
}

bool map_view_cell(const MapView *view, const Source *source, Point pixel, Cell *cell) {
    const FloorPlan *plan = view->plan;
    const Position position = map_view_position(view, source, pixel);
    *cell = position.cell;
    if (plan_is_lattice(plan)) {
        return box_contains(view->box, pixel) && rect_contains(source->bounds, *cell);
    }
    const Room room = plan_room(plan, position.cell, position.cell);
    *cell = plan_on_level(plan, position.cell, room.level - (room.kind == ROOM_STAIRWELL));
    return box_contains(view->box, pixel) &&
           room_side_passed(&room, position.offset, ANY_SIDE) == NO_DIRECTION;
}

MapFocus map_focus_dragged(FullMap map, Point pixels) {
    const MapView view = map_view_full(map);
    map.focus.panned = true;
    map.focus.centre = shifted(&view, view.middle, point_scale(pixels, -1));
    return map.focus;
}

int32_t map_closest_zoom(const Source *source) {
    return (int32_t)max_i64(ilogb(cells_along_longest_side(source)) - 3, 0);
}

MapFocus map_focus_zoomed(FullMap map, int32_t steps, const Point *pixel) {
    const MapView before = map_view_full(map);
    MapFocus *focus = &map.focus;
    const int32_t zoom =
        (int32_t)clamp_i64((int64_t)focus->zoom + steps, 0, map_closest_zoom(map.source));
    *focus =
        (MapFocus){zoom, focus->panned && zoom > 0, before.middle, focus->paged, focus->storey};
    if (!pixel || zoom == 0) {
        return *focus;
    }
    const Point from_player = point_sub(*pixel, map_view_pixel(&before, map.player));
    if (!focus->panned &&
        (steps < 0 || point_length(from_player) < PLAYER_HIT_RADIUS * map.scale)) {
        return *focus;
    }
    const MapView after = map_view_full(map);
    const Point from_middle = point_sub(*pixel, box_middle(before.box));
    const MapPlace held = shifted(&before, before.middle, from_middle);
    focus->panned = true;
    focus->centre = shifted(&after, held, point_scale(from_middle, -1));
    return *focus;
}

MapFocus map_focus_paged(FullMap map, int32_t storeys) {
    const FloorPlan *plan = map.source->plan;
    const int32_t top = plan_has_storeys(plan) ? plan->levels - 1 : 0;
    map.focus.storey = (int32_t)clamp_i64(map_storey(map) + storeys, 0, top);
    map.focus.paged = map.focus.storey != plan_storey(plan, map.player.cell);
    return map.focus;
}
