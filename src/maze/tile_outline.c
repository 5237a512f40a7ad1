#include "maze/tile_outline.h"

#include "maze/corner.h"

// How far a vertex may slide from the middle, in tiles.
#define MOST_INTO_WALL 0.3
#define MOST_INTO_FLOOR 0.35

enum { ROUNDING = THINNING_MARGIN / 2 };

// How much the vertices before and after one pull on it, by their distance along the outline.
static const double weights[] = {6, 5.5, 4.4, 3, 1.8, 0.9, 0.4};

void wall_tiles_read(WallTiles *tiles, const Maze *maze, Rect area) {
    assert(area.width <= WALL_TILES_SIDE && area.height <= WALL_TILES_SIDE);
    tiles->area = area;
    for (int64_t y = 0; y < area.height; y++) {
        for (int64_t x = 0; x < area.width; x++) {
            const Cell tile = {area.x + x, area.y + y};
            tiles->walls[y][x] =
                !rect_contains(maze->area, tile) || maze_is_solid(maze, maze_index(maze, tile));
        }
    }
}

// Gives the value `spread` to each tile that is within `radius` of one that has it.
static WallTiles dilated(const WallTiles *tiles, bool spread, int64_t radius) {
    const Rect area = tiles->area;
    WallTiles result = *tiles;
    for (int64_t down = -radius; down <= radius; down++) {
        for (int64_t across = -radius; across <= radius; across++) {
            if (across * across + down * down > radius * (radius + 1)) {
                continue;
            }
            const Rect both = rect_common((Rect){0, 0, area.width, area.height},
                                          (Rect){across, down, area.width, area.height});
            for (int64_t y = both.y; y < both.y + both.height; y++) {
                for (int64_t x = both.x; x < both.x + both.width; x++) {
                    const bool reached = tiles->walls[y - down][x - across] == spread;
                    result.walls[y][x] = reached ? spread : result.walls[y][x];
                }
            }
        }
    }
    return result;
}

// Going a little too far and then back again leaves no tiny hollows in a thick wall.
void wall_tiles_thin(WallTiles *tiles, int64_t thickness) {
    const WallTiles cores = dilated(tiles, false, thickness + ROUNDING);
    const WallTiles hollows = dilated(&cores, true, ROUNDING);
    for (int64_t y = 0; y < tiles->area.height; y++) {
        for (int64_t x = 0; x < tiles->area.width; x++) {
            tiles->walls[y][x] &= !hollows.walls[y][x];
        }
    }
}

// A vertex is named by an open tile and its side. `turn` is 1 for the next vertex and -1 for the
// one before. Tiles of wall that touch at a corner are joined.
static RoomSide vertex_beside(const WallTiles *tiles, RoomSide vertex, int32_t turn) {
    for (;;) {
        vertex.side = grid_turn(GRID_SQUARE, vertex.side, turn);
        const Cell behind = grid_neighbour(GRID_SQUARE, vertex.cell, vertex.side);
        if (wall_tiles_have(tiles, behind)) {
            return vertex;
        }
        vertex = (RoomSide){behind, grid_opposite(GRID_SQUARE, vertex.side)};
    }
}

static Vec2d tile_centre(Cell tile) {
    return (Vec2d){(double)tile.x + 0.5, (double)tile.y + 0.5};
}

static Vec2d toward_wall(RoomSide vertex) {
    return vec2d_of(geometries[GRID_SQUARE].normals[vertex.side]);
}

static Vec2d vertex_middle(RoomSide vertex) {
    return vec2d_add_scaled(tile_centre(vertex.cell), toward_wall(vertex), 0.5);
}

static Vec2d vertex_point(const WallTiles *tiles, RoomSide vertex, Vec2d *heading) {
    const Vec2d middle = vertex_middle(vertex);
    Vec2d pull = {0, 0};
    double total = weights[0];
    *heading = pull;
    for (int32_t turn = -1; turn <= 1; turn += 2) {
        RoomSide other = vertex;
        for (size_t i = 1; i < COUNT_OF(weights); i++) {
            other = vertex_beside(tiles, other, turn);
            const Vec2d way = vec2d_add_scaled(vertex_middle(other), middle, -1);
            pull = vec2d_add_scaled(pull, way, weights[i]);
            *heading = vec2d_add_scaled(*heading, way, turn * weights[i]);
            total += weights[i];
        }
    }
    const Vec2d axis = toward_wall(vertex);
    const double slide = (pull.x * axis.x + pull.y * axis.y) / total;
    return vec2d_add_scaled(middle, axis, fmax(fmin(slide, MOST_INTO_WALL), -MOST_INTO_FLOOR));
}

WallPiece wall_tiles_piece(const WallTiles *tiles, Cell tile) {
    WallPiece piece = {0};
    for (Direction way = EAST; way < 4; way++) {
        const Cell next = grid_neighbour(GRID_SQUARE, tile, way);
        const bool is_wall = wall_tiles_have(tiles, tile);
        if (is_wall) {
            piece.points[piece.count++] = tile_centre(tile);
        }
        if (is_wall != wall_tiles_have(tiles, next)) {
            const RoomSide vertex =
                is_wall ? (RoomSide){next, grid_opposite(GRID_SQUARE, way)} : (RoomSide){tile, way};
            piece.faces[piece.count] = is_wall;
            piece.points[piece.count] = vertex_point(tiles, vertex, &piece.headings[piece.count]);
            piece.count++;
        }
        tile = next;
    }
    return piece;
}
