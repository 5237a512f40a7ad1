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

// An octagon is the sum of four line segments.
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

static int32_t count_pixels(Pix *mask) {
    pixSetPadBits(mask, 0);
    int32_t count = 0;
    for (size_t i = 0; i < (size_t)mask->h * mask->wpl; i++) {
        count += (int32_t)bits_count(mask->data[i]);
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
        parts->items[parts->count++] =
            (Part){part, {box->x, box->y, box->w, box->h}, count_pixels(part)};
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
    int32_t count = 0;
    for (int32_t y = 0; y < part->box.height; y++) {
        for (int32_t x = 0; x < part->box.width; x++) {
            count += mask_at(part->mask, x, y) &&
                     mask_at(mask, x + (int32_t)part->box.x, y + (int32_t)part->box.y);
        }
    }
    return (double)count / part->pixel_count;
}
