// While a texel is no larger than a cell, every wall is painted. Beyond that, walls are only an
// average, and the ground is sampled.
#include "scene/horizon/far_image.h"

#include "base/random.h"
#include "maze/walls.h"
#include "scene/horizon/far_raster.h"

enum { SAMPLE_SIDE = 32, GROUND_SAMPLES = 4 };

#define LAND ((FarTexel){.terrain = FAR_PLAIN})
#define BLOCK ((FarTexel){255, 128, 0, FAR_PLAIN})

typedef struct {
    FarRaster raster;
    const Source *source;
    Detail detail; // of the route
} Painter;

// The columns and rows, or the unit squares, that the image reaches into.
static Rect cells_covered(const FarRaster *raster) {
    const FarFrame frame = raster->frame;
    const int64_t texel = INT64_C(1) << frame.level;
    const int64_t span = (raster->side * texel >> FAR_TEXEL_SHIFT) + 1;
    return rect_grown((Rect){frame.first.x * texel >> FAR_TEXEL_SHIFT,
                             frame.first.y * texel >> FAR_TEXEL_SHIFT, span, span},
                      1);
}

static Point centre_of(const Painter *painter, Cell cell) {
    return far_frame_point(painter->raster.frame,
                           far_place_of(painter->source->plan, (Position){.cell = cell}));
}

// With no grid, only a rim round the floor is wall, as in maze/tile_outline.h.
static FarTexel solid_texel(const Source *source, Cell cell) {
    const int64_t rim = plan_rim_tiles(source->plan);
    if (!plan_is_gridless(source->plan)) {
        return source->block_walls ? BLOCK : LAND;
    }
    const Maze *maze = source_cells(source);
    for (int64_t i = 0; i < 9; i++) {
        for (int64_t distance = 1; distance <= rim; distance++) {
            const Cell near = {cell.x + (i % 3 - 1) * distance, cell.y + (i / 3 - 1) * distance};
            if (rect_contains(maze->area, near) && !maze_is_solid(maze, maze_index(maze, near))) {
                return BLOCK;
            }
        }
    }
    return LAND;
}

static FarTexel cell_texel(const Source *source, const Maze *maze, Cell cell) {
    const CellIndex index = maze_index(maze, cell);
    return maze_is_solid(maze, index) ? solid_texel(source, cell) : far_ground(maze, index);
}

// The cell of a lattice that holds a place, if hexes are taken for bricks.
static Cell cell_at(const Source *source, Cell place) {
    const int64_t row = place.y >> FAR_TEXEL_SHIFT;
    const bool shifted = source_grid(source) == GRID_HEX && row % 2 != 0;
    return (Cell){(place.x - (shifted << (FAR_TEXEL_SHIFT - 1))) >> FAR_TEXEL_SHIFT, row};
}

// The texels whose middles are within the maze's bounds.
static Rect texels_of_maze(const Painter *painter) {
    const FarRaster *raster = &painter->raster;
    const Cell end = far_maze_end(painter->source);
    const Rect maze = {-raster->frame.first.x, -raster->frame.first.y,
                       (end.x >> raster->frame.level) + 1, (end.y >> raster->frame.level) + 1};
    return rect_common(maze, (Rect){0, 0, raster->side, raster->side});
}

static Cell place_of_texel(FarFrame frame, Cell texel) {
    const int64_t size = INT64_C(1) << frame.level;
    return (Cell){(frame.first.x + texel.x) * size, (frame.first.y + texel.y) * size};
}

static void paint_lattice_ground(const Painter *painter, const Maze *window) {
    const FarRaster *raster = &painter->raster;
    const Rect area = texels_of_maze(painter);
    for (Cell at = {.y = area.y}; at.y < area.y + area.height; at.y++) {
        for (at.x = area.x; at.x < area.x + area.width; at.x++) {
            const Cell cell = cell_at(painter->source, place_of_texel(raster->frame, at));
            if (rect_contains(painter->source->bounds, cell)) {
                raster->texels[at.y * raster->side + at.x] =
                    cell_texel(painter->source, window, cell);
            }
        }
    }
}

static void paint_lattice_walls(const Painter *painter, const Maze *window, Rect cells) {
    const Geometry *geometry = &geometries[window->grid];
    const Point units = painter->raster.units;
    Point corners[MAX_DIRECTIONS];
    for (size_t i = 0; i < MAX_DIRECTIONS; i++) {
        corners[i] = (Point){geometry->corners[i].x / units.x, geometry->corners[i].y / units.y};
    }
    for (Cell first = {.y = cells.y}; first.y < cells.y + cells.height; first.y++) {
        for (first.x = cells.x; first.x < cells.x + cells.width; first.x += 64) {
            const WallRow row = walls_of_row(source_outline(painter->source), window, first);
            const Point centre = centre_of(painter, first);
            for (Direction side = 0; side < grid_owned_directions(window->grid); side++) {
                for (uint64_t left = row.walls[side] & bits_below(cells.x + cells.width - first.x);
                     left; left &= left - 1) {
                    const Point at = {centre.x +
                                          (float)bits_lowest(left) * geometry->pitch.x / units.x,
                                      centre.y};
                    far_raster_wall(&painter->raster, point_add(at, corners[side]),
                                    point_add(at, corners[side + 1]));
                }
            }
        }
    }
}

static bool paint_lattice(const Painter *painter, Error *error) {
    const Rect cells =
        rect_common(cells_covered(&painter->raster), rect_grown(painter->source->bounds, 1));
    Maze window;
    if (cells.width <= 0 || cells.height <= 0) {
        return true;
    }
    if (!source_read(painter->source, rect_grown(cells, WALLS_MARGIN), 0, &window, error)) {
        return false;
    }
    paint_lattice_ground(painter, &window);
    if (!painter->source->block_walls) {
        paint_lattice_walls(painter, &window, cells);
    }
    maze_destroy(&window);
    return true;
}

// Arcs are taken for their chords. Returns how many corners it has, or 0 if it has no floor.
static Direction room_corners(const Painter *painter, Cell cell, Point corners[MAX_DIRECTIONS]) {
    const Maze *maze = source_cells(painter->source);
    const FarRaster *raster = &painter->raster;
    const Footprint print = plan_footprint(maze->plan, cell);
    for (Direction i = 0; i < print.sides; i++) {
        corners[i] = (Point){
            (float)(print.corners[i].x / (double)raster->units.x - (double)raster->frame.first.x),
            (float)(print.corners[i].y / (double)raster->units.y - (double)raster->frame.first.y)};
    }
    return maze_is_solid(maze, maze_index(maze, cell)) ? 0 : print.sides;
}

static void paint_room_ground(void *context, Cell cell) {
    const Painter *painter = context;
    const Maze *maze = source_cells(painter->source);
    Point corners[MAX_DIRECTIONS];
    const Direction sides = room_corners(painter, cell, corners);
    if (sides > 0) {
        far_raster_fill(&painter->raster, corners, sides, far_ground(maze, maze_index(maze, cell)));
    }
}

// Of two rooms with a wall between them, the earlier paints it.
static void paint_room_walls(void *context, Cell cell) {
    const Painter *painter = context;
    const Maze *maze = source_cells(painter->source);
    const CellIndex index = maze_index(maze, cell);
    Point corners[MAX_DIRECTIONS];
    const Direction sides = room_corners(painter, cell, corners);
    for (Direction side = 0; side < sides; side++) {
        const CellIndex next = maze_next(maze, index, side);
        if (!maze_is_open(maze, index, side) &&
            (next == 0 || next > index || maze_is_solid(maze, next))) {
            far_raster_wall(&painter->raster, corners[side], corners[(side + 1) % sides]);
        }
    }
}

static bool paint_cells(Painter *painter, Error *error) {
    const FloorPlan *plan = painter->source->plan;
    if (plan_is_lattice(plan)) {
        return paint_lattice(painter, error);
    }
    const Rect cells = cells_covered(&painter->raster);
    const Extent extent = {{(double)cells.x, (double)cells.y},
                           {(double)(cells.x + cells.width), (double)(cells.y + cells.height)}};
    plan_visit(plan, painter->raster.frame.storey, extent,
               (CellVisitor){paint_room_ground, painter});
    plan_visit(plan, painter->raster.frame.storey, extent,
               (CellVisitor){paint_room_walls, painter});
    return true;
}

// What the walls round the start come to, on average.
static bool average_walls(const Source *source, Point shadow, FarTexel *average, Error *error) {
    const Cell start = far_place_of(source->plan, (Position){.cell = source->ends.start}).whole;
    const FarFrame frame = {FAR_TEXEL_SHIFT,
                            .first = {(start.x >> FAR_TEXEL_SHIFT) - SAMPLE_SIDE / 2,
                                      (start.y >> FAR_TEXEL_SHIFT) - SAMPLE_SIDE / 2},
                            .shadow = shadow};
    FarTexel texels[SAMPLE_SIDE * SAMPLE_SIDE] = {0};
    Painter painter = {{texels, SAMPLE_SIDE, frame,
                        point_scale(far_texel_size(source->plan), 1 << FAR_TEXEL_SHIFT)},
                       .source = source};
    uint32_t walls = 0;
    uint32_t floors = 0;
    uint32_t count = 0;
    const bool ok = source->block_walls || paint_cells(&painter, error);
    for (size_t i = SAMPLE_SIDE; i < COUNT_OF(texels) - SAMPLE_SIDE; i++) {
        const bool counts = texels[i].floor > 0 && (i + 1) % SAMPLE_SIDE > 1;
        walls += counts ? texels[i].wall : 0;
        floors += counts ? texels[i].floor : 0;
        count += counts;
    }
    *average = count > 0
                   ? (FarTexel){(uint8_t)(walls / count), (uint8_t)(floors / count), 0, FAR_PLAIN}
                   : (FarTexel){0, 255, 0, FAR_PLAIN};
    return ok;
}

static FarTexel sample_ground(const Source *source, int32_t storey, Cell place, FarTexel average) {
    const Maze *maze = source_cells(source);
    Cell cell = {-1, -1};
    if (plan_is_lattice(source->plan)) {
        cell = cell_at(source, place);
    } else {
        const double unit = 1 << FAR_TEXEL_SHIFT;
        const Position at = plan_position_at(
            source->plan, (Vec2d){(double)place.x / unit, (double)place.y / unit}, storey);
        cell = (double)point_length(at.offset) < ROOM_REACH ? at.cell : cell;
    }
    const FarTexel texel =
        rect_contains(source->bounds, cell) ? cell_texel(source, maze, cell) : LAND;
    return texel.floor == 255 ? (FarTexel){average.wall, average.floor, 0, texel.terrain} : texel;
}

// Samples at scattered places, since the blocks of a maze repeat in step with the texels.
static FarTexel mean_ground(const Source *source, FarFrame frame, Cell texel, FarTexel average) {
    const uint64_t size = UINT64_C(1) << frame.level;
    const uint32_t count = source->block_walls ? GROUND_SAMPLES : 1;
    const Cell middle = place_of_texel(frame, texel);
    uint64_t bits = count > 1 ? random_at((Random){0}, (uint64_t)middle.x, (uint64_t)middle.y) : 0;
    uint32_t sums[3] = {0};
    for (uint32_t i = 0; i < count; i++) {
        // Neighbouring cells, so that a sample of a post comes with one of a room.
        const Cell near = {middle.x + (int64_t)(bits % size / 2) + (i % 2 << FAR_TEXEL_SHIFT),
                           middle.y + (int64_t)((bits >> 32) % size / 2) +
                               (i / 2 << FAR_TEXEL_SHIFT)};
        const FarTexel sample = sample_ground(source, frame.storey, near, average);
        sums[0] += sample.wall;
        sums[1] += sample.floor;
        sums[2] += sample.terrain;
    }
    return (FarTexel){(uint8_t)(sums[0] / count), (uint8_t)(sums[1] / count), 0,
                      (uint8_t)(sums[2] / count)};
}

static bool paint_average(const Painter *painter, Error *error) {
    const FarRaster *raster = &painter->raster;
    const Source *source = painter->source;
    const bool is_even = !source_is_in_memory(source) || source->planes == PLANES_PLAIN;
    const Rect area = texels_of_maze(painter);
    FarTexel average;
    const bool ok = average_walls(source, raster->frame.shadow, &average, error);
    for (Cell at = {.y = area.y}; ok && at.y < area.y + area.height; at.y++) {
        for (at.x = area.x; at.x < area.x + area.width; at.x++) {
            raster->texels[at.y * raster->side + at.x] =
                is_even ? average : mean_ground(source, raster->frame, at, average);
        }
    }
    return ok;
}

static Point route_point(const Painter *painter, Cell cell) {
    if (painter->detail.lod == 0) {
        return centre_of(painter, cell);
    }
    const int64_t half = INT64_C(1) << (painter->detail.lod + FAR_TEXEL_SHIFT - 1);
    return far_frame_point(painter->raster.frame,
                           (FarPlace){.whole = {(2 * cell.x + 1) * half, (2 * cell.y + 1) * half}});
}

static void paint_waypoint(void *context, Waypoint waypoint) {
    const Painter *painter = context;
    const FloorPlan *plan =
        painter->detail.lod == 0 ? painter->source->plan : plan_of_grid(painter->detail.grid);
    if (waypoint.onward != NO_DIRECTION &&
        plan_storey(plan, waypoint.cell) == painter->raster.frame.storey) {
        far_raster_route(
            &painter->raster, route_point(painter, waypoint.cell),
            route_point(painter, plan_portal(plan, waypoint.cell, waypoint.onward).cell));
    }
}

// A tiled maze gives its route through regions that are at least a texel wide.
static bool paint_route(Painter *painter, Error *error) {
    const Source *source = painter->source;
    const FarFrame frame = painter->raster.frame;
    const int32_t wanted =
        source_is_tiled(source) ? (int32_t)max_i64(frame.level - FAR_TEXEL_SHIFT, 0) : 0;
    painter->detail = source_detail(source, wanted);
    const Rect cells = plan_is_lattice(source->plan)
                           ? rect_common(cells_covered(&painter->raster), source->bounds)
                           : source->bounds;
    if (cells.width <= 0 || cells.height <= 0 || rect_cell_count(painter->detail.bounds) <= 1) {
        return true;
    }
    const Rect area =
        rect_common(rect_grown(rect_divided(cells, INT64_C(1) << painter->detail.lod), 1),
                    painter->detail.bounds);
    return source_query_route(source, (RouteQuery){frame.route_from, area, painter->detail.lod},
                              (RouteVisitor){paint_waypoint, painter, NULL}, error);
}

bool far_image_paint(FarTexel *texels, int64_t side, const Source *source, FarFrame frame,
                     Error *error) {
    Painter painter = {
        {texels, side, frame, point_scale(far_texel_size(source->plan), ldexpf(1, frame.level))},
        .source = source};
    for (int64_t i = 0; i < side * side; i++) {
        texels[i] = LAND;
    }
    return (frame.level <= FAR_TEXEL_SHIFT ? paint_cells(&painter, error)
                                           : paint_average(&painter, error)) &&
           (!frame.has_route || paint_route(&painter, error));
}
