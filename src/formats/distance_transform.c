#include "formats/distance_transform.h"

// Each square learns from the four neighbours that the pass has been through. `way` is 1 from the
// top left, or -1 from the bottom right.
static void run_pass(uint16_t *distances, int64_t width, int64_t height, int64_t way) {
    for (int64_t i = 0; i < height; i++) {
        uint16_t *row = &distances[(way > 0 ? 1 + i : height - i) * (width + 2) + 1];
        const uint16_t *before = row - way * (width + 2);
        for (int64_t x = 0; x < width; x++) {
            const int64_t diagonal = min_i64(before[x - 1], before[x + 1]) + CHAMFER_DIAGONAL;
            row[x] = (uint16_t)min_i64(row[x], min_i64(diagonal, before[x] + CHAMFER_STRAIGHT));
        }
        int64_t last = row[way > 0 ? -1 : width];
        for (int64_t x = way > 0 ? 0 : width - 1; x >= 0 && x < width; x += way) {
            last = min_i64(row[x], last + CHAMFER_STRAIGHT);
            row[x] = (uint16_t)last;
        }
    }
}

void distance_transform(uint16_t *distances, int64_t width, int64_t height) {
    run_pass(distances, width, height, 1);
    run_pass(distances, width, height, -1);
}
