#include "formats/picture_reading/photo/shades.h"

#include <math.h>

enum {
    ROWS_SAMPLED = 400,
    EDGE_STEP = 2,           // pixels from one side of an edge to the other
    LEAST_EDGE = 24,         // the distance in RGB between those sides
    LEAST_OTHER_COLOUR = 52, // the distance in RGB from the axis
    POWER_ITERATIONS = 24,
};

// An axis whose components add up to this is within 20 degrees of the greys.
static const float least_grey_sum = 1.63f;

static float dot(const float a[3], const float b[3]) {
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

static void normalise(float vector[3]) {
    const float length = sqrtf(dot(vector, vector));
    for (size_t i = 0; i < 3; i++) {
        vector[i] = length > 0 ? vector[i] / length : sqrtf(1.0f / 3);
    }
}

typedef struct {
    double products[3][3]; // of the changes in each channel
    double middles[3];
    double weight;
} EdgeSums;

static void add_edge(EdgeSums *sums, PhotoPixel from, PhotoPixel to) {
    float change[3];
    for (size_t i = 0; i < 3; i++) {
        change[i] = (float)(to.channels[i] - from.channels[i]);
    }
    const double weight = (double)dot(change, change);
    if (weight < LEAST_EDGE * LEAST_EDGE) {
        return;
    }
    for (size_t i = 0; i < 3; i++) {
        for (size_t j = 0; j < 3; j++) {
            sums->products[i][j] += (double)(change[i] * change[j]);
        }
        sums->middles[i] += weight * (from.channels[i] + to.channels[i]) / 2;
    }
    sums->weight += weight;
}

// The first principal component of the changes across edges, by power iteration.
ColourAxis colour_axis_of(const Photo *photo) {
    EdgeSums sums = {.weight = 1};
    for (int32_t y = EDGE_STEP; y < photo->height; y += photo->height / ROWS_SAMPLED + 1) {
        for (int32_t x = EDGE_STEP; x < photo->width; x++) {
            add_edge(&sums, photo_at(photo, x - EDGE_STEP, y - EDGE_STEP), photo_at(photo, x, y));
        }
    }
    ColourAxis axis = {.direction = {0.5f, 0.8f, 0.33f}};
    for (int32_t round = 0; round < POWER_ITERATIONS; round++) {
        const ColourAxis last = axis;
        for (size_t i = 0; i < 3; i++) {
            const float row[] = {(float)(sums.products[i][0] / sums.weight),
                                 (float)(sums.products[i][1] / sums.weight),
                                 (float)(sums.products[i][2] / sums.weight)};
            axis.direction[i] = dot(row, last.direction);
            axis.middle[i] = (float)(sums.middles[i] / sums.weight);
        }
        normalise(axis.direction);
    }
    axis.is_near_grey = axis.direction[0] + axis.direction[1] + axis.direction[2] > least_grey_sum;
    return axis;
}

// Light and compression change how bright and how strong a colour is, but hardly its hue. So if
// the axis is far from grey, only the distance from the plane of the axis and the greys counts.
Pix *shades_other_colours(const Photo *photo, const ColourAxis *axis) {
    const float *way = axis->direction;
    float other_hue[] = {way[1] - way[2], way[2] - way[0], way[0] - way[1]};
    const bool near_grey = axis->is_near_grey;
    normalise(other_hue);
    Pix *mask = pixCreate(photo->width, photo->height, 1);
    for (int32_t y = 0; mask && y < photo->height; y++) {
        for (int32_t x = 0; x < photo->width; x++) {
            const uint8_t *rgb =
                photo->pixels[(size_t)y * (size_t)photo->width + (size_t)x].channels;
            const float offset[] = {(float)rgb[0] - axis->middle[0],
                                    (float)rgb[1] - axis->middle[1],
                                    (float)rgb[2] - axis->middle[2]};
            const float along = dot(offset, near_grey ? way : other_hue);
            const float squared = near_grey ? dot(offset, offset) - along * along : along * along;
            if (squared > LEAST_OTHER_COLOUR * LEAST_OTHER_COLOUR) {
                mask_set(mask, x, y);
            }
        }
    }
    return mask;
}

// Colour on the floor counts by its lightest channel, so that a wall still shows through it.
static int32_t shade_of_other_colour(PhotoPixel pixel, int32_t shade, ColourScheme scheme) {
    const uint8_t *rgb = pixel.channels;
    const int64_t most = max_i64(rgb[0], max_i64(rgb[1], rgb[2]));
    const int64_t least = min_i64(rgb[0], min_i64(rgb[1], rgb[2]));
    if (scheme.coloured_walls) {
        return (int32_t)min_i64(shade, scheme.light_walls ? UINT8_MAX - most : least);
    }
    const int64_t lightest = scheme.light_walls ? UINT8_MAX - least : most;
    return (int32_t)clamp_i64(lightest + (most - least) / 2, shade, UINT8_MAX);
}

bool shades_create(const Photo *photo, const ColourAxis *axis, const Pix *other_colours,
                   ColourScheme scheme, Shades *shades) {
    enum { SHIFT = 12, PALE = 170 }; // the weights are fixed-point numbers, with SHIFT bits
    // A pale tint is floor too, though it is too near the axis to be another colour.
    const int32_t pale = axis->is_near_grey && colour_scheme_is_usual(scheme) ? PALE : UINT8_MAX;
    const float *way = axis->direction;
    const float scale = (scheme.light_walls ? -1.0f : 1.0f) * (1 << SHIFT) /
                        (fabsf(way[0]) + fabsf(way[1]) + fabsf(way[2]));
    int32_t weights[3];
    int32_t offset = 1 << (SHIFT - 1);
    for (size_t i = 0; i < 3; i++) {
        weights[i] = (int32_t)(way[i] * scale);
        offset -= weights[i] < 0 ? weights[i] * UINT8_MAX : 0;
    }
    *shades = (Shades){pixCreate(photo->width, photo->height, 8),
                       pixCreate(photo->width, photo->height, 8)};
    const bool ok = shades->grey && shades->unlightened;
    for (int32_t y = 0; ok && y < photo->height; y++) {
        for (int32_t x = 0; x < photo->width; x++) {
            const PhotoPixel pixel = photo_at(photo, x, y);
            const uint8_t *rgb = pixel.channels;
            const int32_t shade =
                (weights[0] * rgb[0] + weights[1] * rgb[1] + weights[2] * rgb[2] + offset) >> SHIFT;
            const int32_t lightened =
                shade > pale ? (int32_t)max_i64(rgb[0], max_i64(rgb[1], rgb[2])) : shade;
            const int32_t value = mask_at(other_colours, x, y)
                                      ? shade_of_other_colour(pixel, shade, scheme)
                                      : lightened;
            grey_set(shades->grey, x, y, value);
            grey_set(shades->unlightened, x, y, value < shade ? value : shade);
        }
    }
    return ok;
}

void shades_destroy(Shades *shades) {
    pixDestroy(&shades->grey);
    pixDestroy(&shades->unlightened);
}
