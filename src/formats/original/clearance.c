#include "formats/original/clearance.h"

#include "base/memory.h"
#include "formats/distance_transform.h"

#include <stdlib.h>

bool clearance_create(Clearance *clearance, const Maze *maze, Error *error) {
    const Rect area = rect_grown(maze->area, 1);
    *clearance = (Clearance){
        area, memory_zeroed((uint64_t)(area.width * area.height), sizeof *clearance->distances)};
    if (!clearance->distances) {
        return FAIL_NO_MEMORY(error);
    }
    for (int64_t y = 0; y < maze->area.height; y++) {
        const CellIndex row = maze_index(maze, (Cell){0, y});
        for (int64_t x = 0; x < maze->area.width; x++) {
            clearance->distances[(y + 1) * area.width + x + 1] =
                maze_is_solid(maze, row + x) ? 0 : UINT16_MAX;
        }
    }
    distance_transform(clearance->distances, maze->area.width, maze->area.height);
    return true;
}

void clearance_destroy(Clearance *clearance) {
    free(clearance->distances);
}

static double distance_of(const Clearance *clearance, int64_t x, int64_t y) {
    const Rect area = clearance->area;
    return rect_contains(area, (Cell){x, y})
               ? clearance->distances[(y - area.y) * area.width + x - area.x] /
                     (double)CHAMFER_STRAIGHT
               : 0;
}

double clearance_at(const Clearance *clearance, Vec2d point) {
    const int64_t x = (int64_t)floor(point.x - 0.5);
    const int64_t y = (int64_t)floor(point.y - 0.5);
    const Vec2d share = {point.x - 0.5 - (double)x, point.y - 0.5 - (double)y};
    const double above =
        distance_of(clearance, x, y) * (1 - share.x) + distance_of(clearance, x + 1, y) * share.x;
    const double below = distance_of(clearance, x, y + 1) * (1 - share.x) +
                         distance_of(clearance, x + 1, y + 1) * share.x;
    return above * (1 - share.y) + below * share.y - 0.5;
}

bool clearance_is_free(const Clearance *clearance, Vec2d a, Vec2d b) {
    const int64_t right = (int64_t)floor(fmax(a.x, b.x));
    const int64_t bottom = (int64_t)floor(fmax(a.y, b.y));
    for (int64_t y = (int64_t)floor(fmin(a.y, b.y)); y <= bottom; y++) {
        for (int64_t x = (int64_t)floor(fmin(a.x, b.x)); x <= right; x++) {
            if (distance_of(clearance, x, y) == 0) {
                return false;
            }
        }
    }
    return true;
}
