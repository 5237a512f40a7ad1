// The floor in such a loop sticks out of the outline's body, which is all that a large disc inside
// the outline can reach. The tip of a corner does too, but has less of the maze round it.
#include "formats/picture_reading/photo/door_loops.h"

// These are in corridors.
static const double disc_radius = 3;
static const double surroundings = 8;

static bool is_in(const Pix *mask, Vec2d point) {
    return rect_contains(image_area(mask), (Cell){(int64_t)point.x, (int64_t)point.y}) &&
           mask_at(mask, (int32_t)point.x, (int32_t)point.y);
}

// The share of a circle round a tile that lies in a mask.
static double share_round(const TileMap *map, TileIndex tile, double radius, const Pix *mask) {
    enum { DIRECTIONS = 48 };
    double inside = 0;
    for (int32_t i = 0; i < DIRECTIONS; i++) {
        const Vec2d way = {cos(FULL_TURN * i / DIRECTIONS), sin(FULL_TURN * i / DIRECTIONS)};
        inside += is_in(mask, vec2d_add_scaled(tile_middle(map, tile), way, radius));
    }
    return inside / DIRECTIONS;
}

// On a side, nearly half of a circle round the tile is in the maze, and at a square corner a
// quarter is. At a hexagon's corner a third is, but that hardly sticks out of the body.
static bool is_on_a_side(const TileMap *map, TileIndex tile, const Pix *body) {
    const double corridor = tile_map_corridor(map);
    const double share =
        share_round(map, tile, fmin(surroundings * corridor, (double)map->outline->box.width / 3),
                    map->outline->inside);
    return share > 0.38 || (share > 0.31 && share_round(map, tile, corridor / 2, body) == 0);
}

static bool is_known(const TileMap *map, const DoorLoops *loops, TileIndex tile) {
    bool found = false;
    for (int32_t i = 0; i < loops->count; i++) {
        found |= tile_distance(map, tile, tile_middle(map, loops->tiles[i])) <
                 surroundings * tile_map_corridor(map);
    }
    return found;
}

bool door_loops_find(const TileMap *map, DoorLoops *loops) {
    const double corridor = tile_map_corridor(map);
    *loops = (DoorLoops){0};
    Pix *body = mask_shrunk(map->outline->inside, disc_radius * corridor);
    if (!image_replace(&body, mask_grown(body, (disc_radius + 0.3) * corridor))) {
        return false;
    }
    for (TileIndex tile = 0; tile < map->count; tile++) {
        if (map->kinds[tile] != TILE_FLOOR || is_in(body, tile_middle(map, tile)) ||
            is_known(map, loops, tile) || !is_on_a_side(map, tile, body)) {
            continue;
        }
        if (loops->count == MOST_DOOR_LOOPS) {
            loops->count = 0;
            break;
        }
        loops->tiles[loops->count++] = tile;
    }
    pixDestroy(&body);
    return true;
}
