#include "scene/walls/quad.h"

#include "sim/dimensions.h"

QuadSpan quad_unpack(Grid grid, Cell chunk_corner, Quad quad) {
    const uint8_t low = quad & 0xFF;
    const uint8_t high = quad >> 8 & 0xFF;
    const uint8_t lane = quad >> 16 & 0xFF;
    const Direction side = quad >> 24 & 7;
    const Direction onward = grid_turn(grid, side, 1);
    const bool backward = lanes_run_backward(grid, side);
    const uint8_t pieces[2] = {backward ? high : low, backward ? low : high};
    Cell cells[2];
    for (size_t end = 0; end < 2; end++) {
        const int64_t along = pieces[end] / 2;
        cells[end] = lanes_are_columns(grid, side)
                         ? (Cell){chunk_corner.x + lane, chunk_corner.y + along}
                         : (Cell){chunk_corner.x + along, chunk_corner.y + lane};
    }
    QuadSpan span = {
        .kind = (QuadKind)(quad >> 27),
        .side = side,
        .from_joint = pieces[0] % 2 != backward,
        .to_joint = pieces[1] % 2 != backward,
    };
    span.from = (RoomCorner){cells[0], span.from_joint ? onward : side};
    span.to = span.to_joint ? (RoomCorner){grid_neighbour(grid, cells[1], onward),
                                           grid_turn(grid, grid_opposite(grid, onward), 1)}
                            : (RoomCorner){cells[1], onward};
    return span;
}

Point room_corner_point(Grid grid, Cell origin, RoomCorner corner) {
    const Geometry *geometry = &geometries[grid];
    return point_along(geometry_centre(grid, origin, corner.cell), geometry->corners[corner.corner],
                       1 - WALL_THICKNESS / 2 / geometry->apothem);
}

void quad_top_outline(Grid grid, Cell origin, QuadSpan span, Point outline[4]) {
    const Geometry *geometry = &geometries[grid];
    const Point across = geometry->normals[span.side];
    const float depth =
        span.kind == QUAD_FILL_TOP ? WALL_THICKNESS - 2 * geometry->apothem : WALL_THICKNESS;
    outline[0] = room_corner_point(grid, origin, span.from);
    outline[1] = room_corner_point(grid, origin, span.to);
    outline[3] = point_along(outline[0], across, depth);
    // Where three hexes meet, the post is a triangle.
    outline[2] =
        grid == GRID_HEX && span.to_joint ? outline[3] : point_along(outline[1], across, depth);
}
