#include "formats/tracing/colour_spill.h"

// How much of a tile has this family of hues, from 0 to 1.
static double colour_share(const Tracing *tracing, Cell tile, Hue family) {
    const Core columns = tracing->ruling->cores[AXIS_ACROSS][tile.x];
    const Core rows = tracing->ruling->cores[AXIS_DOWN][tile.y];
    uint64_t count = 0;
    for (Cell pixel = {0, rows.from}; pixel.y < rows.to; pixel.y++) {
        for (pixel.x = columns.from; pixel.x < columns.to; pixel.x++) {
            count += hue_family(tone_hue(raster_tone_at(tracing->scan->raster, pixel))) == family;
        }
    }
    return (double)count / (double)((int64_t)(columns.to - columns.from) * (rows.to - rows.from));
}

static bool is_line_or_post(const Tracing *tracing, Cell tile) {
    return tracing->ruling->kind == RULING_LINES && !(tile.x % 2 && tile.y % 2);
}

bool colour_is_spill(const Tracing *tracing, Cell tile, Hue family) {
    const bool gap = is_line_or_post(tracing, tile);
    const double share = colour_share(tracing, tile, family);
    const Rect near = rect_common(tracing->tiles.area, rect_grown(rect_of_cell(tile), SPILL_REACH));
    for (int64_t i = 0; i < near.width * near.height; i++) {
        const Cell other = {near.x + i % near.width, near.y + i / near.width};
        if (hue_family(tracing_hue_at(tracing, maze_spot(&tracing->tiles, other))) == family &&
            !is_line_or_post(tracing, other) &&
            (gap || colour_share(tracing, other, family) > 1.5 * share)) {
            return true;
        }
    }
    return false;
}
