// Micromouse binary files: a byte a cell and no header, so the length gives the size.
#include "formats/micromouse/micromouse.h"

#include <ctype.h>
#include <inttypes.h>

enum { CLASSIC_SIDE = 16, HALF_SIZE_SIDE = 32, ALL_WALLS = 15 };

// Accepts a short file of wall masks even if its length is wrong, so that the error can say so.
bool micromouse_binary_recognise(const Input *input) {
    bool more_than_blanks = false;
    for (size_t i = 0; i < input->head_size; i++) {
        if (input->head[i] > ALL_WALLS) {
            return false;
        }
        more_than_blanks |= input->head[i] && !isspace(input->head[i]);
    }
    return more_than_blanks && input->head_size < sizeof input->head;
}

bool micromouse_binary_read(Input *input, MazeFile *file, Error *error) {
    const int64_t size = (int64_t)input->head_size;
    const int64_t side =
        size > (int64_t)CLASSIC_SIDE * CLASSIC_SIDE ? HALF_SIZE_SIDE : CLASSIC_SIDE;
    if (size != side * side) {
        return FAIL(error,
                    "%s: it has %" PRId64 " bytes, and a micromouse binary file has 256, or 1,024 "
                    "for 32x32 cells",
                    input->name, size);
    }
    const Rect area = {0, 0, side, side};
    uint8_t walls[HALF_SIZE_SIDE * HALF_SIZE_SIDE] = {0};
    for (int64_t i = 0; i < size; i++) {
        const Cell cell = micromouse_flip(area, (Cell){i / side, i % side});
        for (int32_t bit = 0; bit < 4; bit++) {
            walls[cell.y * side + cell.x] |=
                (uint8_t)((input->head[i] >> bit & 1) << micromouse_direction(bit));
        }
    }
    Cell faulty_cell = {0, 0};
    return micromouse_build(file, area, walls, &faulty_cell, error) ||
           FAIL_AGAIN(error, "%s: byte %" PRId64 ": %s", input->name,
                      faulty_cell.x * side + faulty_cell.y, error->message);
}

bool micromouse_binary_forecast(const Export *export, double *bytes, Error *error) {
    const Rect area = export_area(export);
    *bytes = rect_cell_count(area);
    return (area.width == area.height &&
            (area.width == CLASSIC_SIDE || area.width == HALF_SIZE_SIDE)) ||
           FAIL(error, "a micromouse binary file is 16x16 or 32x32; .num takes other sizes");
}

bool micromouse_binary_write(const Export *export, Output *output, Error *error) {
    const Rect area = export_area(export);
    Maze window;
    if (!source_read(export->source, area, 0, &window, error)) {
        return false;
    }
    for (int64_t i = 0; i < area.width * area.height; i++) {
        const uint8_t walls = micromouse_walls(&window, (Cell){i / area.height, i % area.height});
        output_write(output, &walls, 1);
    }
    maze_destroy(&window);
    return true;
}
