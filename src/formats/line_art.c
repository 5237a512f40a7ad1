#include "formats/line_art.h"

#include "base/memory.h"
#include "maze/geometry.h"
#include "maze/walls.h"

#include <stdlib.h>

enum { BORDER_CELLS = 2 }; // pixels in the margin belong to cells beyond the maze

// How much of a pixel each thing would cover, out of LINE_ART_LEVELS.
typedef struct {
    int8_t across, down; // the cell that it lies in, from the tile's first
    uint8_t wall[MAX_DIRECTIONS];
    uint8_t post[MAX_DIRECTIONS];
    uint8_t route[MAX_DIRECTIONS];
    uint8_t patch;
} Coverage;

struct LineArt {
    Rect size;
    int64_t tile_width, row_height;
    Coverage *tile;
    CellWalls *walls; // for the three rows round `walls_row`
    int64_t walls_row;
    int64_t walls_width;
};

static int64_t row_height(Grid grid, int32_t scale) {
    return llrintf(2.0f * (float)scale * geometries[grid].pitch.y / geometries[grid].pitch.x);
}

// A margin of half a cell all round. Hex rows jut out further, sideways and at their points.
Rect line_art_size(const Source *source, int32_t scale) {
    const int64_t jut = source->grid == GRID_HEX ? scale : 0;
    return (Rect){.width = (source->bounds.width + 1) * 2 * scale + jut,
                  .height = (source->bounds.height + 1) * row_height(source->grid, scale)};
}

static uint8_t cover(float distance, float half_width, float unit_pixels) {
    const float share = half_width - distance * unit_pixels + 0.5f;
    return (uint8_t)lrintf(fminf(fmaxf(share, 0), 1) * LINE_ART_LEVELS);
}

static Coverage measure(Grid grid, Point point, float unit_pixels, float wall_pixels) {
    const Geometry *geometry = &geometries[grid];
    const Position at = geometry_locate(grid, (Position){.offset = point});
    const float room_pixels = 2 * geometry->apothem * unit_pixels - wall_pixels;
    Coverage coverage = {
        .across = (int8_t)at.cell.x,
        .down = (int8_t)at.cell.y,
        .patch = cover(point_length(at.offset), room_pixels * 0.36f, unit_pixels),
    };
    for (Direction side = 0; side < grid_directions(grid); side++) {
        const Point corner = geometry->corners[side];
        const Point next_corner = geometry->corners[grid_turn(grid, side, 1)];
        const Point beyond = point_scale(geometry->normals[side], 2 * geometry->apothem);
        const Point from_wall = point_from_segment(at.offset, corner, next_corner);
        const Point from_route = point_from_segment(at.offset, (Point){0, 0}, beyond);
        coverage.wall[side] = cover(point_length(from_wall), wall_pixels / 2, unit_pixels);
        coverage.post[side] =
            cover(point_length(point_sub(at.offset, corner)), wall_pixels / 2, unit_pixels);
        coverage.route[side] = cover(point_length(from_route), room_pixels * 0.16f, unit_pixels);
    }
    return coverage;
}

static void measure_tile(LineArt *art, Grid grid, int64_t wall_pixels) {
    const Point pitch = geometries[grid].pitch;
    // A line of odd thickness is crisp only when it runs through the middle of pixels.
    const float sample = wall_pixels % 2 ? 0 : 0.5f;
    for (int64_t y = 0; y < 2 * art->row_height; y++) {
        for (int64_t x = 0; x < art->tile_width; x++) {
            const Point point = {((float)x + sample) / (float)art->tile_width * pitch.x,
                                 ((float)y + sample) / (float)art->row_height * pitch.y};
            art->tile[y * art->tile_width + x] =
                measure(grid, point, (float)art->tile_width / pitch.x, (float)wall_pixels);
        }
    }
}

LineArt *line_art_create(const Source *source, int32_t scale, Style style, Error *error) {
    LineArt *art = calloc(1, sizeof *art);
    if (art) {
        art->size = line_art_size(source, scale);
        art->tile_width = 2 * (int64_t)scale;
        art->row_height = row_height(source->grid, scale);
        art->walls_row = INT64_MIN;
        art->walls_width = source->bounds.width + 2 * (int64_t)BORDER_CELLS;
        art->tile =
            memory_zeroed((uint64_t)(art->tile_width * art->row_height), 2 * sizeof(Coverage));
        art->walls = memory_zeroed((uint64_t)art->walls_width, 3 * sizeof(CellWalls));
    }
    if (!art || !art->tile || !art->walls) {
        line_art_destroy(art);
        FAIL_NO_MEMORY(error);
        return NULL;
    }
    const bool thick = style == STYLE_BLOCKS && !source->tiles;
    measure_tile(art, source->grid, max_i64(thick ? scale * 2 / 3 : scale / 4, 1));
    return art;
}

void line_art_destroy(LineArt *art) {
    if (art) {
        free(art->tile);
        free(art->walls);
        free(art);
    }
}

static void read_walls(LineArt *art, const Band *band, int64_t middle_row) {
    art->walls_row = middle_row;
    for (int64_t row = 0; row < 3; row++) {
        for (int64_t column = 0; column < art->walls_width; column += 64) {
            const Cell first = {column - BORDER_CELLS, middle_row - 1 + row};
            const WallRow walls = walls_of_row(band->export->source, &band->window, first);
            for (int32_t i = 0; i < min_i64(64, art->walls_width - column); i++) {
                art->walls[row * art->walls_width + column + i] = walls_pick(&walls, i);
            }
        }
    }
}

static int64_t most_cover(const uint8_t covers[MAX_DIRECTIONS], DirectionSet present) {
    int64_t most = 0;
    for (; present; present &= present - 1) {
        most = max_i64(most, covers[bits_lowest(present)]);
    }
    return most;
}

static uint8_t mixed(uint8_t ink, int64_t cover_level) {
    return (uint8_t)(ink + INK_COUNT * (LINE_ART_LEVELS - cover_level));
}

// The palette has no room to smooth anything but walls against a flood.
static uint8_t paint_flooded(const Coverage *coverage, Drawn drawn, int64_t wall, int64_t route) {
    const int64_t darkness = (wall * FLOOD_LEVELS + LINE_ART_LEVELS / 2) / LINE_ART_LEVELS;
    if (darkness > 0) {
        return (uint8_t)(darkness == FLOOD_LEVELS ? INK_WALL
                                                  : drawn.ground + darkness * FLOOD_SHADES);
    }
    if (drawn.end && coverage->patch >= LINE_ART_LEVELS / 2) {
        return drawn.end;
    }
    return route >= LINE_ART_LEVELS / 2 ? drawn.route : drawn.ground;
}

static uint8_t paint(const Coverage *coverage, CellWalls walls, Drawn drawn) {
    const int64_t wall = walls.filled ? LINE_ART_LEVELS
                                      : max_i64(most_cover(coverage->wall, walls.walls),
                                                most_cover(coverage->post, walls.posts));
    const int64_t route = most_cover(coverage->route, drawn.links);
    if (drawn.ground >= INK_FLOOD) {
        return paint_flooded(coverage, drawn, wall, route);
    }
    if (wall > 0) {
        return mixed(INK_WALL, wall);
    }
    if (drawn.end && coverage->patch > 0) {
        return mixed(drawn.end, max_i64(coverage->patch, route));
    }
    return route > 0 ? mixed(drawn.route, route) : drawn_floor(drawn);
}

bool line_art_row(LineArt *art, Band *band, int64_t y, uint8_t *pixels, Error *error) {
    // Pixel 0,0 is at the centre of cell -1,-1, were that row not shifted.
    const int64_t row = y / art->row_height - 1;
    if (row != art->walls_row) {
        if (!band_cover(band, row, error)) {
            return false;
        }
        read_walls(art, band, row);
    }
    const int64_t tile_row = row - (row & 1);
    const Coverage *tile = &art->tile[(y - (tile_row + 1) * art->row_height) * art->tile_width];
    for (int64_t x = 0, column = -1; x < art->size.width; column++) {
        for (int64_t i = 0; i < art->tile_width && x < art->size.width; i++, x++) {
            const Cell cell = {column + tile[i].across, tile_row + tile[i].down};
            const int64_t at = (cell.y - row + 1) * art->walls_width + cell.x + BORDER_CELLS;
            pixels[x] =
                paint(&tile[i], art->walls[at], band->drawn[maze_spot(&band->window, cell)]);
        }
    }
    return true;
}
