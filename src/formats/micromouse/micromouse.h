// What micromouse binary and number files share. Both list the walls of every cell, column by
// column, with y counted upward, and leave the ends to the contest's rules.
#pragma once

#include "formats/format.h"
#include "formats/wall_masks.h"

// Side 0 is north, and the rest follow clockwise.
static inline Direction micromouse_direction(int32_t side) {
    return grid_turn(GRID_SQUARE, SQUARE_NORTH, side);
}

// Converts between our y, which runs down, and the file's, which runs up.
static inline Cell micromouse_flip(Rect area, Cell cell) {
    return (Cell){cell.x, area.height - 1 - cell.y};
}

// Builds the maze from `walls`, as wall_masks_apply() does, and gives it the contest's ends. If two
// cells disagree, `faulty_cell` is the one that the message names, so that the caller can add its
// position in the file.
bool micromouse_build(MazeFile *file, Rect area, const uint8_t *walls, Cell *faulty_cell,
                      Error *error);

// A cell's walls as the file stores them: bit 0 for north, and so on clockwise. `cell` is in the
// file's coordinates.
uint8_t micromouse_walls(const Maze *window, Cell cell);

enum { MICROMOUSE_LONGEST_SIDE = 1024 };
