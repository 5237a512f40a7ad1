// Leptonica's images, and a few operations that it lacks. A mask has one bit a pixel, and a grey
// image has eight. As in Leptonica, a function that returns an image gives NULL for want of
// memory; the functions here pass a NULL argument on in silence.
#pragma once

#include "maze/geometry.h"

#include <allheaders.h>
#if LIBLEPT_MAJOR_VERSION > 1 || LIBLEPT_MINOR_VERSION >= 83
#include <pix_internal.h> // for the pixels of an image, without a call for each
#endif

typedef PIX Pix;

static inline uint32_t *image_row(const Pix *image, int32_t y) {
    return &image->data[(size_t)y * image->wpl];
}

static inline int32_t image_width(const Pix *image) {
    return (int32_t)image->w;
}

static inline int32_t image_height(const Pix *image) {
    return (int32_t)image->h;
}

static inline Rect image_area(const Pix *image) {
    return (Rect){0, 0, image->w, image->h};
}

// Leptonica keeps the first pixel of each word in its highest byte or bit.
static inline uint8_t grey_at(const Pix *grey, int32_t x, int32_t y) {
    return ((const uint8_t *)image_row(grey, y))[x ^ 3];
}

static inline void grey_set(const Pix *grey, int32_t x, int32_t y, int32_t value) {
    ((uint8_t *)image_row(grey, y))[x ^ 3] = (uint8_t)value;
}

static inline bool mask_at(const Pix *mask, int32_t x, int32_t y) {
    return image_row(mask, y)[x >> 5] >> (31 - (x & 31)) & 1;
}

static inline void mask_set(const Pix *mask, int32_t x, int32_t y) {
    image_row(mask, y)[x >> 5] |= 0x80000000U >> (x & 31);
}

static inline Vec2d box_middle(Rect box) {
    return (Vec2d){(double)box.x + (double)box.width / 2, (double)box.y + (double)box.height / 2};
}

// An empty mask of an image's size.
static inline Pix *mask_blank_like(const Pix *image) {
    return pixCreate(image_width(image), image_height(image), 1);
}

// Destroys `*image`, and puts `next` in its place. False if `next` is NULL.
bool image_replace(Pix **image, Pix *next);

// The mean of the square that reaches `radius` from each pixel.
Pix *grey_blurred(Pix *grey, int32_t radius);

// The pixels that are at least `least`.
Pix *grey_at_least(Pix *grey, int32_t least);

// Dilation and erosion by a regular octagon, which stands in for a disc.
Pix *mask_grown(Pix *mask, double radius);
Pix *mask_shrunk(Pix *mask, double radius);

// The mask with its holes filled.
Pix *mask_filled(Pix *mask);

// A connected part of a mask.
typedef struct {
    Pix *mask; // of its box
    Rect box;
    int32_t pixel_count;
    // How often its rows and columns enter it, beyond the twice that they enter a ring. A part that
    // is full of holes counts for less.
    int64_t winding;
} Part;

typedef struct {
    Part *items;
    size_t count;
} Parts;

// Pixels that meet at a corner are connected. Destroy the parts whether or not this succeeds.
bool parts_find(Pix *mask, Parts *parts);
void parts_destroy(Parts *parts);

static inline double part_length(const Part *part) {
    return (double)max_i64(part->box.width, part->box.height);
}

// Sets the part's pixels in a mask as large as the one that it came from.
void part_draw(const Part *part, Pix *mask);

// The share of the part's pixels that are set in such a mask.
double part_share_within(const Part *part, const Pix *mask);
