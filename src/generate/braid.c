// Braiding: knock a second way out of some dead ends, each of which makes a loop. They are picked
// by selection sampling, so the share comes out exact and evenly spread in a single pass.
#include "generate/chooser.h"
#include "generate/finishes.h"

#define STREAM UINT64_C(0x6272616964) // "braid"

static uint64_t dead_ends_from(const Maze *maze, Spot first) {
    return maze_dead_end_run(maze, first) & bits_below(maze_end_spot(maze) - first);
}

static bool is_dead_end(const Maze *maze, Spot spot) {
    return bits_count(maze_exits(maze, spot)) == 1;
}

// The walls that could be opened. Those into another dead end are a last resort, since opening one
// removes two at a stroke.
static DirectionSet ways_out(const Carver *carver, const uint64_t *blocked, Spot spot) {
    const Maze *maze = &carver->maze;
    const DirectionSet walls =
        carver_neighbours_outside(carver, blocked, spot) & ~maze_exits(maze, spot);
    DirectionSet better = walls;
    for (DirectionSet left = walls; left; left &= left - 1) {
        if (is_dead_end(maze, spot + maze->step[bits_lowest(left)])) {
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
    Chooser chooser;
    chooser_init(&chooser, maze->grid);
    Random random = random_from_seed(random_mix(seed) ^ STREAM);
    int64_t ahead = 0;
    for (Spot first = maze_first_spot(maze); first < maze_end_spot(maze); first += 64) {
        ahead += bits_count(dead_ends_from(maze, first));
    }
    int64_t wanted = (ahead * thousandths + 500) / 1000;

    for (Spot first = maze_first_spot(maze); first < maze_end_spot(maze) && !carver->stopped;
         first += 64) {
        for (uint64_t run = dead_ends_from(maze, first); run; run &= run - 1) {
            const Spot spot = first + bits_lowest(run);
            if (!is_dead_end(maze, spot) ||
                (int64_t)random_below(&random, (uint64_t)ahead--) >= wanted) {
                continue;
            }
            const DirectionSet choices = ways_out(carver, blocked, spot);
            if (choices) {
                const Direction side = chooser_pick(&chooser, choices, &random);
                const bool takes_two = is_dead_end(maze, spot + maze->step[side]);
                wanted -= 1 + takes_two;
                ahead -= takes_two && maze->step[side] > 0;
                carver->passages_needed++;
                carver_open(carver, spot, side, MARK_VISITED, 0);
            }
        }
    }
    free(blocked);
    return true;
}
