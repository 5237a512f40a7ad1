#include "maze/picture_origin.h"

static Vec2d middle_of(Cell cell) {
    return (Vec2d){(double)cell.x + 0.5, (double)cell.y + 0.5};
}

Cell picture_origin_pixel_of(const PictureOrigin *origin, Cell cell) {
    const Vec2d at = picture_origin_to_pixels(origin, middle_of(cell));
    return (Cell){clamp_i64((int64_t)at.x, 0, origin->width - 1),
                  clamp_i64((int64_t)at.y, 0, origin->height - 1)};
}

// The distance from `at` to the nearest floor in `area`; infinite if there is none.
static double nearest_floor_in(const Maze *maze, Rect area, Vec2d at, Cell *floor) {
    double nearest = INFINITY;
    for (int64_t i = 0; i < area.width * area.height; i++) {
        const Cell cell = {area.x + i % area.width, area.y + i / area.width};
        const double distance = hypot(middle_of(cell).x - at.x, middle_of(cell).y - at.y);
        if (distance < nearest && !maze_is_solid(maze, maze_index(maze, cell))) {
            nearest = distance;
            *floor = cell;
        }
    }
    return nearest;
}

bool picture_origin_floor_near(const PictureOrigin *origin, const Maze *maze, Cell *cell) {
    const Rect near = rect_grown(rect_of_cell(*cell), (int64_t)origin->usual_corridor + 1);
    return isfinite(nearest_floor_in(maze, rect_common(maze->area, near), middle_of(*cell), cell));
}

// Searches ever larger squares, until one holds floor that nothing outside it could beat.
bool picture_origin_nearest_floor(const PictureOrigin *origin, const Maze *maze, Cell pixel,
                                  Cell *floor) {
    const Homography to_cells = homography_inverse(&origin->to_pixels);
    const Vec2d at = homography_apply(&to_cells, middle_of(pixel));
    const Rect area = maze->area;
    const Cell centre = {(int64_t)fmin(fmax(at.x, 0), (double)area.width - 1),
                         (int64_t)fmin(fmax(at.y, 0), (double)area.height - 1)};
    for (int64_t reach = 1;; reach *= 2) {
        const Rect near = rect_common(area, rect_grown(rect_of_cell(centre), reach));
        const double nearest = nearest_floor_in(maze, near, at, floor);
        if (nearest <= (double)reach || rect_equal(near, area)) {
            return isfinite(nearest);
        }
    }
}
