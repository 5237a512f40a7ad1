// Makes a maze of a reading, with notes on all that was assumed or is in doubt.
#include "formats/picture_reading/photo/reading.h"

#include "formats/picture_reading/photo/lattice_to_file.h"

#include <inttypes.h>

static const double most_tiles = 0x1p24;  // that splitting may give
static const double least_corridor = 2.5; // in tiles; a narrower one has each tile split

static Cell split_tile(const TileMap *map, TileIndex tile, int64_t splits) {
    const Cell cell = tile_cell(map, tile);
    return (Cell){cell.x * splits + splits / 2, cell.y * splits + splits / 2};
}

static bool tiles_to_file(const Reading *reading, MazeFile *file, Error *error) {
    const TileMap *map = &reading->map;
    // A tile that is only partly wall counts as wall, which costs a corridor about one tile.
    const double lost = (map->side - 1.0) / map->side;
    const double narrow = fmax(map->outline->scale.corridor.narrow / map->side - lost, 1);
    const double usual = fmax(map->outline->scale.corridor.usual / map->side - lost, 1);
    const int64_t splits =
        (int64_t)fmax(fmin(ceil(least_corridor / narrow), floor(sqrt(most_tiles / map->count))), 1);
    const Rect area = {0, 0, map->width * splits, map->height * splits};
    if (!maze_create(&file->maze, GRID_SQUARE, area, PLANE_SOLID, error)) {
        return false;
    }
    for (Cell cell = {0, 0}; cell.y < area.height; cell.y++) {
        const uint8_t *kinds = &map->kinds[cell.y / splits * map->width];
        for (cell.x = 0; cell.x < area.width; cell.x++) {
            if (kinds[cell.x / splits] != TILE_FLOOR) {
                bit_set(file->maze.solid, maze_index(&file->maze, cell));
            }
        }
    }
    maze_join_floor(&file->maze);
    file->block_walls = true;
    const double side = map->side / (double)splits;
    file->picture.to_pixels = homography_scaling(
        (Vec2d){side, side}, (Vec2d){(double)map->corner.x, (double)map->corner.y});
    file->picture.gridless = true;
    file->picture.narrowest_corridor = (float)(narrow * (double)splits);
    file->picture.usual_corridor = (float)(usual * (double)splits);
    ends_set_start(&file->ends, split_tile(map, reading->ends.tiles[END_START], splits));
    return ends_add_goal(&file->ends, split_tile(map, reading->ends.tiles[END_GOAL], splits),
                         error);
}

static void note_reading(const Reading *reading, MazeFile *file) {
    const Rect area = file->maze.area;
    const char *walls = reading->scheme.light_walls ? ", with its light lines for walls" : "";
    walls = reading->scheme.coloured_walls ? ", with its coloured lines for walls" : walls;
    const char *unit = file->block_walls ? "blocks" : "cells";
    notes_add(&file->notes, "it was read as %" PRId64 "x%" PRId64 " %s%s", area.width, area.height,
              file->picture.gridless ? "small tiles, as no square grid fits it" : unit, walls);
}

static void note_ends(const Reading *reading, MazeFile *file) {
    const MovedEnds moved = file->options.ends;
    if (reading->ends.assumption && !(moved.has_from && moved.has_to)) {
        const Cell start = picture_origin_pixel_of(&file->picture, file->ends.start);
        const Cell goal = picture_origin_pixel_of(&file->picture, file->ends.goals[0]);
        notes_add(&file->notes,
                  "%s (%" PRId64 ",%" PRId64 "px to %" PRId64 ",%" PRId64
                  "px); choose others with --from and --to",
                  reading->ends.assumption, start.x, start.y, goal.x, goal.y);
    }
}

// Says nothing if the ends have a note already, or if the user has chosen one.
static void note_unused_mark(const Reading *reading, MazeFile *file) {
    const Mark *mark = tile_ends_unused_mark(&reading->map, &reading->ends, &reading->marks);
    const MovedEnds moved = file->options.ends;
    if (mark && !reading->ends.assumption && !moved.has_from && !moved.has_to) {
        const Vec2d at = homography_apply(&reading->to_picture, mark->at);
        notes_add(&file->notes,
                  "the %s mark at pixel %.0f,%.0f %s, so the ends may be wrong; choose others with "
                  "--from and --to",
                  mark->family == HUE_GREEN ? "green" : "red", at.x, at.y,
                  mark_is_walled_in(&reading->map, mark) ? "is walled in" : "was passed over");
    }
}

static void note_doubt(const Reading *reading, RouteDoubt doubt, MazeFile *file) {
    static const char *const words[][2] = {
        [DOUBT_HALF_WALL] = {"the partly drawn wall", "was taken for a gap"},
        [DOUBT_FAINT_WALL] = {"the faint line", "was taken for a wall"},
        [DOUBT_CRACK] = {"the narrow gap", "was taken for a flaw in a wall"},
        [DOUBT_CROSSING] = {"the only route crosses a faint line", "which may be a wall"},
        [DOUBT_SQUEEZE] = {"the only route goes through a narrow gap",
                           "which may be a flaw in a wall"},
    };
    if (doubt.kind != DOUBT_NONE) {
        const Vec2d at = homography_apply(&reading->to_picture, doubt.at);
        notes_add(&file->notes, "%s at pixel %.0f,%.0f%s %s; check the route against the picture",
                  words[doubt.kind][0], at.x, at.y, doubt.kind >= DOUBT_CROSSING ? "," : "",
                  words[doubt.kind][1]);
    }
}

// A door that has a loop or a word drawn across its outside shows only among the cells.
static bool prefer_doors_of_cells(Reading *reading, const LatticeCells *cells, MovedEnds moved) {
    GivenEnds doors;
    TileEnds ends = {0};
    if (!reading->ends.assumption || reading->survey.door_count == 2 ||
        (moved.has_from && moved.from_in_pixels) || (moved.has_to && moved.to_in_pixels) ||
        !lattice_cells_find_doors(cells, &doors)) {
        return true;
    }
    const bool ok = tile_ends_choose(&reading->map, &reading->survey, &(Marks){0}, doors, &ends);
    reading->ends = ends.are_joined ? ends : reading->ends;
    return ok;
}

static bool read_cells_or_tiles(Reading *reading, LatticeCells *cells, RouteDoubt *doubt,
                                MazeFile *file, Error *error) {
    bool is_square = cells->blocks.area.width > 0;
    if ((is_square && !prefer_doors_of_cells(reading, cells, file->options.ends)) ||
        (reading->ends.are_joined && !route_doubts_settle(&reading->map, &reading->ends, doubt))) {
        return FAIL_NO_MEMORY(error);
    }
    if (is_square && !lattice_to_file(cells, &reading->ends, file, &is_square, error)) {
        return false;
    }
    if (is_square && cells->has_half_wall && doubt->kind == DOUBT_NONE) {
        *doubt = (RouteDoubt){DOUBT_HALF_WALL, cells->half_wall};
    }
    return is_square || tiles_to_file(reading, file, error);
}

bool reading_to_file(Reading *reading, MazeFile *file, Error *error) {
    RouteDoubt doubt = {0};
    LatticeFit fit;
    LatticeCells cells = {0};
    const bool ok = (lattice_fit(reading->outline, &fit) || FAIL_NO_MEMORY(error)) &&
                    lattice_cells_read(&reading->map, &fit, &cells, error) &&
                    read_cells_or_tiles(reading, &cells, &doubt, file, error);
    maze_destroy(&cells.blocks);
    if (ok) {
        file->picture.to_pixels = homography_then(&file->picture.to_pixels, &reading->to_picture);
        note_reading(reading, file);
        note_ends(reading, file);
        note_unused_mark(reading, file);
        note_doubt(reading, doubt, file);
    }
    return ok;
}
