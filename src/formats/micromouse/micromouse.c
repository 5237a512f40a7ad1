#include "formats/micromouse/micromouse.h"

#include "formats/assumed_ends.h"

#include <inttypes.h>

static int64_t count_gaps(Rect area, const uint8_t *walls) {
    int64_t gaps = 0;
    for (int64_t i = 0; i < area.width * area.height; i++) {
        const Cell cell = {i % area.width, i / area.width};
        for (Direction side = 0; side < grid_directions(GRID_SQUARE); side++) {
            gaps += !directions_have(walls[i], side) &&
                    !rect_contains(area, grid_neighbour(GRID_SQUARE, cell, side));
        }
    }
    return gaps;
}

bool micromouse_build(MazeFile *file, Rect area, const uint8_t *walls, Cell *faulty_cell,
                      Error *error) {
    if (!maze_create(&file->maze, GRID_SQUARE, area, PLANES_PLAIN, error)) {
        return false;
    }
    WallMismatch mismatch;
    if (!wall_masks_apply(&file->maze, walls, &mismatch)) {
        *faulty_cell = micromouse_flip(area, mismatch.cell);
        const Cell neighbour = micromouse_flip(area, mismatch.neighbour);
        return FAIL(error,
                    "cell %" PRId64 " %" PRId64 " has a wall to its %s, and its neighbour %" PRId64
                    " %" PRId64 " has none there; make them agree (y counts upward in this file)",
                    faulty_cell->x, faulty_cell->y,
                    wall_masks_side_name(GRID_SQUARE, mismatch.side), neighbour.x, neighbour.y);
    }
    const int64_t gaps = count_gaps(area, walls);
    if (gaps > 0) {
        notes_add(&file->notes,
                  "the outer wall was closed where the file leaves it open (gaps: %" PRId64
                  "); is the file cut short?",
                  gaps);
    }
    ends_set_start(&file->ends, (Cell){0, area.height - 1});
    return assume_central_goals(file, error);
}

uint8_t micromouse_walls(const Maze *window, Cell cell) {
    const Rect area = window->area;
    const Cell flipped = micromouse_flip(area, cell);
    const CellIndex index = maze_index(window, (Cell){area.x + flipped.x, area.y + flipped.y});
    uint8_t walls = 0;
    for (int32_t side = 0; side < 4; side++) {
        walls |= (uint8_t)(!maze_is_open(window, index, micromouse_direction(side)) << side);
    }
    return walls;
}
