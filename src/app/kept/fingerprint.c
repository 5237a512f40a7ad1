#include "app/kept/fingerprint.h"

#include "base/random.h"

#include <inttypes.h>
#include <stdio.h>

enum { REACH = 512 }; // from the start; nobody races further

static void stir(uint64_t *hash, int64_t value) {
    *hash = random_mix(*hash + (uint64_t)value + 1);
}

static void stir_cell(uint64_t *hash, Cell cell) {
    stir(hash, cell.x);
    stir(hash, cell.y);
}

static int64_t cell_code(const Maze *window, Spot spot) {
    int64_t code = maze_is_solid(window, spot) + 2 * maze_is_rough(window, spot) +
                   4 * maze_is_water(window, spot);
    for (Direction way = 0; way < grid_owned_directions(window->grid); way++) {
        code += (int64_t)maze_is_open(window, spot, way) << (3 + way);
    }
    return code;
}

bool fingerprint_of(const Source *source, ShortText *fingerprint, Error *error) {
    const Rect area =
        rect_common(rect_grown(rect_of_cell(source->ends.start), REACH), source->bounds);
    Maze window;
    if (!source_read(source, area, 0, &window, error)) {
        return false;
    }
    uint64_t hash = source->grid;
    stir_cell(&hash, (Cell){source->bounds.width, source->bounds.height});
    stir_cell(&hash, source->ends.start);
    for (size_t i = 0; i < source->ends.goal_count; i++) {
        stir_cell(&hash, source->ends.goals[i]);
    }
    for (Cell cell = {.y = area.y}; cell.y < area.y + area.height; cell.y++) {
        for (cell.x = area.x; cell.x < area.x + area.width; cell.x++) {
            stir(&hash, cell_code(&window, maze_spot(&window, cell)));
        }
    }
    maze_destroy(&window);
    snprintf(fingerprint->text, sizeof fingerprint->text, "%016" PRIx64, hash);
    return true;
}
