#include "formats/picture_reading/style_hints.h"

#include <complex.h>
#include <math.h>
#include <string.h>

enum { ROWS_SAMPLED = 512 }; // a large enough sample of the edges

int64_t hint_block_side(const InkImage *image, Rect box) {
    const Tone *row = image->rows[0] + box.x;
    Tone *above = image->rows[1];
    int64_t side = gcd_i64(box.width, box.height);
    for (int64_t y = 0; side > 1 && y < box.height; y++) {
        if (y > 0 && image->raster->rows[box.y + y].repeats) {
            continue;
        }
        raster_read_row(image->raster, box.y + y, NULL, image->rows[0]);
        if (y > 0 && memcmp(row, above, (size_t)box.width) != 0) {
            side = gcd_i64(side, y);
        }
        for (int64_t x = 1; x < box.width; x++) {
            side = row[x] != row[x - 1] ? gcd_i64(side, x) : side;
        }
        memcpy(above, row, (size_t)box.width);
    }
    return side;
}

bool hint_has_end_blocks(const InkImage *image, Rect box, int64_t side) {
    const bool *has_tone = image->raster->has_tone;
    const Tone start = hue_tone(HUE_PURE_GREEN);
    if (!image->crisp || !image->has_marks || !has_tone[start] ||
        !has_tone[hue_tone(HUE_PURE_RED)] || has_tone[hue_tone(HUE_PALE_GREEN)]) {
        return false;
    }
    int64_t starts = 0;
    for (int64_t y = box.y; y < box.y + box.height; y += side) {
        raster_read_row(image->raster, y, NULL, image->rows[0]);
        for (int64_t x = box.x; x < box.x + box.width; x += side) {
            starts += image->rows[0][x] == start;
        }
    }
    return starts == 1;
}

// The image gradient as a complex number, by Scharr's operator, which favours no direction.
static double complex gradient_at(uint8_t *const rows[3], int64_t x) {
    const int32_t falling = rows[2][x + 1] - rows[0][x - 1];
    const int32_t rising = rows[0][x + 1] - rows[2][x - 1];
    const double across = 3 * (falling + rising) + 10 * (rows[1][x + 1] - rows[1][x - 1]);
    const double down = 3 * (falling - rising) + 10 * (rows[2][x] - rows[0][x]);
    return across + down * (double complex)I;
}

// Directions that are multiples of 60 degrees agree once their angles are multiplied by six, and
// multiples of 90 degrees once multiplied by four.
EdgeDirections hint_edge_directions(const InkImage *image) {
    const Rect box = image->drawing;
    double complex fourfold = 0;
    double complex sixfold = 0;
    double total = 0;
    double squares = 0;
    for (int64_t y = box.y + 1; y < box.y + box.height - 1; y += box.height / ROWS_SAMPLED + 1) {
        for (int64_t i = 0; i < 3; i++) {
            raster_read_row(image->raster, y - 1 + i, image->ink, image->rows[i]);
        }
        for (int64_t x = box.x + 1; x < box.x + box.width - 1; x++) {
            const double complex gradient = gradient_at(image->rows, x);
            const double weight = creal(gradient * conj(gradient));
            if (weight > 0) {
                const double complex twice = gradient * gradient / weight;
                fourfold += weight * twice * twice;
                sixfold += weight * twice * twice * twice;
                total += weight;
                squares += weight * weight;
            }
        }
    }
    const double chance = 2 * sqrt(squares); // what a small sample may show by chance
    if (cabs(sixfold) > 0.18 * total + chance && cabs(sixfold) > 1.2 * cabs(fourfold)) {
        return EDGES_HEX;
    }
    return creal(fourfold) > 0.45 * total ? EDGES_SQUARE : EDGES_ANY;
}
