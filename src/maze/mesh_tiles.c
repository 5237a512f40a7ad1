// The walls of a maze with no grid, which follow maze/tile_outline.h.
#include "maze/mesh.h"
#include "maze/mesh_parts.h"

typedef struct {
    const Mesher *mesher;
    const WallTiles *tiles;
    double cells_a_unit;
    Direction faces; // how many have been given
} TileMesher;

static Point place(const TileMesher *self, Vec2d point) {
    return mesh_place(self->mesher,
                      (Vec2d){point.x / self->cells_a_unit, point.y / self->cells_a_unit});
}

static void add_horizontal_quad(const TileMesher *self, MeshSurface surface,
                                const Vec2d corners[4]) {
    MeshQuad quad = {.surface = surface};
    for (size_t i = 0; i < 4; i++) {
        quad.outline[i] = place(self, corners[i]);
        quad.heights[i] = surface == MESH_WALL_TOP ? self->mesher->wall_height : 0;
    }
    mesh_add_quad(self->mesher, quad);
}

// From the centre of one tile to that of another.
static void add_rectangle(const TileMesher *self, MeshSurface surface, Cell first, Cell last) {
    const Vec2d least = {(double)first.x + 0.5, (double)first.y + 0.5};
    const Vec2d most = {(double)last.x + 0.5, (double)last.y + 0.5};
    add_horizontal_quad(self, surface,
                        (Vec2d[]){least, {most.x, least.y}, most, {least.x, most.y}});
}

// The wall's picture runs along the nearest of eight directions, and so has few seams.
static void add_face(TileMesher *self, Vec2d from, Vec2d to, Vec2d heading) {
    const double eighth = FULL_TURN / 8;
    const double angle = eighth * rint(atan2(heading.y, heading.x) / eighth);
    const MeshFace face = {place(self, from),
                           place(self, to),
                           .from_top = self->mesher->wall_height,
                           .to_top = self->mesher->wall_height,
                           .along =
                               (from.x * cos(angle) + from.y * sin(angle)) / self->cells_a_unit,
                           .side = self->faces < 4 ? self->faces++ : NO_DIRECTION};
    self->mesher->add_face(self->mesher->context, &face);
}

static void add_piece(TileMesher *self, const WallPiece *piece) {
    const Vec2d *points = piece->points;
    for (size_t i = 0; i < piece->count; i++) {
        if (piece->faces[i]) {
            add_face(self, points[(i + 1) % piece->count], points[i], piece->headings[i]);
        }
    }
    for (size_t i = 1; i + 1 < piece->count; i += 2) {
        const size_t last = i + 2 < piece->count ? i + 2 : i + 1;
        add_horizontal_quad(self, MESH_WALL_TOP,
                            (Vec2d[]){points[0], points[i], points[i + 1], points[last]});
    }
}

// How many of the four tiles from this one are wall, and how many are floor.
typedef struct {
    int32_t walls, floors;
} TileCounts;

static TileCounts count_tiles(const TileMesher *self, Cell first) {
    const Maze *maze = self->mesher->maze;
    TileCounts counts = {0, 0};
    for (int64_t i = 0; i < 4; i++) {
        const Cell tile = {first.x + i % 2, first.y + i / 2};
        counts.walls += wall_tiles_have(self->tiles, tile);
        counts.floors +=
            rect_contains(maze->area, tile) && !maze_is_solid(maze, maze_index(maze, tile));
    }
    return counts;
}

void mesh_tiles(const Mesher *mesher, const WallTiles *tiles, Rect area, int32_t cells_a_unit) {
    TileMesher self = {mesher, tiles, cells_a_unit, 0};
    Rect floor = {0};
    for (Cell tile = {.y = area.y}; tile.y < area.y + area.height; tile.y++) {
        for (tile.x = area.x; tile.x < area.x + area.width; tile.x++) {
            const TileCounts counts = count_tiles(&self, tile);
            if (counts.floors > 0) {
                floor = floor.width > 0 ? rect_including(floor, tile) : rect_of_cell(tile);
            }
            if (counts.walls < 4) {
                const WallPiece piece = wall_tiles_piece(tiles, tile);
                add_piece(&self, &piece);
                continue;
            }
            const Cell first = tile;
            while (tile.x + 1 < area.x + area.width &&
                   count_tiles(&self, (Cell){tile.x + 1, tile.y}).walls == 4) {
                tile.x++;
            }
            add_rectangle(&self, MESH_WALL_TOP, first, (Cell){tile.x + 1, tile.y + 1});
        }
    }
    if (floor.width > 0) {
        add_rectangle(&self, MESH_FLOOR, (Cell){floor.x, floor.y},
                      (Cell){floor.x + floor.width, floor.y + floor.height});
    }
}
