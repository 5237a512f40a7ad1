#include "formats/picture_reading/photo/tile_map.h"

#include "base/memory.h"

static Cell middle_pixel(const TileMap *map, Cell tile) {
    return (Cell){map->corner.x + tile.x * map->side + map->side / 2,
                  map->corner.y + tile.y * map->side + map->side / 2};
}

static void fill_row(TileMap *map, int32_t row, int32_t threshold) {
    const MazeOutline *outline = map->outline;
    const Rect box = outline->box;
    uint8_t *strengths = &map->strengths[(size_t)row * (size_t)map->width];
    const Rect strip = rect_common(
        box, (Rect){box.x, map->corner.y + (int64_t)row * map->side, box.width, map->side});
    for (int32_t y = (int32_t)strip.y; y < strip.y + strip.height; y++) {
        int32_t x = (int32_t)box.x;
        for (int32_t column = 1; x < box.x + box.width; column++) {
            for (const int64_t end = min_i64(x + map->side, box.x + box.width); x < end; x++) {
                strengths[column] =
                    (uint8_t)max_i64(strengths[column], grey_at(outline->strength, x, y));
            }
        }
    }
    for (int32_t column = 0; column < map->width; column++) {
        const Cell middle = middle_pixel(map, (Cell){column, row});
        const bool inside = rect_contains(box, middle) &&
                            mask_at(outline->inside, (int32_t)middle.x, (int32_t)middle.y);
        const TileKind open = inside ? TILE_FLOOR : TILE_OUTSIDE;
        map->kinds[row * map->width + column] =
            (uint8_t)(strengths[column] >= threshold ? TILE_WALL : open);
    }
}

bool tile_map_create(TileMap *map, const MazeOutline *outline, int32_t side, int32_t threshold) {
    const Rect box = outline->box;
    const int32_t width = (int32_t)(box.width + side - 1) / side + 2;
    const int32_t height = (int32_t)(box.height + side - 1) / side + 2;
    *map = (TileMap){outline,
                     width,
                     height,
                     width * height,
                     side,
                     {box.x - side, box.y - side},
                     .steps = {1, width, -1, -width}};
    map->strengths = memory_zeroed((uint64_t)map->count, 1);
    map->kinds = memory_zeroed((uint64_t)map->count, 1);
    map->queue = memory_zeroed((uint64_t)map->count, sizeof(TileIndex));
    if (!map->strengths || !map->kinds || !map->queue) {
        return false;
    }
    for (int32_t row = 0; row < height; row++) {
        fill_row(map, row, threshold);
    }
    // The outline follows the outer wall as STRENGTH_WALL has it. A higher threshold must not turn
    // the rim of that wall into a way round the outside.
    for (TileIndex tile = 0; threshold > STRENGTH_WALL && tile < map->count; tile++) {
        if (map->strengths[tile] >= STRENGTH_WALL &&
            (map->kinds[tile] == TILE_OUTSIDE || tile_is_doorway(map, tile))) {
            map->kinds[tile] = TILE_WALL;
        }
    }
    return true;
}

void tile_map_destroy(TileMap *map) {
    free(map->strengths);
    free(map->kinds);
    free(map->queue);
    *map = (TileMap){0};
}

bool tile_is_doorway(const TileMap *map, TileIndex tile) {
    bool found = false;
    for (size_t way = 0; map->kinds[tile] == TILE_FLOOR && way < COUNT_OF(map->steps); way++) {
        found |= map->kinds[tile + map->steps[way]] == TILE_OUTSIDE;
    }
    return found;
}

Vec2d tile_middle(const TileMap *map, TileIndex tile) {
    const Cell cell = tile_cell(map, tile);
    return (Vec2d){(double)map->corner.x + ((double)cell.x + 0.5) * map->side,
                   (double)map->corner.y + ((double)cell.y + 0.5) * map->side};
}

double tile_distance(const TileMap *map, TileIndex tile, Vec2d point) {
    return (double)point_length(vec2d_offset(point, tile_middle(map, tile)));
}

double tile_floor_width(const TileMap *map, TileIndex tile) {
    return width_map_at(&map->outline->floor, middle_pixel(map, tile_cell(map, tile)));
}

Rect tile_map_near(const TileMap *map, TileIndex tile, double corridors) {
    const int64_t reach = (int64_t)(corridors * tile_map_corridor(map) / map->side) + 1;
    return rect_common((Rect){0, 0, map->width, map->height},
                       rect_grown(rect_of_cell(tile_cell(map, tile)), reach));
}

TileIndex tile_map_at(const TileMap *map, Cell pixel) {
    const Cell tile = {(pixel.x - map->corner.x) / map->side,
                       (pixel.y - map->corner.y) / map->side};
    return rect_contains((Rect){0, 0, map->width, map->height}, tile)
               ? (TileIndex)(tile.y * map->width + tile.x)
               : NO_TILE;
}

TileIndex tile_map_nearest_floor(const TileMap *map, Vec2d point) {
    TileIndex nearest = NO_TILE;
    double least = INFINITY;
    for (TileIndex tile = 0; tile < map->count; tile++) {
        if (map->kinds[tile] == TILE_FLOOR && tile_distance(map, tile, point) < least) {
            least = tile_distance(map, tile, point);
            nearest = tile;
        }
    }
    return nearest;
}

int32_t *tile_map_numbers(const TileMap *map) {
    int32_t *numbers = memory_zeroed((uint64_t)map->count, sizeof *numbers);
    for (TileIndex tile = 0; numbers && tile < map->count; tile++) {
        numbers[tile] = UNREACHED;
    }
    return numbers;
}

int32_t tile_map_flood(const TileMap *map, TileIndex from, const uint8_t *barred, int32_t *moves) {
    int32_t count = 0;
    moves[from] = 0;
    map->queue[count++] = from;
    for (int32_t i = 0; i < count; i++) {
        const TileIndex tile = map->queue[i];
        for (size_t way = 0; way < COUNT_OF(map->steps); way++) {
            const TileIndex next = tile + map->steps[way];
            if (map->kinds[next] == TILE_FLOOR && moves[next] == UNREACHED &&
                !(barred && barred[next])) {
                moves[next] = moves[tile] + 1;
                map->queue[count++] = next;
            }
        }
    }
    return count;
}

TileIndex tile_map_step_back(const TileMap *map, const int32_t *moves, TileIndex tile) {
    for (size_t way = 0; moves[tile] > 0 && way < COUNT_OF(map->steps); way++) {
        if (moves[tile + map->steps[way]] == moves[tile] - 1) {
            return tile + map->steps[way];
        }
    }
    return NO_TILE;
}
