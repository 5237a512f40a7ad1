#include "formats/picture_reading/sampled_blocks.h"

#include "base/memory.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

// Sums over the sampled pixels of one block.
typedef struct {
    uint64_t ink;
    uint64_t inked; // the number of pixels at or over the threshold
    uint64_t hues[HUE_COUNT];
} SampleSums;

typedef struct {
    const InkImage *image;
    const SampleGrid *grid;
    SampledBlocks *sampled;
    int64_t width;
    SampleSums *row_sums; // for a row of blocks; NULL for an exact grid, which samples one pixel
    int32_t threshold;    // the least ink of a wall
    int64_t marked_rooms;
} Sampler;

static int64_t span_length(const SampleGrid *grid, Axis axis, int64_t index) {
    return grid->spans[axis][index].to - grid->spans[axis][index].from;
}

static uint64_t span_area(const SampleGrid *grid, Cell block) {
    return (uint64_t)(span_length(grid, AXIS_ACROSS, block.x) *
                      span_length(grid, AXIS_DOWN, block.y));
}

static void sum_row(Sampler *sampler, int64_t y) {
    const InkImage *image = sampler->image;
    const PixelSpan rows = sampler->grid->spans[AXIS_DOWN][y];
    const Tone *tones = image->rows[0];
    memset(sampler->row_sums, 0, (size_t)sampler->width * sizeof(SampleSums));
    for (int64_t row = rows.from; row < rows.to; row++) {
        raster_read_row(image->raster, row, NULL, image->rows[0]);
        for (int64_t x = 0; x < sampler->width; x++) {
            const PixelSpan columns = sampler->grid->spans[AXIS_ACROSS][x];
            SampleSums *sums = &sampler->row_sums[x];
            for (int32_t column = columns.from; column < columns.to; column++) {
                const Hue hue = tone_hue(tones[column]);
                sums->ink += image->ink[tones[column]];
                sums->inked += image->ink[tones[column]] >= sampler->threshold;
                if (hue != HUE_NONE) {
                    sums->hues[hue]++;
                }
            }
        }
    }
}

// For an exact grid: table[tone] for each block of a row.
static const uint8_t *pick_row(const Sampler *sampler, int64_t y, const uint8_t *table) {
    const PixelSpan *columns = sampler->grid->spans[AXIS_ACROSS];
    const int64_t width = sampler->width;
    uint8_t *row = sampler->image->rows[0];
    raster_read_row(sampler->image->raster, sampler->grid->spans[AXIS_DOWN][y].from, table, row);
    if (columns[width - 1].from - columns[0].from == width - 1) {
        return row + columns[0].from;
    }
    for (int64_t x = 0; x < width; x++) {
        row[x] = row[columns[x].from];
    }
    return row;
}

// Finds which levels of ink the blocks have. In a line drawing only the edges count, since posts
// are too small to measure and rooms may hold labels.
static void find_levels(Sampler *sampler, bool has_level[TONE_COUNT]) {
    const SampleGrid *grid = sampler->grid;
    for (Cell block = {0, 0}; block.y < grid->counts[AXIS_DOWN]; block.y++) {
        if (!sampler->row_sums) {
            const uint8_t *inks = pick_row(sampler, block.y, sampler->image->ink);
            for (int64_t x = 0; x < sampler->width; x++) {
                has_level[inks[x]] = true;
            }
            continue;
        }
        sum_row(sampler, block.y);
        for (block.x = 0; block.x < sampler->width; block.x++) {
            if (grid->kind != SAMPLE_LINES || (block.x + block.y) % 2) {
                has_level[sampler->row_sums[block.x].ink / span_area(grid, block)] = true;
            }
        }
    }
}

typedef struct {
    int32_t from, width;
} LevelGap;

static Clarity set_threshold(Sampler *sampler, LevelGap gap) {
    const InkImage *image = sampler->image;
    sampler->threshold = gap.from + (gap.width + 1) / 2;
    return 9 * gap.width > 5 * (image->most_ink - image->least_ink) ? CLARITY_CLEAR : CLARITY_FAINT;
}

// No fixed threshold suits both pale walls and dim floors, so it is put in a gap between the levels
// of ink that the blocks have.
static Clarity choose_threshold(Sampler *sampler, const bool has_level[TONE_COUNT]) {
    LevelGap gaps[TONE_COUNT];
    size_t count = 0;
    LevelGap widest = {0};
    int32_t range = 0;
    for (int32_t level = 0, last = -1; level < TONE_COUNT; level++) {
        if (has_level[level] && last >= 0) {
            gaps[count++] = (LevelGap){last, level - last};
            widest = level - last > widest.width ? gaps[count - 1] : widest;
            range += level - last;
        }
        last = has_level[level] ? level : last;
    }
    bool rivalled = false;
    for (size_t i = 0; i < count; i++) {
        // A thin line is paler where it straddles two pixels, so any clear step up is a wall.
        const int32_t floor_spread = gaps[i].from - gaps[0].from;
        if (sampler->grid->kind == SAMPLE_LINES && 5 * gaps[i].width >= range &&
            3 * floor_spread < range && gaps[i].width >= floor_spread) {
            return set_threshold(sampler, gaps[i]);
        }
        rivalled |= gaps[i].from != widest.from && 2 * gaps[i].width > widest.width;
    }
    if (sampler->grid->kind == SAMPLE_LINES || count == 0 || 12 * widest.width < range) {
        return CLARITY_NONE;
    }
    const Clarity clarity = set_threshold(sampler, widest);
    return rivalled ? CLARITY_FAINT : clarity;
}

static void sample_exact_row(Sampler *sampler, int64_t y, const uint8_t is_wall[TONE_COUNT]) {
    SampledBlocks *sampled = sampler->sampled;
    const CellIndex first = maze_index(&sampled->blocks, (Cell){0, y});
    const uint8_t *walls = pick_row(sampler, y, is_wall);
    for (int64_t x = 0; x < sampler->width; x += 64) {
        uint64_t run = 0;
        for (int64_t i = 0; i < 64 && x + i < sampler->width; i += 8) {
            // The mask is for the bytes past the end of the row, which may hold anything.
            run |= (uint64_t)bits_gather(bytes_load(&walls[x + i]) & EACH_BYTE) << i;
        }
        bits_merge(sampled->blocks.solid, first + x, run & bits_below(sampler->width - x));
    }
    const Tone *tones = sampled->hues ? pick_row(sampler, y, NULL) : NULL;
    for (int64_t x = 0; tones && x < sampler->width; x++) {
        if (tone_hue(tones[x]) != HUE_NONE) {
            nibble_merge(sampled->hues, first + x, tone_hue(tones[x]));
        }
    }
}

// The hue of a block, if enough of it is coloured. In a line drawing an eighth is enough, since a
// route is thin. Otherwise it takes half, since less may have bled in from a neighbour.
static Hue commonest_hue(const SampleSums *sums, uint64_t area, bool lines) {
    Hue commonest = HUE_NONE;
    uint64_t coloured = 0;
    for (Hue hue = HUE_NONE; hue < HUE_OTHER; hue++) {
        commonest = sums->hues[hue] > sums->hues[commonest] ? hue : commonest;
        coloured += sums->hues[hue];
    }
    const uint64_t parts = lines ? 8 : 2; // of which one must be coloured
    if (coloured * parts >= area) {
        return commonest;
    }
    return sums->hues[HUE_OTHER] * parts >= area ? HUE_OTHER : HUE_NONE;
}

// False if the block is partly wall and partly floor.
static bool sample_block(Sampler *sampler, Cell block) {
    SampledBlocks *sampled = sampler->sampled;
    const SampleGrid *grid = sampler->grid;
    const SampleSums *sums = &sampler->row_sums[block.x];
    const uint64_t area = span_area(grid, block);
    const bool lines = grid->kind == SAMPLE_LINES;
    const bool room = lines && block.x % 2 && block.y % 2;
    const bool wall = room ? sums->inked == area : sums->ink / area >= (uint64_t)sampler->threshold;
    const uint64_t contrary = wall ? area - sums->inked : sums->inked;
    const CellIndex index = maze_index(&sampled->blocks, block);
    if (wall) {
        bit_set(sampled->blocks.solid, index);
    } else if (sampled->hues) {
        nibble_merge(sampled->hues, index, commonest_hue(sums, area, lines));
    }
    if (room) {
        // A few rooms may hold a letter or an arrow. If more have ink in them, it is walls that the
        // grid has missed.
        sampler->marked_rooms += 2 * (int64_t)contrary > span_length(grid, AXIS_ACROSS, block.x);
        const int64_t rooms = sampler->width / 2 * (grid->counts[AXIS_DOWN] / 2);
        return sampler->marked_rooms <= min_i64(rooms / 8, 4);
    }
    if (lines) {
        return (block.x + block.y) % 2 == 0 || 4 * contrary <= area;
    }
    return sampler->image->crisp && grid->kind == SAMPLE_BLOCKS ? contrary == 0
                                                                : 6 * contrary <= area;
}

static void sample_blocks(Sampler *sampler) {
    const SampleGrid *grid = sampler->grid;
    uint8_t is_wall[TONE_COUNT];
    for (size_t tone = 0; tone < TONE_COUNT; tone++) {
        is_wall[tone] = sampler->image->ink[tone] >= sampler->threshold;
    }
    for (Cell block = {0, 0}; block.y < grid->counts[AXIS_DOWN]; block.y++) {
        if (!sampler->row_sums) {
            sample_exact_row(sampler, block.y, is_wall);
            continue;
        }
        sum_row(sampler, block.y);
        for (block.x = 0; block.x < sampler->width; block.x++) {
            if (!sample_block(sampler, block)) {
                sampler->sampled->clarity = CLARITY_MIXED_BLOCK;
                sampler->sampled->flaw = (Cell){grid->spans[AXIS_ACROSS][block.x].from,
                                                grid->spans[AXIS_DOWN][block.y].from};
                return;
            }
        }
    }
}

static bool create_planes(SampledBlocks *sampled, const InkImage *image, const SampleGrid *grid,
                          Error *error) {
    const Rect area = {0, 0, grid->counts[AXIS_ACROSS], grid->counts[AXIS_DOWN]};
    if (!maze_create(&sampled->blocks, GRID_SQUARE, area, PLANE_SOLID, error)) {
        return false;
    }
    if (image->has_colour) {
        sampled->hues = memory_zeroed(nibbles_byte_count(sampled->blocks.index_count), 1);
    }
    return !image->has_colour || sampled->hues || FAIL_NO_MEMORY(error);
}

bool sampled_blocks_create(SampledBlocks *sampled, const InkImage *image, const SampleGrid *grid,
                           Error *error) {
    assert(grid->counts[AXIS_ACROSS] > 0 && grid->counts[AXIS_DOWN] > 0);
    *sampled = (SampledBlocks){.image = image, .grid = grid};
    Sampler sampler = {image, grid, sampled, .width = grid->counts[AXIS_ACROSS]};
    if (grid->kind != SAMPLE_EXACT) {
        sampler.row_sums = memory_zeroed((uint64_t)sampler.width, sizeof(SampleSums));
        if (!sampler.row_sums) {
            return FAIL_NO_MEMORY(error);
        }
    }
    bool has_level[TONE_COUNT] = {0};
    if (image->level_count == 2) {
        has_level[image->least_ink] = has_level[image->most_ink] = true;
    } else {
        find_levels(&sampler, has_level);
    }
    sampled->clarity = choose_threshold(&sampler, has_level);
    const bool legible = sampled->clarity != CLARITY_NONE;
    const bool ok = !legible || create_planes(sampled, image, grid, error);
    if (ok && legible) {
        sample_blocks(&sampler);
    }
    free(sampler.row_sums);
    return ok;
}

void sampled_blocks_destroy(SampledBlocks *sampled) {
    maze_destroy(&sampled->blocks);
    free(sampled->hues);
    sampled->hues = NULL;
}
