#include "formats/picture_reading/photo/lattice_cells.h"

#include "formats/picture_reading/doors.h"
#include "formats/picture_reading/line_drawing.h"
#include "formats/picture_reading/sampled_blocks.h"
#include "maze/stats.h"

enum { PROBES = 5, LEAST_CELLS = 2, MOST_CELLS = 4096, MOST_FAINT_WALLS = 32 };

static const double thickest_line = 0.38; // of a cell; thicker walls are read as blocks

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

static bool is_wall(LatticeCells *cells, Cell edge) {
    const int32_t blocked = count_blocked(cells, edge, STRENGTH_WALL);
    if (blocked > 1 && blocked < PROBES - 1) {
        cells->unclear++;
        cells->has_half_wall = true;
        cells->half_wall = homography_apply(&cells->to_image, middle_of_block(edge));
    }
    return blocked >= PROBES - 1;
}

static bool is_filled(LatticeCells *cells, Cell block) {
    const Vec2d middle = middle_of_block(block);
    const Cell pixel = pixel_at(cells, middle);
    if (grey_at(cells->map->outline->strength, (int32_t)pixel.x, (int32_t)pixel.y) <
        STRENGTH_WALL) {
        return false;
    }
    int32_t inked = 0;
    for (int32_t i = 0; i < 4; i++) {
        const Cell near = pixel_at(
            cells, (Vec2d){middle.x + (i % 2 ? 0.2 : -0.2), middle.y + (i / 2 ? 0.2 : -0.2)});
        inked += grey_at(cells->map->outline->strength, (int32_t)near.x, (int32_t)near.y) >=
                 STRENGTH_WALL;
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
            const int64_t odd = block.x % 2 + block.y % 2;
            const bool solid =
                odd == 1 ? is_wall(cells, block) : odd == 2 && is_filled(cells, block);
            const bool lone_post = odd == 0 && cells->wall_share > thickest_line &&
                                   has_post(cells, (Cell){block.x / 2, block.y / 2});
            if (solid || lone_post) {
                bit_set(blocks->solid, maze_index(blocks, block));
            }
        }
    }
}

// The room that a tile is in. False if that is solid, or beyond the cells.
static bool room_of(const LatticeCells *cells, const Homography *to_lattice, TileIndex tile,
                    Cell *room) {
    const Vec2d at = homography_apply(to_lattice, tile_middle(cells->map, tile));
    *room = (Cell){2 * (int64_t)floor(at.x) + 1, 2 * (int64_t)floor(at.y) + 1};
    return rect_contains(cells->blocks.area, *room) &&
           !blocks_solid_at(&cells->blocks, room->x, room->y);
}

static bool covers_the_floor(const LatticeCells *cells) {
    const Homography to_lattice = homography_inverse(&cells->to_image);
    const TileMap *map = cells->map;
    int64_t floor_count = 0;
    int64_t missed = 0;
    for (TileIndex tile = 0; tile < map->count; tile++) {
        Cell room;
        floor_count += map->kinds[tile] == TILE_FLOOR;
        missed += map->kinds[tile] == TILE_FLOOR && !room_of(cells, &to_lattice, tile, &room);
    }
    return 25 * missed < floor_count;
}

// An end may lie beyond the cells, so this takes the first and last rooms on the tiles' route.
static bool find_end_rooms(const LatticeCells *cells, const int32_t *moves, const TileEnds *ends,
                           Cell rooms[END_COUNT]) {
    const Homography to_lattice = homography_inverse(&cells->to_image);
    if (!ends->are_joined) {
        return room_of(cells, &to_lattice, ends->tiles[END_START], &rooms[END_START]) &&
               room_of(cells, &to_lattice, ends->tiles[END_GOAL], &rooms[END_GOAL]);
    }
    bool has_room = false;
    for (TileIndex tile = ends->tiles[END_GOAL]; tile != NO_TILE;
         tile = tile_map_step_back(cells->map, moves, tile)) {
        Cell room;
        if (room_of(cells, &to_lattice, tile, &room)) {
            rooms[END_GOAL] = has_room ? rooms[END_GOAL] : room;
            rooms[END_START] = room;
            has_room = true;
        }
    }
    return has_room;
}

static bool find_whether_joined(const Maze *blocks, const Cell rooms[END_COUNT], bool *joined,
                                Error *error) {
    Maze reached;
    if (!maze_create(&reached, GRID_SQUARE, blocks->area, PLANE_SOLID, error)) {
        return false;
    }
    maze_copy_window(blocks, &reached);
    maze_join_floor(&reached);
    const bool ok = maze_keep_component(&reached, rooms[END_START], NO_PROGRESS, error);
    *joined = !maze_is_solid(&reached, maze_index(&reached, rooms[END_GOAL]));
    maze_destroy(&reached);
    return ok;
}

// Among blocks, an end at a door is the doorway itself rather than the room behind it.
static Cell doorway_or_room(const LatticeCells *cells, TileIndex end, Cell room) {
    const TileMap *map = cells->map;
    const Rect rooms = rect_grown(cells->blocks.area, -1);
    for (Direction way = 0; way < grid_directions(GRID_SQUARE); way++) {
        const Cell next = grid_neighbour(GRID_SQUARE, room, way);
        if (!rect_contains(rooms, next) && !blocks_solid_at(&cells->blocks, next.x, next.y) &&
            tile_distance(map, end, homography_apply(&cells->to_image, middle_of_block(next))) <
                tile_distance(map, end,
                              homography_apply(&cells->to_image, middle_of_block(room)))) {
            return next;
        }
    }
    return room;
}

static bool make_file(LatticeCells *cells, const TileEnds *ends, Cell rooms[END_COUNT],
                      MazeFile *file, Error *error) {
    const bool thick = cells->wall_share > thickest_line;
    for (size_t end = 0; thick && end < END_COUNT; end++) {
        rooms[end] = doorway_or_room(cells, ends->tiles[end], rooms[end]);
    }
    const Homography from_blocks = homography_scaling((Vec2d){0.5, 0.5}, (Vec2d){-0.25, -0.25});
    file->picture.to_pixels =
        thick ? homography_then(&from_blocks, &cells->to_image) : cells->to_image;
    file->maze = cells->blocks;
    file->block_walls = true;
    cells->blocks = (Maze){0};
    if (thick) {
        maze_join_floor(&file->maze);
    }
    ends_set_start(&file->ends, rooms[END_START]);
    return ends_add_goal(&file->ends, rooms[END_GOAL], error) &&
           (thick || line_drawing_to_cells(file, error));
}

static int32_t moves_to_room(const LatticeCells *cells, const int32_t *moves, Cell room) {
    const TileMap *map = cells->map;
    const Cell pixel = pixel_at(cells, middle_of_block(room));
    const Cell tile = {(pixel.x - map->corner.x) / map->side,
                       (pixel.y - map->corner.y) / map->side};
    return rect_contains((Rect){0, 0, map->width, map->height}, tile)
               ? moves[tile.y * map->width + tile.x]
               : UNREACHED;
}

// Walls up each open edge whose two rooms are far apart among the tiles, as they are where a faint
// line has been taken for a wall.
static void close_short_cuts(LatticeCells *cells, const int32_t *moves) {
    const TileMap *map = cells->map;
    Maze *blocks = &cells->blocks;
    const double pitch = (tile_map_corridor(map) + map->outline->scale.wall) / map->side;
    for (Cell edge = {1, 1}; edge.y < blocks->area.height - 1; edge.y++) {
        for (edge.x = 1 + edge.y % 2; edge.x < blocks->area.width - 1; edge.x += 2) {
            const int32_t before =
                moves_to_room(cells, moves, (Cell){edge.x - edge.y % 2, edge.y - edge.x % 2});
            const int32_t after =
                moves_to_room(cells, moves, (Cell){edge.x + edge.y % 2, edge.y + edge.x % 2});
            if (!blocks_solid_at(blocks, edge.x, edge.y) && before != UNREACHED &&
                after != UNREACHED && abs(before - after) > 2.8 * pitch) {
                bit_set(blocks->solid, maze_index(blocks, edge));
                cells->unclear++;
            }
        }
    }
}

static bool count_pieces(Maze *blocks, uint64_t *pieces, Error *error) {
    MazeStats stats = {0};
    maze_join_floor(blocks);
    const bool ok = maze_count_stats(blocks, NO_PROGRESS, &stats, error);
    maze_close_all(blocks);
    *pieces = stats.components;
    return ok;
}

// Takes a faint line that spans a whole edge for a wall, unless that would cut a part of the maze
// off. Many such lines are the ruling of the paper instead.
static bool restore_faint_walls(LatticeCells *cells, Error *error) {
    Maze *blocks = &cells->blocks;
    CellIndex faint[MOST_FAINT_WALLS];
    size_t count = 0;
    for (Cell edge = {1, 1}; edge.y < blocks->area.height - 1; edge.y++) {
        for (edge.x = 1 + edge.y % 2; edge.x < blocks->area.width - 1; edge.x += 2) {
            if (!blocks_solid_at(blocks, edge.x, edge.y) &&
                count_blocked(cells, edge, STRENGTH_FAINT) == PROBES) {
                if (count == MOST_FAINT_WALLS) {
                    return true;
                }
                faint[count++] = maze_index(blocks, edge);
            }
        }
    }
    uint64_t before = 0;
    bool ok = count == 0 || count_pieces(blocks, &before, error);
    for (size_t i = 0; ok && i < count; i++) {
        uint64_t after = 0;
        bit_set(blocks->solid, faint[i]);
        ok = count_pieces(blocks, &after, error);
        if (after > before) {
            bit_clear(blocks->solid, faint[i]);
        }
        before = after < before ? after : before;
    }
    return ok;
}

static bool is_clear(const LatticeCells *cells) {
    return (double)cells->unclear <= 2 + rect_cell_count(cells->blocks.area) / 150;
}

bool lattice_cells_read(const TileMap *map, const LatticeFit *fit, LatticeCells *cells,
                        Error *error) {
    const MazeScale scale = map->outline->scale;
    *cells = (LatticeCells){map, homography_inverse(&fit->to_lattice),
                            .wall_share = scale.wall / (scale.wall + scale.corridor.usual)};
    const Rect area =
        fit->fits ? without_strays(cells, find_cells(cells, &fit->to_lattice)) : (Rect){0};
    if (min_i64(area.width, area.height) < LEAST_CELLS || rect_cell_count(area) > map->count) {
        return true;
    }
    const Homography shift =
        homography_scaling((Vec2d){1, 1}, (Vec2d){(double)area.x, (double)area.y});
    cells->to_image = homography_then(&shift, &cells->to_image);
    if (!maze_create(&cells->blocks, GRID_SQUARE,
                     (Rect){0, 0, 2 * area.width + 1, 2 * area.height + 1}, PLANE_SOLID, error)) {
        return false;
    }
    read_blocks(cells);
    const bool legible = is_clear(cells) && line_drawing_add_posts(&cells->blocks);
    const bool ok = !legible || line_drawing_fill_outside(&cells->blocks, &cells->shaped, error);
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
    *doors = (GivenEnds){{true, true},
                         {homography_apply(&cells->to_image, middle_of_block(gaps.first)),
                          homography_apply(&cells->to_image, middle_of_block(gaps.last))}};
    const Rect rooms = rect_grown(cells->blocks.area, -1);
    return gaps.count == 2 && (cells->shaped || (!rect_contains(rooms, gaps.first) &&
                                                 !rect_contains(rooms, gaps.last)));
}

bool lattice_cells_to_file(LatticeCells *cells, const TileEnds *ends, MazeFile *file, bool *agrees,
                           Error *error) {
    int32_t *moves = tile_map_numbers(cells->map);
    if (!moves) {
        return FAIL_NO_MEMORY(error);
    }
    tile_map_flood(cells->map, ends->tiles[END_START], NULL, moves);
    close_short_cuts(cells, moves);
    Cell rooms[END_COUNT];
    *agrees = is_clear(cells) && find_end_rooms(cells, moves, ends, rooms);
    free(moves);
    if (*agrees && ends->are_joined && !find_whether_joined(&cells->blocks, rooms, agrees, error)) {
        return false;
    }
    return !*agrees ||
           (restore_faint_walls(cells, error) && make_file(cells, ends, rooms, file, error));
}
