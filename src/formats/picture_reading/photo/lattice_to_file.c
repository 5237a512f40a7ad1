#include "formats/picture_reading/photo/lattice_to_file.h"

#include "formats/picture_reading/blocks.h"
#include "formats/picture_reading/line_drawing.h"

enum { MOST_FAINT_WALLS = 32 };

// In cells: how far apart among the tiles two rooms may be, if they are open to each other.
static const double longest_way_next_door = 2.8;

// An end may lie beyond the cells, so this takes the first and last rooms on the tiles' route.
static bool find_end_rooms(const LatticeCells *cells, const int32_t *moves, const TileEnds *ends,
                           Cell rooms[END_COUNT]) {
    if (!ends->are_joined) {
        return lattice_room_of(cells, ends->tiles[END_START], &rooms[END_START]) &&
               lattice_room_of(cells, ends->tiles[END_GOAL], &rooms[END_GOAL]);
    }
    bool has_room = false;
    for (TileIndex tile = ends->tiles[END_GOAL]; tile != NO_TILE;
         tile = tile_map_step_back(cells->map, moves, tile)) {
        Cell room;
        if (lattice_room_of(cells, tile, &room)) {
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
            tile_distance(map, end, lattice_block_middle(cells, next)) <
                tile_distance(map, end, lattice_block_middle(cells, room))) {
            return next;
        }
    }
    return room;
}

static bool make_file(LatticeCells *cells, const TileEnds *ends, Cell rooms[END_COUNT],
                      MazeFile *file, Error *error) {
    const bool thick = cells->has_thick_walls;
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
    const Vec2d middle = lattice_block_middle(cells, room);
    return moves[tile_map_at(cells->map, (Cell){(int64_t)middle.x, (int64_t)middle.y})];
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
                after != UNREACHED && abs(before - after) > longest_way_next_door * pitch) {
                bit_set(blocks->solid, maze_index(blocks, edge));
                cells->unclear++;
            }
        }
    }
}

// Takes a faint line that spans a whole edge for a wall, unless that would cut a part of the maze
// off. Many such lines are the ruling of the paper instead.
static bool restore_faint_walls(LatticeCells *cells, Error *error) {
    Maze *blocks = &cells->blocks;
    CellIndex faint[MOST_FAINT_WALLS];
    size_t count = 0;
    for (Cell edge = {1, 1}; edge.y < blocks->area.height - 1; edge.y++) {
        for (edge.x = 1 + edge.y % 2; edge.x < blocks->area.width - 1; edge.x += 2) {
            if (!blocks_solid_at(blocks, edge.x, edge.y) && lattice_edge_has_line(cells, edge)) {
                if (count == MOST_FAINT_WALLS) {
                    return true;
                }
                faint[count++] = maze_index(blocks, edge);
            }
        }
    }
    MazeStats before = {0};
    bool ok = count == 0 || blocks_count_stats(blocks, &before, error);
    for (size_t i = 0; ok && i < count; i++) {
        MazeStats after = {0};
        bit_set(blocks->solid, faint[i]);
        ok = blocks_count_stats(blocks, &after, error);
        if (after.components > before.components) {
            bit_clear(blocks->solid, faint[i]);
        } else {
            before = after;
        }
    }
    return ok;
}

bool lattice_to_file(LatticeCells *cells, const TileEnds *ends, MazeFile *file, bool *agrees,
                     Error *error) {
    int32_t *moves = tile_map_numbers(cells->map);
    if (!moves) {
        return FAIL_NO_MEMORY(error);
    }
    tile_map_flood(cells->map, ends->tiles[END_START], NULL, moves);
    close_short_cuts(cells, moves);
    Cell rooms[END_COUNT];
    *agrees = lattice_cells_are_clear(cells) && find_end_rooms(cells, moves, ends, rooms);
    free(moves);
    if (*agrees && ends->are_joined && !find_whether_joined(&cells->blocks, rooms, agrees, error)) {
        return false;
    }
    return !*agrees ||
           (restore_faint_walls(cells, error) && make_file(cells, ends, rooms, file, error));
}
