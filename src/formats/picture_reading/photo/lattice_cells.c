#include "formats/picture_reading/photo/lattice_cells.h"

#include "formats/picture_reading/blocks.h"
#include "formats/picture_reading/doors.h"
#include "formats/picture_reading/line_drawing.h"

enum { LEAST_CELLS = 2, MOST_CELLS = 4096 }; // along a side
enum { PROBES = 5 };                         // lines across each edge

// A point of the lattice as a pixel of the wall image.
static Cell pixel_at(const LatticeCells *cells, Vec2d point) {
    const Vec2d at = homography_apply(&cells->to_image, point);
    const Pix *image = cells->map->outline->strength;
    // The first pixel is blank, and stands for all that is beyond the image.
    const bool within = at.x >= 0 && at.y >= 0 && at.x < image->w && at.y < image->h;
    return within ? (Cell){(int64_t)at.x, (int64_t)at.y} : (Cell){0, 0};
}

// The greatest strength on a straight line, taken a pixel at a time with no diagonal steps.
static int32_t strength_along(const LatticeCells *cells, Vec2d from, Vec2d to) {
    const Cell first = pixel_at(cells, from);
    const Cell last = pixel_at(cells, to);
    const Pix *image = cells->map->outline->strength;
    if (first.x == 0 || last.x == 0) {
        return 0;
    }
    const Cell size = {llabs(last.x - first.x), llabs(last.y - first.y)};
    int64_t most = grey_at(image, (int32_t)first.x, (int32_t)first.y);
    Cell at = first;
    for (Cell done = {0, 0}; done.x + done.y < size.x + size.y;) {
        if ((2 * done.x + 1) * size.y < (2 * done.y + 1) * size.x) {
            at.x += last.x > first.x ? 1 : -1;
            done.x++;
        } else {
            at.y += last.y > first.y ? 1 : -1;
            done.y++;
        }
        most = max_i64(most, grey_at(image, (int32_t)at.x, (int32_t)at.y));
    }
    return (int32_t)most;
}

static bool has_ink_near(const LatticeCells *cells, Vec2d at, double reach) {
    return strength_along(cells, (Vec2d){at.x - reach, at.y - reach},
                          (Vec2d){at.x + reach, at.y + reach}) >= STRENGTH_WALL ||
           strength_along(cells, (Vec2d){at.x - reach, at.y + reach},
                          (Vec2d){at.x + reach, at.y - reach}) >= STRENGTH_WALL;
}

static bool has_post(const LatticeCells *cells, Cell post) {
    return has_ink_near(cells, (Vec2d){(double)post.x, (double)post.y}, 0.25);
}

// Whether a cell has a post at each corner, and nothing in its middle.
static bool is_plain_cell(const LatticeCells *cells, Cell cell) {
    return has_post(cells, cell) && has_post(cells, (Cell){cell.x + 1, cell.y}) &&
           has_post(cells, (Cell){cell.x, cell.y + 1}) &&
           has_post(cells, (Cell){cell.x + 1, cell.y + 1}) &&
           !has_ink_near(cells, (Vec2d){(double)cell.x + 0.5, (double)cell.y + 0.5},
                         0.25 * (1 - cells->wall_share));
}

static Vec2d middle_of_block(Cell block) {
    return (Vec2d){(double)block.x / 2, (double)block.y / 2};
}

Vec2d lattice_block_middle(const LatticeCells *cells, Cell block) {
    return homography_apply(&cells->to_image, middle_of_block(block));
}

// Probes an edge along several lines from one room to the other, and counts those that are blocked.
static int32_t count_blocked(const LatticeCells *cells, Cell edge, int32_t least_strength) {
    const Vec2d across = {edge.x % 2 == 0, edge.y % 2 == 0};
    const double spread = 0.5 * (1 - cells->wall_share) / (PROBES - 1);
    int32_t blocked = 0;
    for (int32_t i = -PROBES / 2; i <= PROBES / 2; i++) {
        const Vec2d on_edge =
            vec2d_add_scaled(middle_of_block(edge), (Vec2d){across.y, across.x}, i * spread);
        blocked += strength_along(cells, vec2d_add_scaled(on_edge, across, -0.45),
                                  vec2d_add_scaled(on_edge, across, 0.45)) >= least_strength;
    }
    return blocked;
}

bool lattice_edge_has_line(const LatticeCells *cells, Cell edge) {
    return count_blocked(cells, edge, STRENGTH_FAINT) == PROBES;
}

static bool is_wall(LatticeCells *cells, Cell edge) {
    const int32_t blocked = count_blocked(cells, edge, STRENGTH_WALL);
    if (blocked > 1 && blocked < PROBES - 1) {
        cells->unclear++;
        cells->has_half_wall = true;
        cells->half_wall = lattice_block_middle(cells, edge);
    }
    return blocked >= PROBES - 1;
}

static bool is_inked(const LatticeCells *cells, Vec2d point) {
    const Cell pixel = pixel_at(cells, point);
    return grey_at(cells->map->outline->strength, (int32_t)pixel.x, (int32_t)pixel.y) >=
           STRENGTH_WALL;
}

static bool is_filled(LatticeCells *cells, Cell room) {
    const Vec2d middle = middle_of_block(room);
    if (!is_inked(cells, middle)) {
        return false;
    }
    int32_t inked = 0;
    for (int32_t i = 0; i < 4; i++) {
        inked += is_inked(
            cells, (Vec2d){middle.x + (i % 2 ? 0.2 : -0.2), middle.y + (i / 2 ? 0.2 : -0.2)});
    }
    cells->unclear += inked < 4;
    return inked == 4;
}

// The box round the plain cells that hold floor, which leaves out what is drawn onto the outer
// wall.
static Rect find_cells(const LatticeCells *cells, const Homography *to_lattice) {
    const TileMap *map = cells->map;
    Rect area = {0};
    for (TileIndex tile = 0; tile < map->count; tile++) {
        if (map->kinds[tile] != TILE_FLOOR) {
            continue;
        }
        const Vec2d at = homography_apply(to_lattice, tile_middle(map, tile));
        if (!(fabs(at.x) < MOST_CELLS && fabs(at.y) < MOST_CELLS)) {
            return (Rect){0};
        }
        const Cell cell = {(int64_t)floor(at.x), (int64_t)floor(at.y)};
        if (!rect_contains(area, cell) && is_plain_cell(cells, cell)) {
            area = area.width ? rect_including(area, cell) : rect_of_cell(cell);
        }
    }
    return area;
}

// How many of the `count` cells from `first` on, by way of `step`, are plain and inside the
// outline.
static int64_t count_plain(const LatticeCells *cells, Cell first, Cell step, int64_t count) {
    int64_t plain = 0;
    for (int64_t i = 0; i < count; i++) {
        const Cell cell = {first.x + i * step.x, first.y + i * step.y};
        const Cell pixel = pixel_at(cells, (Vec2d){(double)cell.x + 0.5, (double)cell.y + 0.5});
        plain += mask_at(cells->map->outline->inside, (int32_t)pixel.x, (int32_t)pixel.y) &&
                 is_plain_cell(cells, cell);
    }
    return plain;
}

// How many lines of cells on one side hold only a few strays, which stand on a straight outer wall.
static int64_t count_stray_lines(const LatticeCells *cells, Cell first, Cell along, Cell inward,
                                 int64_t length) {
    enum { MOST_STRAYS = 6 };
    for (int64_t depth = 0, strays = 0;
         depth <= MOST_STRAYS && strays <= min_i64(MOST_STRAYS, length / 8); depth++) {
        const int64_t plain = count_plain(
            cells, (Cell){first.x + depth * inward.x, first.y + depth * inward.y}, along, length);
        if (4 * plain > 3 * length) {
            return depth;
        }
        strays += plain;
    }
    return 0;
}

static Rect without_strays(const LatticeCells *cells, Rect area) {
    const Cell first = {area.x, area.y};
    const Cell last = {area.x + area.width - 1, area.y + area.height - 1};
    const int64_t left = count_stray_lines(cells, first, (Cell){0, 1}, (Cell){1, 0}, area.height);
    const int64_t top = count_stray_lines(cells, first, (Cell){1, 0}, (Cell){0, 1}, area.width);
    const int64_t right = count_stray_lines(cells, last, (Cell){0, -1}, (Cell){-1, 0}, area.height);
    const int64_t bottom = count_stray_lines(cells, last, (Cell){-1, 0}, (Cell){0, -1}, area.width);
    return (Rect){area.x + left, area.y + top, area.width - left - right,
                  area.height - top - bottom};
}

static void read_blocks(LatticeCells *cells) {
    Maze *blocks = &cells->blocks;
    for (Cell block = {0, 0}; block.y < blocks->area.height; block.y++) {
        for (block.x = 0; block.x < blocks->area.width; block.x++) {
            const int64_t odd = block.x % 2 + block.y % 2; // 0 at a post, 1 at an edge, 2 in a room
            const bool solid =
                odd == 1 ? is_wall(cells, block) : odd == 2 && is_filled(cells, block);
            const bool lone_post = odd == 0 && cells->has_thick_walls &&
                                   has_post(cells, (Cell){block.x / 2, block.y / 2});
            if (solid || lone_post) {
                bit_set(blocks->solid, maze_index(blocks, block));
            }
        }
    }
}

bool lattice_room_of(const LatticeCells *cells, TileIndex tile, Cell *room) {
    const Vec2d at = homography_apply(&cells->to_lattice, tile_middle(cells->map, tile));
    *room = (Cell){2 * (int64_t)floor(at.x) + 1, 2 * (int64_t)floor(at.y) + 1};
    return blocks_floor_at(&cells->blocks, room->x, room->y);
}

// Whether 96% of the floor's tiles lie in open rooms.
static bool covers_the_floor(const LatticeCells *cells) {
    const TileMap *map = cells->map;
    int64_t floor_count = 0;
    int64_t missed = 0;
    for (TileIndex tile = 0; tile < map->count; tile++) {
        Cell room;
        floor_count += map->kinds[tile] == TILE_FLOOR;
        missed += map->kinds[tile] == TILE_FLOOR && !lattice_room_of(cells, tile, &room);
    }
    return 25 * missed < floor_count;
}

bool lattice_cells_are_clear(const LatticeCells *cells) {
    return (double)cells->unclear <= 2 + rect_cell_count(cells->blocks.area) / 150;
}

bool lattice_cells_read(const TileMap *map, const LatticeFit *fit, LatticeCells *cells,
                        Error *error) {
    const MazeScale scale = map->outline->scale;
    *cells = (LatticeCells){map, homography_inverse(&fit->to_lattice),
                            .wall_share = scale.wall / (scale.wall + scale.corridor.usual)};
    cells->has_thick_walls = cells->wall_share > THICKEST_LINE;
    const Rect area =
        fit->fits ? without_strays(cells, find_cells(cells, &fit->to_lattice)) : (Rect){0};
    if (min_i64(area.width, area.height) < LEAST_CELLS || rect_cell_count(area) > map->count) {
        return true;
    }
    const Homography shift =
        homography_scaling((Vec2d){1, 1}, (Vec2d){(double)area.x, (double)area.y});
    cells->to_image = homography_then(&shift, &cells->to_image);
    cells->to_lattice = homography_inverse(&cells->to_image);
    if (!maze_create(&cells->blocks, GRID_SQUARE,
                     (Rect){0, 0, 2 * area.width + 1, 2 * area.height + 1}, PLANE_SOLID, error)) {
        return false;
    }
    read_blocks(cells);
    const bool legible = lattice_cells_are_clear(cells) && line_drawing_add_posts(&cells->blocks);
    cells->shaped = legible && line_drawing_is_shaped(&cells->blocks);
    const bool ok = !cells->shaped || line_drawing_fill_outside(&cells->blocks, error);
    if (!legible || !covers_the_floor(cells)) {
        maze_destroy(&cells->blocks);
        cells->blocks = (Maze){0};
    }
    return ok;
}

bool lattice_cells_find_doors(const LatticeCells *cells, GivenEnds *doors) {
    const Gaps gaps =
        (cells->shaped ? doors_of_outline(&cells->blocks) : doors_of_rectangle(&cells->blocks))
            .gaps;
    *doors = (GivenEnds){
        {true, true},
        {lattice_block_middle(cells, gaps.first), lattice_block_middle(cells, gaps.last)}};
    const Rect rooms = rect_grown(cells->blocks.area, -1);
    return gaps.count == 2 && (cells->shaped || (!rect_contains(rooms, gaps.first) &&
                                                 !rect_contains(rooms, gaps.last)));
}
