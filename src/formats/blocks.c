#include "formats/blocks.h"

Rect blocks_walled_size(const Source *source) {
    return (Rect){0, 0, 2 * source->bounds.width + 1, 2 * source->bounds.height + 1};
}

Rect blocks_size(const Source *source) {
    return source->tiles ? source->bounds : blocks_walled_size(source);
}

static uint8_t cell_ink(const Band *band, Spot spot) {
    const Drawn drawn = band->drawn[spot];
    const uint8_t floor = drawn.route ? drawn.route : drawn_floor(drawn);
    return maze_is_solid(&band->window, spot) ? INK_WALL : drawn.end ? drawn.end : floor;
}

static uint8_t edge_ink(const Band *band, Spot spot, Direction direction) {
    const Drawn drawn = band->drawn[spot];
    const uint8_t plain =
        maze_is_open(&band->window, spot, direction) ? drawn_floor(drawn) : INK_WALL;
    return directions_have(drawn.links, direction) ? drawn.route : plain;
}

bool blocks_walled_row(Band *band, int64_t y, uint8_t *inks, Error *error) {
    const Rect bounds = band->export->source->bounds;
    const int64_t row = min_i64(y / 2, bounds.height - 1);
    if (!band_cover(band, row, error)) {
        return false;
    }
    const Spot first = maze_spot(&band->window, (Cell){0, row});
    const Direction side = y / 2 == row ? SQUARE_NORTH : SQUARE_SOUTH;
    for (int64_t x = 0; x < bounds.width; x++) {
        inks[2 * x] = y % 2 ? edge_ink(band, first + x, SQUARE_WEST) : INK_WALL;
        inks[2 * x + 1] = y % 2 ? cell_ink(band, first + x) : edge_ink(band, first + x, side);
    }
    inks[2 * bounds.width] = y % 2 ? edge_ink(band, first + bounds.width - 1, EAST) : INK_WALL;
    return true;
}

bool blocks_row(Band *band, int64_t y, uint8_t *inks, Error *error) {
    const Source *source = band->export->source;
    if (!source->tiles) {
        return blocks_walled_row(band, y, inks, error);
    }
    if (!band_cover(band, y, error)) {
        return false;
    }
    const Spot first = maze_spot(&band->window, (Cell){0, y});
    for (int64_t x = 0; x < source->bounds.width; x++) {
        inks[x] = cell_ink(band, first + x);
    }
    return true;
}
