#include "formats/pixels/line_art.h"

#include "base/memory.h"
#include "maze/geometry.h"
#include "maze/walls.h"

#include <stdlib.h>

// How much of a pixel each thing would cover, out of INK_LEVELS.
typedef struct {
    int8_t across, down; // the cell that it lies in, from the tile's first
    uint8_t wall[MAX_DIRECTIONS];
    uint8_t post[MAX_DIRECTIONS];
    uint8_t route[MAX_DIRECTIONS];
    uint8_t patch;
} Coverage;

struct LineArt {
    int64_t tile_width, row_height;
    int64_t jut; // of odd rows, to the right
    Coverage *tile;
};

static int64_t row_height(Grid grid, int32_t scale) {
    return llrintf(2.0f * (float)scale * geometries[grid].pitch.y / geometries[grid].pitch.x);
}

// Pixel 0,0 is at the centre of cell -1,-1, were that row not shifted, which leaves a margin of
// half a cell all round.
Rect line_art_frame(const LineArt *art, Rect cells) {
    return (Rect){cells.x * art->tile_width, cells.y * art->row_height,
                  (cells.width + 1) * art->tile_width + art->jut,
                  (cells.height + 1) * art->row_height};
}

Rect line_art_cells(const LineArt *art, Rect pixels) {
    const Rect columns = rect_divided(pixels, art->tile_width);
    const Rect rows = rect_divided(pixels, art->row_height);
    return (Rect){columns.x - 2, rows.y - 2, columns.width + 2, rows.height + 2};
}

static uint8_t cover(float distance, float half_width, float unit_pixels) {
    const float share = half_width - distance * unit_pixels + 0.5f;
    return (uint8_t)lrintf(fminf(fmaxf(share, 0), 1) * INK_LEVELS);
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
        art->tile_width = 2 * (int64_t)scale;
        art->row_height = row_height(source->grid, scale);
        art->jut = source->grid == GRID_HEX ? scale : 0;
        art->tile =
            memory_zeroed((uint64_t)(art->tile_width * art->row_height), 2 * sizeof(Coverage));
    }
    if (!art || !art->tile) {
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
        free(art);
    }
}

// All that a pixel needs to know about its cell.
typedef struct {
    CellWalls walls;
    Drawn drawn;
    uint8_t ground;
} Look;

static void look_at_cells(const Patch *patch, Rect cells, Look *looks) {
    for (Cell cell = {.y = cells.y}; cell.y < cells.y + cells.height; cell.y++) {
        WallRow walls = {0};
        for (int64_t column = 0; column < cells.width; column++) {
            cell.x = cells.x + column;
            if (column % 64 == 0) {
                walls = walls_of_row(patch->export->source, &patch->window, cell);
            }
            *looks++ =
                (Look){walls_pick(&walls, (int32_t)(column % 64)),
                       patch->drawn[maze_spot(&patch->window, cell)], patch_ground(patch, cell)};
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

// The palette has no room to smooth anything but walls against a flood.
static uint8_t paint_flooded(const Coverage *coverage, Look look, int64_t wall, int64_t route) {
    const Drawn drawn = look.drawn;
    const int64_t darkness = (wall * FLOOD_LEVELS + INK_LEVELS / 2) / INK_LEVELS;
    if (darkness > 0) {
        return (uint8_t)(darkness == FLOOD_LEVELS ? INK_WALL
                                                  : look.ground + darkness * FLOOD_SHADES);
    }
    if (drawn.end && coverage->patch >= INK_LEVELS / 2) {
        return drawn.end;
    }
    return route >= INK_LEVELS / 2 ? drawn.route : look.ground;
}

static uint8_t paint(const Coverage *coverage, Look look) {
    const CellWalls walls = look.walls;
    const Drawn drawn = look.drawn;
    const int64_t wall = walls.filled ? INK_LEVELS
                                      : max_i64(most_cover(coverage->wall, walls.walls),
                                                most_cover(coverage->post, walls.posts));
    const int64_t route = most_cover(coverage->route, drawn.links);
    if (look.ground >= INK_FLOOD) {
        return paint_flooded(coverage, look, wall, route);
    }
    if (wall > 0) {
        return ink_thinned(INK_WALL, wall);
    }
    if (drawn.end && coverage->patch > 0) {
        return ink_thinned(drawn.end, max_i64(coverage->patch, route));
    }
    return route > 0 ? ink_thinned(drawn.route, route) : look.ground;
}

static void paint_row(const LineArt *art, const Look *looks, Rect cells, Rect pixels,
                      uint8_t *inks) {
    const int64_t tile_row = (pixels.y / art->row_height - 1) & -2;
    const Coverage *tile =
        &art->tile[(pixels.y - (tile_row + 1) * art->row_height) * art->tile_width];
    int64_t corner = (tile_row - cells.y) * cells.width + pixels.x / art->tile_width - 1 - cells.x;
    for (int64_t x = 0, i = pixels.x % art->tile_width; x < pixels.width; corner++, i = 0) {
        for (; i < art->tile_width && x < pixels.width; i++, x++) {
            inks[x] = paint(&tile[i], looks[corner + tile[i].down * cells.width + tile[i].across]);
        }
    }
}

bool line_art_paint(const LineArt *art, const Patch *patch, Rect pixels, uint8_t *inks,
                    int64_t pitch, Error *error) {
    const Rect cells = line_art_cells(art, pixels);
    Look *looks = memory_zeroed((uint64_t)(cells.width * cells.height), sizeof *looks);
    if (!looks) {
        return FAIL_NO_MEMORY(error);
    }
    look_at_cells(patch, cells, looks);
    for (int64_t row = 0; row < pixels.height; row++) {
        paint_row(art, looks, cells, (Rect){pixels.x, pixels.y + row, pixels.width, 1},
                  &inks[row * pitch]);
    }
    free(looks);
    return true;
}
