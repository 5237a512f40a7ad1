#include "formats/picture_reading/photo/width_map.h"

#include "base/memory.h"
#include "formats/distance_transform.h"

#include <math.h>

enum { STEPS_A_PIXEL = CHAMFER_STRAIGHT, FARTHEST = 4095 };

bool width_map_measure(const Pix *mask, bool value, Rect box, WidthMap *map) {
    const int64_t stride = box.width + 2;
    *map = (WidthMap){box, memory_zeroed((uint64_t)(stride * (box.height + 2)), sizeof(uint16_t))};
    if (!map->steps) {
        return false;
    }
    // Beyond the box lie the pixels that are not set.
    for (int32_t y = -1; y <= box.height; y++) {
        uint16_t *row = &map->steps[(y + 1) * stride + 1];
        for (int32_t x = -1; x <= box.width; x++) {
            const bool set = y >= 0 && y < box.height && x >= 0 && x < box.width &&
                             mask_at(mask, x + (int32_t)box.x, y + (int32_t)box.y);
            row[x] = set == value ? FARTHEST : 0;
        }
    }
    distance_transform(map->steps, box.width, box.height);
    return true;
}

// Distances are between the centres of pixels, so half a pixel of each lies outside the shape.
double width_map_at(const WidthMap *map, Cell pixel) {
    const Rect box = map->box;
    if (!rect_contains(box, pixel)) {
        return 0;
    }
    const double steps = map->steps[(pixel.y - box.y + 1) * (box.width + 2) + pixel.x - box.x + 1];
    return fmax(2 * steps / STEPS_A_PIXEL - 1, 0);
}

// The width of the stroke in steps, if `at` is in its middle when crossed by way of `across`; else
// 0.
static int32_t width_across(const uint16_t *at, int64_t across) {
    const int32_t here = at[0];
    const bool peak = here > at[-across] && here >= at[across];
    // On the line from a corner's tip to the middle of a stroke, the distance falls on one side
    // only.
    const bool falls =
        peak && here - at[-across] >= 2 && (here - at[across] >= 2 || here - at[2 * across] >= 2);
    return falls ? here + (int32_t)max_i64(at[-across], at[across]) : 0;
}

// The width in pixels that this share of the weight is below. Weights are indexed by steps.
static double width_at_share(const double weights[], double share) {
    double total = 0;
    for (int32_t steps = 0; steps <= 2 * FARTHEST; steps++) {
        total += weights[steps];
    }
    int32_t steps = 0;
    for (double sum = weights[0]; sum < share * total;) {
        sum += weights[++steps];
    }
    return (double)steps / STEPS_A_PIXEL;
}

StrokeWidths width_map_strokes(const WidthMap *map, bool by_area) {
    double weights[2 * FARTHEST + 1] = {0};
    const int64_t stride = map->box.width + 2;
    for (int64_t y = 1; y < map->box.height; y++) {
        for (int64_t x = 1; x < map->box.width; x++) {
            const uint16_t *at = &map->steps[y * stride + x];
            if (*at > 0) {
                const int32_t width =
                    (int32_t)max_i64(width_across(at, 1), width_across(at, stride));
                weights[width] += width > 0;
            }
        }
    }
    // A few broad spaces, such as the holes in lettering, must not outweigh the corridors.
    const double broad = 1.5 * STEPS_A_PIXEL * width_at_share(weights, 0.7);
    for (int32_t steps = 0; by_area && steps <= 2 * FARTHEST; steps++) {
        weights[steps] *= fmin(steps, broad);
    }
    return (StrokeWidths){width_at_share(weights, 0.1), width_at_share(weights, 0.5),
                          width_at_share(weights, 0.85)};
}
