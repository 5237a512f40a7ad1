#include "formats/tracing/tracing.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

// What the core of one tile holds.
typedef struct {
    uint64_t ink;
    uint64_t inked; // pixels past the cut
    uint64_t hues[HUE_COUNT];
} Tally;

typedef struct {
    const Scan *scan;
    const Ruling *ruling;
    Tracing *tracing;
    int64_t width;
    Tally *tallies; // for a row of tiles; NULL where each core is one pixel
    int32_t cut;    // the least ink of a wall
    int64_t marked_rooms;
} Tracer;

static int64_t core_length(const Ruling *ruling, Axis axis, int64_t index) {
    return ruling->cores[axis][index].to - ruling->cores[axis][index].from;
}

static uint64_t core_area(const Ruling *ruling, Cell tile) {
    return (uint64_t)(core_length(ruling, AXIS_ACROSS, tile.x) *
                      core_length(ruling, AXIS_DOWN, tile.y));
}

static void tally_row(Tracer *tracer, int64_t y) {
    const Scan *scan = tracer->scan;
    const Core rows = tracer->ruling->cores[AXIS_DOWN][y];
    const Tone *tones = scan->rows[0];
    memset(tracer->tallies, 0, (size_t)tracer->width * sizeof(Tally));
    for (int64_t row = rows.from; row < rows.to; row++) {
        raster_read_row(scan->raster, row, NULL, scan->rows[0]);
        for (int64_t x = 0; x < tracer->width; x++) {
            const Core columns = tracer->ruling->cores[AXIS_ACROSS][x];
            Tally *tally = &tracer->tallies[x];
            for (int32_t column = columns.from; column < columns.to; column++) {
                const Hue hue = tone_hue(tones[column]);
                tally->ink += scan->ink[tones[column]];
                tally->inked += scan->ink[tones[column]] >= tracer->cut;
                if (hue != HUE_NONE) {
                    tally->hues[hue]++;
                }
            }
        }
    }
}

// For an exact ruling: table[tone] for each tile of a row.
static const uint8_t *pick_row(const Tracer *tracer, int64_t y, const uint8_t *table) {
    const Core *columns = tracer->ruling->cores[AXIS_ACROSS];
    const int64_t width = tracer->width;
    uint8_t *row = tracer->scan->rows[0];
    raster_read_row(tracer->scan->raster, tracer->ruling->cores[AXIS_DOWN][y].from, table, row);
    if (columns[width - 1].from - columns[0].from == width - 1) {
        return row + columns[0].from;
    }
    for (int64_t x = 0; x < width; x++) {
        row[x] = row[columns[x].from];
    }
    return row;
}

// In a line drawing only the edges count: posts are too small to measure, and rooms hold labels.
static void find_levels(Tracer *tracer, bool has_level[TONE_COUNT]) {
    const Ruling *ruling = tracer->ruling;
    for (Cell tile = {0, 0}; tile.y < ruling->counts[AXIS_DOWN]; tile.y++) {
        if (!tracer->tallies) {
            const uint8_t *inks = pick_row(tracer, tile.y, tracer->scan->ink);
            for (int64_t x = 0; x < tracer->width; x++) {
                has_level[inks[x]] = true;
            }
            continue;
        }
        tally_row(tracer, tile.y);
        for (tile.x = 0; tile.x < tracer->width; tile.x++) {
            if (ruling->kind != RULING_LINES || (tile.x + tile.y) % 2) {
                has_level[tracer->tallies[tile.x].ink / core_area(ruling, tile)] = true;
            }
        }
    }
}

typedef struct {
    int32_t from, width;
} Gulf;

static Clarity cut_at(Tracer *tracer, Gulf gulf) {
    const Scan *scan = tracer->scan;
    tracer->cut = gulf.from + (gulf.width + 1) / 2;
    return 9 * gulf.width > 5 * (scan->most_ink - scan->least_ink) ? TRACING_CLEAR : TRACING_FAINT;
}

// No fixed threshold suits both pale walls and dim floors, so the cut goes where no tile's ink is.
static Clarity place_cut(Tracer *tracer, const bool has_level[TONE_COUNT]) {
    Gulf gulfs[TONE_COUNT];
    size_t count = 0;
    Gulf widest = {0};
    int32_t range = 0;
    for (int32_t level = 0, last = -1; level < TONE_COUNT; level++) {
        if (has_level[level] && last >= 0) {
            gulfs[count++] = (Gulf){last, level - last};
            widest = level - last > widest.width ? gulfs[count - 1] : widest;
            range += level - last;
        }
        last = has_level[level] ? level : last;
    }
    bool rivalled = false;
    for (size_t i = 0; i < count; i++) {
        // A thin line is paler where it straddles two pixels, so any clear step up is a wall.
        const int32_t floor_spread = gulfs[i].from - gulfs[0].from;
        if (tracer->ruling->kind == RULING_LINES && 5 * gulfs[i].width >= range &&
            3 * floor_spread < range && gulfs[i].width >= floor_spread) {
            return cut_at(tracer, gulfs[i]);
        }
        rivalled |= gulfs[i].from != widest.from && 2 * gulfs[i].width > widest.width;
    }
    if (tracer->ruling->kind == RULING_LINES || count == 0 || 12 * widest.width < range) {
        return TRACING_MUDDLED;
    }
    const Clarity clarity = cut_at(tracer, widest);
    return rivalled ? TRACING_FAINT : clarity;
}

static void trace_exact_row(Tracer *tracer, int64_t y, const uint8_t is_wall[TONE_COUNT]) {
    Tracing *tracing = tracer->tracing;
    const Spot first = maze_spot(&tracing->tiles, (Cell){0, y});
    const uint8_t *walls = pick_row(tracer, y, is_wall);
    for (int64_t x = 0; x < tracer->width; x += 64) {
        uint64_t run = 0;
        for (int64_t i = 0; i < 64 && x + i < tracer->width; i += 8) {
            uint8_t flags[8];
            memcpy(flags, &walls[x + i], sizeof flags);
            for (size_t j = 0; j < sizeof flags; j++) {
                flags[j] &= 1; // past the row's end lies anything
            }
            run |= (uint64_t)flags_packed(flags) << i;
        }
        bits_merge(tracing->tiles.solid, first + x, run & bits_below(tracer->width - x));
    }
    const Tone *tones = tracing->hues ? pick_row(tracer, y, NULL) : NULL;
    for (int64_t x = 0; tones && x < tracer->width; x++) {
        if (tone_hue(tones[x]) != HUE_NONE) {
            nibble_merge(tracing->hues, first + x, tone_hue(tones[x]));
        }
    }
}

// A route is thin in a line drawing, but between blocks a little colour has only bled across.
static Hue commonest_hue(const Tally *tally, uint64_t area, bool lines) {
    Hue commonest = HUE_NONE;
    uint64_t coloured = 0;
    for (Hue hue = HUE_NONE; hue < HUE_OTHER; hue++) {
        commonest = tally->hues[hue] > tally->hues[commonest] ? hue : commonest;
        coloured += tally->hues[hue];
    }
    const uint64_t parts = lines ? 8 : 2; // of which one must be coloured
    if (coloured * parts >= area) {
        return commonest;
    }
    return tally->hues[HUE_OTHER] * parts >= area ? HUE_OTHER : HUE_NONE;
}

// False if the tile is partly wall and partly floor.
static bool trace_tile(Tracer *tracer, Cell tile) {
    Tracing *tracing = tracer->tracing;
    const Ruling *ruling = tracer->ruling;
    const Tally *tally = &tracer->tallies[tile.x];
    const uint64_t area = core_area(ruling, tile);
    const bool lines = ruling->kind == RULING_LINES;
    const bool room = lines && tile.x % 2 && tile.y % 2;
    const bool wall = room ? tally->inked == area : tally->ink / area >= (uint64_t)tracer->cut;
    const uint64_t contrary = wall ? area - tally->inked : tally->inked;
    const Spot spot = maze_spot(&tracing->tiles, tile);
    if (wall) {
        bit_set(tracing->tiles.solid, spot);
    } else if (tracing->hues) {
        nibble_merge(tracing->hues, spot, commonest_hue(tally, area, lines));
    }
    if (room) {
        // A few may hold a letter or an arrow. More are walls that the ruling has missed.
        tracer->marked_rooms += 2 * (int64_t)contrary > core_length(ruling, AXIS_ACROSS, tile.x);
        const int64_t rooms = tracer->width / 2 * (ruling->counts[AXIS_DOWN] / 2);
        return tracer->marked_rooms <= min_i64(rooms / 8, 4);
    }
    if (lines) {
        return (tile.x + tile.y) % 2 == 0 || 4 * contrary <= area;
    }
    return tracer->scan->crisp && ruling->kind == RULING_BLOCKS ? contrary == 0
                                                                : 6 * contrary <= area;
}

static void trace_tiles(Tracer *tracer) {
    const Ruling *ruling = tracer->ruling;
    uint8_t is_wall[TONE_COUNT];
    for (size_t tone = 0; tone < TONE_COUNT; tone++) {
        is_wall[tone] = tracer->scan->ink[tone] >= tracer->cut;
    }
    for (Cell tile = {0, 0}; tile.y < ruling->counts[AXIS_DOWN]; tile.y++) {
        if (!tracer->tallies) {
            trace_exact_row(tracer, tile.y, is_wall);
            continue;
        }
        tally_row(tracer, tile.y);
        for (tile.x = 0; tile.x < tracer->width; tile.x++) {
            if (!trace_tile(tracer, tile)) {
                tracer->tracing->clarity = TRACING_MISFIT;
                tracer->tracing->flaw = (Cell){ruling->cores[AXIS_ACROSS][tile.x].from,
                                               ruling->cores[AXIS_DOWN][tile.y].from};
                return;
            }
        }
    }
}

static bool create_planes(Tracing *tracing, const Scan *scan, const Ruling *ruling, Error *error) {
    const Rect area = {0, 0, ruling->counts[AXIS_ACROSS], ruling->counts[AXIS_DOWN]};
    if (!maze_create(&tracing->tiles, GRID_SQUARE, area, PLANE_SOLID, error)) {
        return false;
    }
    if (scan->has_colour) {
        tracing->hues = memory_zeroed(nibbles_byte_count(tracing->tiles.spot_count), 1);
    }
    return !scan->has_colour || tracing->hues || FAIL_NO_MEMORY(error);
}

bool tracing_create(Tracing *tracing, const Scan *scan, const Ruling *ruling, Error *error) {
    *tracing = (Tracing){.scan = scan, .ruling = ruling};
    Tracer tracer = {scan, ruling, tracing, .width = ruling->counts[AXIS_ACROSS]};
    if (ruling->kind != RULING_EXACT) {
        tracer.tallies = memory_zeroed((uint64_t)tracer.width, sizeof(Tally));
        if (!tracer.tallies) {
            return FAIL_NO_MEMORY(error);
        }
    }
    bool has_level[TONE_COUNT] = {0};
    if (scan->level_count == 2) {
        has_level[scan->least_ink] = has_level[scan->most_ink] = true;
    } else {
        find_levels(&tracer, has_level);
    }
    tracing->clarity = place_cut(&tracer, has_level);
    const bool legible = tracing->clarity != TRACING_MUDDLED;
    const bool ok = !legible || create_planes(tracing, scan, ruling, error);
    if (ok && legible) {
        trace_tiles(&tracer);
    }
    free(tracer.tallies);
    return ok;
}

void tracing_destroy(Tracing *tracing) {
    maze_destroy(&tracing->tiles);
    free(tracing->hues);
    tracing->hues = NULL;
}
