#include "formats/picture_reading/colour_spill.h"

// How much of a block has this family of hues, from 0 to 1.
static double colour_share(const SampledBlocks *sampled, Cell block, Hue family) {
    const PixelSpan columns = sampled->grid->spans[AXIS_ACROSS][block.x];
    const PixelSpan rows = sampled->grid->spans[AXIS_DOWN][block.y];
    uint64_t count = 0;
    for (Cell pixel = {0, rows.from}; pixel.y < rows.to; pixel.y++) {
        for (pixel.x = columns.from; pixel.x < columns.to; pixel.x++) {
            count += hue_family(tone_hue(raster_tone_at(sampled->image->raster, pixel))) == family;
        }
    }
    return (double)count / (double)((int64_t)(columns.to - columns.from) * (rows.to - rows.from));
}

static bool is_line_or_post(const SampledBlocks *sampled, Cell block) {
    return sampled->grid->kind == SAMPLE_LINES && !(block.x % 2 && block.y % 2);
}

bool colour_is_spill(const SampledBlocks *sampled, Cell block, Hue family) {
    const bool gap = is_line_or_post(sampled, block);
    const double share = colour_share(sampled, block, family);
    const Rect near =
        rect_common(sampled->blocks.area, rect_grown(rect_of_cell(block), SPILL_REACH));
    for (int64_t i = 0; i < near.width * near.height; i++) {
        const Cell other = {near.x + i % near.width, near.y + i / near.width};
        if (hue_family(sampled_hue_at(sampled, maze_index(&sampled->blocks, other))) == family &&
            !is_line_or_post(sampled, other) &&
            (gap || colour_share(sampled, other, family) > 1.5 * share)) {
            return true;
        }
    }
    return false;
}
