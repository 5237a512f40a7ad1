// Braiding: knock a second way out of some dead ends, each of which makes a loop. They are picked
// by selection sampling, so the share comes out exact and evenly spread in a single pass.
#include "generate/direction_picker.h"
#include "generate/post_processing.h"

#define STREAM UINT64_C(0x6272616964) // "braid"

static uint64_t dead_ends_from(const Maze *maze, CellIndex first) {
    return maze_dead_end_run(maze, first) & bits_below(maze_end_index(maze) - first);
}

static bool is_dead_end(const Maze *maze, CellIndex index) {
    return bits_count(maze_exits(maze, index)) == 1;
}

// The walls of a dead end that could be opened. Those into another dead end are a last resort,
// since opening one removes two dead ends at once.
static DirectionSet ways_out(const Carver *carver, const uint64_t *blocked, CellIndex index) {
    const Maze *maze = &carver->maze;
    const DirectionSet walls =
        carver_neighbours_outside(carver, blocked, index) & ~maze_exits(maze, index);
    DirectionSet better = walls;
    for (DirectionSet left = walls; left; left &= left - 1) {
        if (is_dead_end(maze, maze_next(maze, index, (Direction)bits_lowest(left)))) {
            better &= ~(1U << bits_lowest(left));
        }
    }
    return better ? better : walls;
}

bool braid(Carver *carver, uint32_t thousandths, uint64_t seed) {
    const Maze *maze = &carver->maze;
    uint64_t *blocked = maze_blocked_plane(maze);
    if (!blocked) {
        return false;
    }
    DirectionPicker picker;
    picker_init(&picker, maze_sides(maze));
    Random random = random_from_seed(random_mix(seed) ^ STREAM);
    int64_t remaining = 0;
    for (CellIndex first = maze_first_index(maze); first < maze_end_index(maze); first += 64) {
        remaining += bits_count(dead_ends_from(maze, first));
    }
    int64_t wanted = (remaining * thousandths + 500) / 1000;

    for (CellIndex first = maze_first_index(maze); first < maze_end_index(maze) && !carver->stopped;
         first += 64) {
        for (uint64_t run = dead_ends_from(maze, first); run; run &= run - 1) {
            const CellIndex index = first + bits_lowest(run);
            if (!is_dead_end(maze, index) ||
                (int64_t)random_below(&random, (uint64_t)remaining--) >= wanted) {
                continue;
            }
            const DirectionSet choices = ways_out(carver, blocked, index);
            if (choices) {
                const Direction side = picker_pick(&picker, choices, &random);
                const CellIndex beyond = maze_next(maze, index, side);
                const bool takes_two = is_dead_end(maze, beyond);
                wanted -= 1 + takes_two;
                remaining -= takes_two && beyond > index;
                carver->passages_needed++;
                carver_open(carver, index, side, MARK_VISITED, 0);
            }
        }
    }
    free(blocked);
    return true;
}
