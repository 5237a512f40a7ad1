#include "scene/maps/map_raster.h"

#include "base/bits.h"

#include <string.h>

#define MOST_ARC_ERROR 0.1f // pixels

// A power of two, so that an edge has the same points from either end.
static int32_t piece_count(const MapRaster *raster, Edge edge) {
    if (edge.bend == 0) {
        return 1;
    }
    const float chord = point_length(point_sub(edge.to, edge.from)) * raster->pixels_a_unit;
    int32_t pieces = 1;
    while (chord * fabsf(edge.bend) / 8 > MOST_ARC_ERROR * (float)(pieces * pieces)) {
        pieces *= 2;
    }
    return pieces;
}

static Point pixel_on(const MapRaster *raster, Edge edge, int32_t piece, int32_t pieces) {
    return point_scale(edge_point(edge, (float)piece / (float)pieces), raster->pixels_a_unit);
}

// The first row or column whose pixels have their centres at or beyond a coordinate.
static int32_t first_pixel_from(float coordinate) {
    const float before_centre = coordinate - 0.5f;
    if (before_centre <= 0 || before_centre >= MAP_TILE_SIDE) {
        return before_centre <= 0 ? 0 : MAP_TILE_SIDE;
    }
    const int32_t whole = (int32_t)before_centre;
    return whole + ((float)whole < before_centre);
}

// Which pixels are inside a polygon: a word for each row, and a bit for each pixel.
typedef struct {
    uint64_t rows[MAP_TILE_SIDE];
    int32_t first_row, end_row;
} Stencil;

_Static_assert(MAP_TILE_SIDE == 64, "a row of a stencil is one word");

static void flip_right_of(Stencil *stencil, Point a, Point b) {
    const Point top = a.y < b.y ? a : b;
    const Point bottom = a.y < b.y ? b : a;
    const int32_t first = first_pixel_from(top.y);
    const int32_t end = first_pixel_from(bottom.y);
    for (int32_t y = first; y < end; y++) {
        const float share = ((float)y + 0.5f - top.y) / (bottom.y - top.y);
        const int32_t x = first_pixel_from(top.x + (bottom.x - top.x) * share);
        stencil->rows[y] ^= x < MAP_TILE_SIDE ? UINT64_MAX << x : 0;
    }
    stencil->first_row = first < stencil->first_row ? first : stencil->first_row;
    stencil->end_row = end > stencil->end_row ? end : stencil->end_row;
}

void map_raster_fill(MapRaster *raster, const Room *room, Colour colour) {
    Stencil stencil = {.first_row = MAP_TILE_SIDE};
    for (Direction side = 0; side < room->sides; side++) {
        const Edge edge = room_edge(room, side);
        const int32_t pieces = piece_count(raster, edge);
        for (int32_t piece = 0; piece < pieces; piece++) {
            flip_right_of(&stencil, pixel_on(raster, edge, piece, pieces),
                          pixel_on(raster, edge, piece + 1, pieces));
        }
    }
    for (int32_t y = stencil.first_row; y < stencil.end_row; y++) {
        for (uint64_t left = stencil.rows[y]; left; left &= left - 1) {
            raster->pixels[y * MAP_TILE_SIDE + bits_lowest(left)] = colour;
        }
    }
}

static void stroke_segment(MapRaster *raster, Point from, Point to, float width) {
    const float reach = (width + 1) / 2;
    const Point along = point_sub(to, from);
    const float per_square = 1 / (point_dot(along, along) + 1e-6f);
    const Point least = {along.x < 0 ? to.x : from.x, along.y < 0 ? to.y : from.y};
    const int32_t first_x = first_pixel_from(least.x - reach);
    const int32_t end_x = first_pixel_from(least.x + fabsf(along.x) + reach);
    const int32_t end_y = first_pixel_from(least.y + fabsf(along.y) + reach);
    for (int32_t y = first_pixel_from(least.y - reach); y < end_y; y++) {
        for (int32_t x = first_x; x < end_x; x++) {
            const Point pixel = {(float)x + 0.5f - from.x, (float)y + 0.5f - from.y};
            const float share = point_dot(pixel, along) * per_square;
            const Point off = point_along(pixel, along, share < 0 ? 0 : share > 1 ? -1 : -share);
            if (point_dot(off, off) < reach * reach) {
                const float depth = reach - point_length(off);
                const uint8_t cover = (uint8_t)(depth >= 1 ? UINT8_MAX : depth * (UINT8_MAX + 1));
                uint8_t *covered = &raster->strokes[y * MAP_TILE_SIDE + x];
                *covered = cover > *covered ? cover : *covered;
            }
        }
    }
}

void map_raster_stroke(MapRaster *raster, Edge edge, float width) {
    const int32_t pieces = piece_count(raster, edge);
    for (int32_t piece = 0; piece < pieces; piece++) {
        stroke_segment(raster, pixel_on(raster, edge, piece, pieces),
                       pixel_on(raster, edge, piece + 1, pieces), width);
    }
    raster->has_strokes = true;
}

void map_raster_colour_strokes(MapRaster *raster, Colour colour) {
    if (!raster->has_strokes) {
        return;
    }
    for (int32_t i = 0; i < MAP_TILE_PIXELS; i++) {
        if (raster->strokes[i] > 0) {
            raster->pixels[i] = colour_mix(raster->pixels[i], colour, raster->strokes[i]);
        }
    }
    memset(raster->strokes, 0, sizeof raster->strokes);
    raster->has_strokes = false;
}
