#include "formats/vector/drawing_hexes.h"

#include "formats/vector/drawing_geometry.h"

#include <assert.h>

// Bit i of `exposed` is set if the side from corner i to the next is on the layer's outline.
static void emit_piece(const LayerTrace *trace, const Polygon *piece, uint8_t shade,
                       uint32_t exposed) {
    const PieceVisitor *visitor = &trace->visitor;
    if (visitor->piece) {
        visitor->piece(visitor->context, piece, shade);
    }
    for (uint8_t i = 0; visitor->side && i < piece->count; i++) {
        if (exposed >> i & 1) {
            visitor->side(visitor->context,
                          (Segment){piece->corners[i], piece->corners[(i + 1) % piece->count], 0});
        }
    }
}

static Vec2d room_corner(const LayerTrace *trace, Cell cell, Direction corner, int32_t turns) {
    return drawing_room(trace->drawing, cell, trace->inset)
        .corners[grid_turn(GRID_HEX, corner, turns)];
}

static void trace_room(const LayerTrace *trace, Cell cell) {
    const uint8_t shade = layer_room(trace, cell);
    if (!shade) {
        return;
    }
    // Where there are strips, a room that is in the layer has all six.
    uint32_t exposed = 0;
    for (Direction side = 0; trace->inset == 0 && side < grid_directions(GRID_HEX); side++) {
        exposed |= (uint32_t)!layer_room(trace, grid_neighbour(GRID_HEX, cell, side)) << side;
    }
    const Polygon room = drawing_room(trace->drawing, cell, trace->inset);
    emit_piece(trace, &room, shade, exposed);
}

// A strip's two short sides always touch posts, so they are never on the outline.
static void trace_strip(const LayerTrace *trace, Cell cell, Direction side) {
    if (!drawing_has_wall(trace->drawing, cell, side)) {
        return;
    }
    const Cell beyond = grid_neighbour(GRID_HEX, cell, side);
    const Polygon strip = {{room_corner(trace, cell, side, 1), room_corner(trace, cell, side, 0),
                            room_corner(trace, beyond, side, 4),
                            room_corner(trace, beyond, side, 3)},
                           4};
    emit_piece(trace, &strip, SHADE_PLAIN,
               (uint32_t)!layer_room(trace, cell) | (uint32_t)!layer_room(trace, beyond) << 2);
}

static void trace_post(const LayerTrace *trace, Cell cell, Direction corner) {
    if (!layer_has_post(trace, cell, corner)) {
        return;
    }
    const Direction before = grid_turn(GRID_HEX, corner, -1);
    const Cell second = grid_neighbour(GRID_HEX, cell, before);
    const Cell third = grid_neighbour(GRID_HEX, cell, corner);
    const Polygon post = {{room_corner(trace, cell, corner, 0),
                           room_corner(trace, second, corner, 2),
                           room_corner(trace, third, corner, 4)},
                          3};
    emit_piece(
        trace, &post, SHADE_PLAIN,
        (uint32_t)!drawing_has_wall(trace->drawing, cell, before) |
            (uint32_t)!drawing_has_wall(trace->drawing, second, grid_turn(GRID_HEX, corner, 1))
                << 1 |
            (uint32_t)!drawing_has_wall(trace->drawing, cell, corner) << 2);
}

// A cell owns the strips on its first three edges, and the two posts between those.
static void trace_row(void *context, int64_t y) {
    const LayerTrace *trace = context;
    const Rect area = trace->drawing->area;
    for (Cell cell = {area.x - 1, y}; cell.x <= area.x + area.width; cell.x++) {
        trace_room(trace, cell);
        for (Direction i = 0; trace->inset > 0 && i < grid_owned_directions(GRID_HEX); i++) {
            trace_strip(trace, cell, i);
            if (i > 0) {
                trace_post(trace, cell, i);
            }
        }
    }
}

bool layer_trace_hexes(LayerTrace *trace, Error *error) {
    assert(trace->drawing->grid == GRID_HEX);
    return drawing_sweep(trace->drawing, trace_row, trace, error);
}
