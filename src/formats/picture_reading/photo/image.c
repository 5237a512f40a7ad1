#include "formats/picture_reading/photo/image.h"

#include "base/bits.h"
#include "base/memory.h"

#include <math.h>

bool image_replace(Pix **image, Pix *next) {
    pixDestroy(image);
    *image = next;
    return next != NULL;
}

Pix *grey_blurred(Pix *grey, int32_t radius) {
    if (!grey) {
        return NULL;
    }
    // Leptonica would print a warning about a square that does not fit in the image.
    radius = (int32_t)min_i64(radius, (min_i64(grey->w, grey->h) - 2) / 2);
    return radius > 0 ? pixBlockconvGray(grey, NULL, radius, radius) : pixClone(grey);
}

Pix *grey_at_least(Pix *grey, int32_t least) {
    Pix *below = grey ? pixThresholdToBinary(grey, least) : NULL;
    return below ? pixInvert(below, below) : NULL;
}

// Combines the mask with copies of itself that are moved up to `reach` steps each way. The copies
// double in number with each pass.
static bool sweep(Pix *mask, Cell step, int32_t reach, int32_t operation) {
    for (int32_t done = 0; done < reach;) {
        const int32_t move = (int32_t)min_i64(done + 1, reach - done);
        Pix *copy = pixCopy(NULL, mask);
        if (!copy) {
            return false;
        }
        for (int32_t way = -move; way <= move; way += 2 * move) {
            pixRasterop(mask, way * (int32_t)step.x, way * (int32_t)step.y, image_width(mask),
                        image_height(mask), operation, copy, 0, 0);
        }
        pixDestroy(&copy);
        done += move;
    }
    return true;
}

// An octagon is the sum of four line segments. It is regular if the diagonal ones reach
// 1 - 1/sqrt(2) of its radius along each axis.
static Pix *swept_by_octagon(Pix *mask, double radius, int32_t operation) {
    const int32_t diagonal = (int32_t)(radius * 0.293);
    const int32_t straight = (int32_t)lround(radius) - 2 * diagonal;
    Pix *swept = mask ? pixCopy(NULL, mask) : NULL;
    if (swept && !(sweep(swept, (Cell){1, 0}, straight, operation) &&
                   sweep(swept, (Cell){0, 1}, straight, operation) &&
                   sweep(swept, (Cell){1, 1}, diagonal, operation) &&
                   sweep(swept, (Cell){1, -1}, diagonal, operation))) {
        pixDestroy(&swept);
    }
    return swept;
}

Pix *mask_grown(Pix *mask, double radius) {
    return swept_by_octagon(mask, radius, PIX_PAINT);
}

Pix *mask_shrunk(Pix *mask, double radius) {
    return swept_by_octagon(mask, radius, PIX_MASK);
}

Pix *mask_filled(Pix *mask) {
    Pix *holes = mask ? pixHolesByFilling(mask, 4) : NULL;
    return holes ? pixOr(holes, holes, mask) : NULL;
}

// Most words of a mask are empty.
static int32_t count_bits(uint32_t word) {
    return word ? (int32_t)bits_count(word) : 0;
}

// The bits of a word of a row whose pixels are set, with a pixel that is not set to their left.
static uint32_t entries_across(const uint32_t *row, uint32_t word) {
    return row[word] & ~(row[word] >> 1 | (word > 0 ? row[word - 1] << 31 : 0));
}

static int64_t measure_winding(const Pix *mask) {
    int64_t winding = 0;
    for (int32_t y = 0; y < image_height(mask); y++) {
        int64_t entries = 0;
        for (uint32_t word = 0; word < mask->wpl; word++) {
            entries += count_bits(entries_across(image_row(mask, y), word));
        }
        winding += max_i64(entries - 2, 0);
    }
    for (uint32_t word = 0; word < mask->wpl; word++) {
        uint32_t above = 0;
        uint32_t once = 0;
        uint32_t twice = 0;
        for (int32_t y = 0; y < image_height(mask); y++) {
            const uint32_t entries = image_row(mask, y)[word] & ~above;
            winding += count_bits(entries & twice);
            twice |= entries & once;
            once |= entries;
            above = image_row(mask, y)[word];
        }
    }
    return winding;
}

// By Euler's formula, from the patterns in the squares of two by two pixels: a b above c d.
static int64_t count_holes(const Pix *mask) {
    int64_t turns = 0;
    for (int32_t y = 0; y <= image_height(mask); y++) {
        uint32_t above = 0;
        uint32_t below = 0;
        for (uint32_t word = 0; word <= mask->wpl; word++) {
            const uint32_t b = y > 0 && word < mask->wpl ? image_row(mask, y - 1)[word] : 0;
            const uint32_t d =
                y < image_height(mask) && word < mask->wpl ? image_row(mask, y)[word] : 0;
            const uint32_t a = b >> 1 | above << 31;
            const uint32_t c = d >> 1 | below << 31;
            const uint32_t odd = a ^ b ^ c ^ d;
            const uint32_t three = odd & ((a & b) | (c & d));
            turns += count_bits(odd & ~three) - count_bits(three) -
                     2 * count_bits((a ^ b) & (a ^ c) & ~(a ^ d));
            above = b;
            below = d;
        }
    }
    return 1 - turns / 4;
}

// The grain of a photo winds too, but it is full of holes, and walls have hardly any.
static int64_t discount_grain(const Pix *mask, int64_t winding) {
    enum { COST_OF_A_HOLE = 40, MOST_DIVISOR = 32 };
    if (winding == 0) {
        return 0;
    }
    const int64_t extra_holes = max_i64(count_holes(mask) - 1, 0); // a ring has one
    return max_i64(winding - COST_OF_A_HOLE * extra_holes, winding / MOST_DIVISOR);
}

static int32_t count_pixels(const Pix *mask) {
    int32_t count = 0;
    for (size_t i = 0; i < (size_t)mask->h * mask->wpl; i++) {
        count += count_bits(mask->data[i]);
    }
    return count;
}

bool parts_find(Pix *mask, Parts *parts) {
    *parts = (Parts){0};
    PIXA *masks = NULL;
    BOXA *boxes = mask ? pixConnCompPixa(mask, &masks, 8) : NULL;
    const int32_t count = boxes ? boxaGetCount(boxes) : 0;
    parts->items = boxes ? memory_zeroed((uint64_t)count + 1, sizeof(Part)) : NULL;
    for (int32_t i = 0; parts->items && i < count; i++) {
        const BOX *box = boxes->box[i];
        Pix *part = pixaGetPix(masks, i, L_CLONE);
        pixSetPadBits(part, 0);
        parts->items[parts->count++] = (Part){part,
                                              {box->x, box->y, box->w, box->h},
                                              count_pixels(part),
                                              discount_grain(part, measure_winding(part))};
    }
    pixaDestroy(&masks);
    boxaDestroy(&boxes);
    return parts->items != NULL;
}

void parts_destroy(Parts *parts) {
    for (size_t i = 0; i < parts->count; i++) {
        pixDestroy(&parts->items[i].mask);
    }
    free(parts->items);
    *parts = (Parts){0};
}

void part_draw(const Part *part, Pix *mask) {
    pixRasterop(mask, (int32_t)part->box.x, (int32_t)part->box.y, image_width(part->mask),
                image_height(part->mask), PIX_PAINT, part->mask, 0, 0);
}

double part_share_within(const Part *part, const Pix *mask) {
    const uint32_t shift = (uint32_t)part->box.x % 32;
    const uint32_t first = (uint32_t)part->box.x / 32;
    int64_t count = 0;
    for (int32_t y = 0; y < part->box.height; y++) {
        const uint32_t *own = image_row(part->mask, y);
        const uint32_t *row = image_row(mask, y + (int32_t)part->box.y);
        for (uint32_t word = 0; word < part->mask->wpl; word++) {
            const uint32_t next = first + word + 1 < mask->wpl ? row[first + word + 1] : 0;
            count += count_bits(
                own[word] & (uint32_t)(((uint64_t)row[first + word] << 32 | next) >> (32 - shift)));
        }
    }
    return (double)count / part->pixel_count;
}
