// What micromouse binary and number files share. Both list the walls of every cell, column by
// column, with y counted upward, and leave the ends to the contest's rules.
#pragma once

#include "formats/format.h"
#include "formats/wall_masks.h"

// Side 0 is north, and the rest follow clockwise.
static inline Direction micromouse_direction(int32_t side) {
    return grid_turn(GRID_SQUARE, SQUARE_NORTH, side);
}

// Turns our y into the file's, and back.
static inline Cell micromouse_flip(Rect area, Cell cell) {
    return (Cell){cell.x, area.height - 1 - cell.y};
}

// `walls` are as for wall_masks_apply(). After a dispute, `faulty_cell` is the cell that the
// message speaks of, so that the caller can say where it stands in the file.
bool micromouse_build(MazeFile *file, Rect area, const uint8_t *walls, Cell *faulty_cell,
                      Error *error);

// Bit 0 for north, and so on. `cell` is in the file's terms.
uint8_t micromouse_walls(const Maze *window, Cell cell);

enum { MICROMOUSE_LONGEST_SIDE = 1024 };
