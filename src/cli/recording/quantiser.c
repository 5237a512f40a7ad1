// A variant of median cut. Colours are counted in bins, which begin in one box. The box with the
// largest squared error is then split at the mean of its widest channel, again and again.
#include "cli/recording/quantiser.h"

#include <assert.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { BIN_BITS = 6, BIN_COUNT = 1 << 3 * BIN_BITS, UNKNOWN = MOST_GIF_COLOURS };

typedef struct {
    uint64_t count, sums[3];
} Bin;

typedef struct {
    size_t begin, end; // among the bins in use
    double mean[3];
    double error; // the sum of squares about that mean
    size_t widest;
} ColourBox;

struct Quantiser {
    Bin bins[BIN_COUNT];
    uint32_t used[BIN_COUNT];
    size_t used_count;
    uint8_t nearest[BIN_COUNT]; // worked out when first asked for
    GifPalette palette;
};

Quantiser *quantiser_create(void) {
    return calloc(1, sizeof(Quantiser));
}

static uint32_t bin_of(Rgb colour) {
    uint32_t index = 0;
    for (size_t i = 0; i < 3; i++) {
        index = index << BIN_BITS | (uint32_t)colour.channels[i] >> (8 - BIN_BITS);
    }
    return index;
}

void quantiser_count(Quantiser *quantiser, Rgb colour) {
    Bin *bin = &quantiser->bins[bin_of(colour)];
    if (bin->count++ == 0) {
        quantiser->used[quantiser->used_count++] = bin_of(colour);
    }
    for (size_t i = 0; i < 3; i++) {
        bin->sums[i] += colour.channels[i];
    }
}

static ColourBox box_of(const Quantiser *quantiser, size_t begin, size_t end) {
    double count = 0;
    double sums[3] = {0};
    double squares[3] = {0};
    for (size_t n = begin; n < end; n++) {
        const Bin *bin = &quantiser->bins[quantiser->used[n]];
        count += (double)bin->count;
        for (size_t i = 0; i < 3; i++) {
            sums[i] += (double)bin->sums[i];
            squares[i] += (double)bin->sums[i] * (double)bin->sums[i] / (double)bin->count;
        }
    }
    ColourBox box = {.begin = begin, .end = end};
    for (size_t i = 0; i < 3; i++) {
        box.mean[i] = sums[i] / count;
        squares[i] -= sums[i] * box.mean[i];
        box.error += squares[i];
        box.widest = squares[i] > squares[box.widest] ? i : box.widest;
    }
    return box;
}

// Moves the bins that are below the mean to the front, and returns where the others begin.
static size_t split(Quantiser *quantiser, const ColourBox *box) {
    size_t middle = box->begin;
    for (size_t n = box->begin; n < box->end; n++) {
        const uint32_t index = quantiser->used[n];
        const Bin *bin = &quantiser->bins[index];
        if ((double)bin->sums[box->widest] < box->mean[box->widest] * (double)bin->count) {
            quantiser->used[n] = quantiser->used[middle];
            quantiser->used[middle++] = index;
        }
    }
    return middle;
}

static uint16_t make_boxes(Quantiser *quantiser, ColourBox *boxes) {
    const double unnoticeable = 200;
    boxes[0] = box_of(quantiser, 0, quantiser->used_count);
    size_t count = 1;
    for (; count < MOST_GIF_COLOURS; count++) {
        ColourBox *worst = boxes;
        for (size_t n = 1; n < count; n++) {
            worst = boxes[n].error > worst->error ? &boxes[n] : worst;
        }
        if (worst->error < unnoticeable) {
            break;
        }
        const size_t middle = split(quantiser, worst);
        assert(middle > worst->begin && middle < worst->end);
        boxes[count] = box_of(quantiser, middle, worst->end);
        *worst = box_of(quantiser, worst->begin, middle);
    }
    return (uint16_t)count;
}

const GifPalette *quantiser_choose(Quantiser *quantiser) {
    ColourBox boxes[MOST_GIF_COLOURS];
    GifPalette *palette = &quantiser->palette;
    *palette = (GifPalette){.count = quantiser->used_count ? make_boxes(quantiser, boxes) : 0};
    for (size_t n = 0; n < palette->count; n++) {
        for (size_t i = 0; i < 3; i++) {
            palette->colours[n].channels[i] = (uint8_t)lround(boxes[n].mean[i]);
        }
    }
    while (quantiser->used_count > 0) {
        quantiser->bins[quantiser->used[--quantiser->used_count]] = (Bin){0};
    }
    memset(quantiser->nearest, UNKNOWN, sizeof quantiser->nearest);
    return palette;
}

uint8_t quantiser_nearest(Quantiser *quantiser, Rgb colour) {
    uint8_t *nearest = &quantiser->nearest[bin_of(colour)];
    if (*nearest != UNKNOWN) {
        return *nearest;
    }
    int32_t least = INT32_MAX;
    for (size_t n = 0; n < quantiser->palette.count; n++) {
        const int32_t distance = rgb_distance(colour, quantiser->palette.colours[n]);
        if (distance < least) {
            least = distance;
            *nearest = (uint8_t)n;
        }
    }
    return *nearest;
}
