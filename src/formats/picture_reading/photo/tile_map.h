// A maze's outline cut into small squares. A tile is floor only if every pixel in it is, so no
// route through the tiles can cross a wall, however thin.
#pragma once

#include "formats/picture_reading/photo/outline.h"

typedef enum { TILE_WALL, TILE_FLOOR, TILE_OUTSIDE } TileKind;

// Tiles are numbered row by row. Those round the edge are never floor.
typedef int32_t TileIndex;
enum { NO_TILE = 0, UNREACHED = -1 };

typedef struct {
    const MazeOutline *outline;
    int32_t width, height, count;
    int32_t side;       // in pixels of the wall image
    Cell corner;        // the first tile's first pixel
    int32_t steps[4];   // from a tile to its neighbours
    uint8_t *strengths; // the greatest in each tile
    uint8_t *kinds;     // each a TileKind
    TileIndex *queue;   // after a flood, the tiles that it reached, in that order
} TileMap;

// A tile is wall from the strength `threshold` on. Destroy the map whether or not this succeeds.
bool tile_map_create(TileMap *map, const MazeOutline *outline, int32_t side, int32_t threshold);
void tile_map_destroy(TileMap *map);

static inline Cell tile_cell(const TileMap *map, TileIndex tile) {
    return (Cell){tile % map->width, tile / map->width};
}

// Whether it is floor that borders on the outside.
bool tile_is_doorway(const TileMap *map, TileIndex tile);

// These three measure in pixels of the wall image.
Vec2d tile_middle(const TileMap *map, TileIndex tile);
double tile_distance(const TileMap *map, TileIndex tile, Vec2d point);
double tile_floor_width(const TileMap *map, TileIndex tile);

static inline double tile_map_corridor(const TileMap *map) {
    return map->outline->scale.corridor.usual;
}

// The columns and rows of the tiles that lie within so many corridors of one.
Rect tile_map_near(const TileMap *map, TileIndex tile, double corridors);

// The tile that comes `i`th in such a rectangle.
static inline TileIndex tile_in(const TileMap *map, Rect rect, int64_t i) {
    return (TileIndex)((rect.y + i / rect.width) * map->width + rect.x + i % rect.width);
}

// The tile that holds a pixel of the wall image, or NO_TILE.
TileIndex tile_map_at(const TileMap *map, Cell pixel);

// The floor tile that is nearest to a point, or NO_TILE if there is no floor.
TileIndex tile_map_nearest_floor(const TileMap *map, Vec2d point);

// A number for each tile, which is UNREACHED. Release it with free().
int32_t *tile_map_numbers(const TileMap *map);

// Floods the floor from a tile, and counts in `moves` the moves to each tile that was UNREACHED.
// It enters no tile that is set in `barred`, which may be NULL. Returns how many it reached.
int32_t tile_map_flood(const TileMap *map, TileIndex from, const uint8_t *barred, int32_t *moves);

// The next tile on a shortest way back to where a flood began, or NO_TILE if it began here.
TileIndex tile_map_step_back(const TileMap *map, const int32_t *moves, TileIndex tile);
