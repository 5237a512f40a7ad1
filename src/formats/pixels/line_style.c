#include "formats/pixels/line_style.h"

#include "base/memory.h"
#include "maze/geometry.h"
#include "maze/walls.h"

#include <stdlib.h>

// How much of one pixel each possible wall, post and mark would cover, out of COVERAGE_LEVELS.
typedef struct {
    int8_t across, down; // the pixel's cell, relative to the pattern's first cell
    uint8_t wall[MAX_DIRECTIONS];
    uint8_t post[MAX_DIRECTIONS];
    uint8_t route[MAX_DIRECTIONS];
    uint8_t end_dot;
} Coverage;

struct LineStyle {
    int64_t cell_width, row_height;
    int64_t odd_row_shift; // in pixels, to the right
    Coverage *pattern;
};

static int64_t row_height(Grid grid, int32_t scale) {
    return llrintf(2.0f * (float)scale * geometries[grid].pitch.y / geometries[grid].pitch.x);
}

// Pixel 0,0 is at the centre of cell -1,-1, were that row not shifted, which leaves a margin of
// half a cell all round.
Rect line_style_frame(const LineStyle *lines, Rect cells) {
    return (Rect){cells.x * lines->cell_width, cells.y * lines->row_height,
                  (cells.width + 1) * lines->cell_width + lines->odd_row_shift,
                  (cells.height + 1) * lines->row_height};
}

Rect line_style_cells(const LineStyle *lines, Rect pixels) {
    const Rect columns = rect_divided(pixels, lines->cell_width);
    const Rect rows = rect_divided(pixels, lines->row_height);
    return (Rect){columns.x - 2, rows.y - 2, columns.width + 2, rows.height + 2};
}

Cell line_style_centre(const LineStyle *lines, Cell cell) {
    return (Cell){(cell.x + 1) * lines->cell_width + (cell.y & 1) * lines->odd_row_shift,
                  (cell.y + 1) * lines->row_height};
}

static uint8_t cover(float distance, float half_width, float unit_pixels) {
    const float share = half_width - distance * unit_pixels + 0.5f;
    return (uint8_t)lrintf(fminf(fmaxf(share, 0), 1) * COVERAGE_LEVELS);
}

static Coverage measure(Grid grid, Point point, float unit_pixels, float wall_pixels,
                        bool square_posts) {
    const Geometry *geometry = &geometries[grid];
    const Position at = geometry_locate(grid, (Position){.offset = point});
    const float room_pixels = 2 * geometry->apothem * unit_pixels - wall_pixels;
    Coverage coverage = {
        .across = (int8_t)at.cell.x,
        .down = (int8_t)at.cell.y,
        .end_dot = cover(point_length(at.offset), room_pixels * 0.36f, unit_pixels),
    };
    for (Direction side = 0; side < grid_directions(grid); side++) {
        const Point corner = geometry->corners[side];
        const Point next_corner = geometry->corners[grid_turn(grid, side, 1)];
        const Point beyond = point_scale(geometry->normals[side], 2 * geometry->apothem);
        const Point from_wall = point_from_segment(at.offset, corner, next_corner);
        const Point from_route = point_from_segment(at.offset, (Point){0, 0}, beyond);
        coverage.wall[side] = cover(point_length(from_wall), wall_pixels / 2, unit_pixels);
        const Point from_post = point_sub(at.offset, corner);
        coverage.post[side] = cover(square_posts ? fmaxf(fabsf(from_post.x), fabsf(from_post.y))
                                                 : point_length(from_post),
                                    wall_pixels / 2, unit_pixels);
        coverage.route[side] = cover(point_length(from_route), room_pixels * 0.16f, unit_pixels);
    }
    return coverage;
}

static void measure_pattern(LineStyle *lines, Grid grid, int64_t wall_pixels, bool square_posts) {
    const Point pitch = geometries[grid].pitch;
    // A line of odd thickness is crisp only when it runs through the middle of pixels.
    const float sample = wall_pixels % 2 ? 0 : 0.5f;
    for (int64_t y = 0; y < 2 * lines->row_height; y++) {
        for (int64_t x = 0; x < lines->cell_width; x++) {
            const Point point = {((float)x + sample) / (float)lines->cell_width * pitch.x,
                                 ((float)y + sample) / (float)lines->row_height * pitch.y};
            lines->pattern[y * lines->cell_width + x] = measure(
                grid, point, (float)lines->cell_width / pitch.x, (float)wall_pixels, square_posts);
        }
    }
}

// A wall is at least a pixel thick, and one that is given a thickness leaves at least a pixel open.
static int64_t wall_pixels_of(const Export *export, int64_t scale) {
    const double share = export->dimensions.wall_thickness;
    if (share > 0 && export_wall_thickness(export) > 0) {
        return clamp_i64(llround(share * 2 * (double)scale), 1, 2 * scale - 1);
    }
    const bool thick = export->style == STYLE_BLOCKS && !export->source->block_walls;
    return max_i64(thick ? scale * 2 / 3 : scale / 4, 1);
}

LineStyle *line_style_create(const Export *export, int32_t scale, Error *error) {
    const Source *source = export->source;
    LineStyle *lines = calloc(1, sizeof *lines);
    if (lines) {
        lines->cell_width = 2 * (int64_t)scale;
        lines->row_height = row_height(source_grid(source), scale);
        lines->odd_row_shift = grid_shifts_odd_rows(source_grid(source)) ? scale : 0;
        lines->pattern =
            memory_zeroed((uint64_t)(lines->cell_width * lines->row_height), 2 * sizeof(Coverage));
    }
    if (!lines || !lines->pattern) {
        line_style_destroy(lines);
        FAIL_NO_MEMORY(error);
        return NULL;
    }
    measure_pattern(lines, source_grid(source), wall_pixels_of(export, scale),
                    source_grid(source) == GRID_SQUARE && export->dimensions.wall_thickness > 0);
    return lines;
}

void line_style_destroy(LineStyle *lines) {
    if (lines) {
        free(lines->pattern);
        free(lines);
    }
}

// All that a pixel needs to know about its cell.
typedef struct {
    CellWalls walls;
    CellMarks marks;
    uint8_t ground;
} CellAppearance;

static void describe_cells(const MarkedWindow *marked, Rect cells, CellAppearance *appearances) {
    for (Cell cell = {.y = cells.y}; cell.y < cells.y + cells.height; cell.y++) {
        WallRow walls = {0};
        for (int64_t column = 0; column < cells.width; column++) {
            cell.x = cells.x + column;
            if (column % 64 == 0) {
                walls = walls_of_row(source_outline(marked->export->source), &marked->window, cell);
            }
            *appearances++ = (CellAppearance){walls_pick(&walls, (int32_t)(column % 64)),
                                              marked->marks[maze_index(&marked->window, cell)],
                                              marked_window_ground(marked, cell)};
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

// On a flooded floor only walls are anti-aliased, since the palette has no room for more.
static uint8_t paint_flooded(const Coverage *coverage, CellAppearance cell, int64_t wall,
                             int64_t route) {
    const CellMarks marks = cell.marks;
    const int64_t darkness = (wall * FLOOD_LEVELS + COVERAGE_LEVELS / 2) / COVERAGE_LEVELS;
    if (darkness > 0) {
        return (uint8_t)(darkness == FLOOD_LEVELS ? PALETTE_WALL
                                                  : cell.ground + darkness * FLOOD_SHADES);
    }
    if (marks.end && coverage->end_dot >= COVERAGE_LEVELS / 2) {
        return marks.end;
    }
    return route >= COVERAGE_LEVELS / 2 ? marks.route : cell.ground;
}

static uint8_t paint(const Coverage *coverage, CellAppearance cell) {
    const CellWalls walls = cell.walls;
    const CellMarks marks = cell.marks;
    const int64_t wall = walls.filled ? COVERAGE_LEVELS
                                      : max_i64(most_cover(coverage->wall, walls.walls),
                                                most_cover(coverage->post, walls.posts));
    const int64_t route = most_cover(coverage->route, marks.links);
    if (cell.ground >= PALETTE_FLOOD) {
        return paint_flooded(coverage, cell, wall, route);
    }
    if (wall > 0) {
        return palette_faded_index(PALETTE_WALL, wall);
    }
    if (marks.end && coverage->end_dot > 0) {
        return palette_faded_index(marks.end, max_i64(coverage->end_dot, route));
    }
    return route > 0 ? palette_faded_index(marks.route, route) : cell.ground;
}

static void paint_row(const LineStyle *lines, const CellAppearance *appearances, Rect cells,
                      Rect pixels, uint8_t *indices) {
    const int64_t pattern_row = (pixels.y / lines->row_height - 1) & -2;
    const Coverage *pattern =
        &lines->pattern[(pixels.y - (pattern_row + 1) * lines->row_height) * lines->cell_width];
    int64_t corner =
        (pattern_row - cells.y) * cells.width + pixels.x / lines->cell_width - 1 - cells.x;
    for (int64_t x = 0, i = pixels.x % lines->cell_width; x < pixels.width; corner++, i = 0) {
        for (; i < lines->cell_width && x < pixels.width; i++, x++) {
            indices[x] =
                paint(&pattern[i],
                      appearances[corner + pattern[i].down * cells.width + pattern[i].across]);
        }
    }
}

bool line_style_paint(const LineStyle *lines, const MarkedWindow *marked, Rect pixels,
                      uint8_t *indices, int64_t pitch, Error *error) {
    const Rect cells = line_style_cells(lines, pixels);
    CellAppearance *appearances =
        memory_zeroed((uint64_t)(cells.width * cells.height), sizeof *appearances);
    if (!appearances) {
        return FAIL_NO_MEMORY(error);
    }
    describe_cells(marked, cells, appearances);
    for (int64_t row = 0; row < pixels.height; row++) {
        paint_row(lines, appearances, cells, (Rect){pixels.x, pixels.y + row, pixels.width, 1},
                  &indices[row * pitch]);
    }
    free(appearances);
    return true;
}
