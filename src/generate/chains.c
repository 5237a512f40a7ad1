#include "generate/chains.h"

static bool is_plain(const Maze *maze, CellIndex index) {
    return maze->plan->features[index].kind == ROOM_PLAIN;
}

bool chain_advance(const Carver *carver, Chain *chain) {
    const Maze *maze = &carver->maze;
    CellIndex index = chain->end;
    while (index < maze->index_count && !is_plain(maze, index)) {
        index++;
    }
    chain->first = index;
    chain->row = index - index % maze->stride + 1;
    while (index < maze->index_count && is_plain(maze, index)) {
        index++;
    }
    chain->end = index;
    return chain->first < chain->end && !carver->stopped;
}

Direction chain_onward(const Maze *maze, CellIndex index) {
    Direction side = 0;
    while (maze_next(maze, index, side) != index + 1) {
        side++;
        assert(side < maze_sides(maze));
    }
    return side;
}

DirectionSet chain_ways_across(const Maze *maze, Chain chain, CellIndex index, int32_t toward) {
    const CellIndex row = chain.row + toward * maze->stride;
    DirectionSet ways = 0;
    for (Direction side = 0; side < maze_sides(maze); side++) {
        const CellIndex next = maze_next(maze, index, side);
        ways |= (DirectionSet)(next >= row && next < row + maze->area.width && is_plain(maze, next))
                << side;
    }
    return ways;
}

CellIndex chain_last_way_across(const Maze *maze, Chain chain, int32_t toward) {
    CellIndex index = chain.end - 1;
    while (index >= chain.first && !chain_ways_across(maze, chain, index, toward)) {
        index--;
    }
    return index;
}

Direction chain_pick(Carver *carver, DirectionSet sides) {
    assert(sides != 0);
    for (uint64_t skip = random_below(&carver->random, (uint64_t)bits_count(sides)); skip > 0;
         skip--) {
        sides &= sides - 1;
    }
    return (Direction)bits_lowest(sides);
}
