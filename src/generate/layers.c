#include "generate/layers.h"

static bool is_plain(const Maze *maze, CellIndex index) {
    return maze->plan->features[index].kind == ROOM_PLAIN;
}

bool layer_advance(const Carver *carver, Layer *layer) {
    const Maze *maze = &carver->maze;
    CellIndex index = layer->end;
    while (index < maze->index_count && !is_plain(maze, index)) {
        index++;
    }
    layer->first = index;
    layer->row = index - index % maze->stride + 1;
    while (index < maze->index_count && is_plain(maze, index)) {
        index++;
    }
    layer->end = index;
    return layer->first < layer->end && !carver->stopped;
}

Direction layer_onward(const Maze *maze, CellIndex index) {
    Direction side = 0;
    while (maze_next(maze, index, side) != index + 1) {
        side++;
        assert(side < maze_sides(maze));
    }
    return side;
}

DirectionSet layer_ways_across(const Maze *maze, Layer layer, CellIndex index, int32_t toward) {
    const CellIndex row = layer.row + toward * maze->stride;
    DirectionSet ways = 0;
    for (Direction side = 0; side < maze_sides(maze); side++) {
        const CellIndex next = maze_next(maze, index, side);
        ways |= (DirectionSet)(next >= row && next < row + maze->area.width && is_plain(maze, next))
                << side;
    }
    return ways;
}

CellIndex layer_last_way_across(const Maze *maze, Layer layer, int32_t toward) {
    CellIndex index = layer.end - 1;
    while (index >= layer.first && !layer_ways_across(maze, layer, index, toward)) {
        index--;
    }
    return index;
}

Direction layer_pick(Carver *carver, DirectionSet sides) {
    assert(sides != 0);
    for (uint64_t skip = random_below(&carver->random, (uint64_t)bits_count(sides)); skip > 0;
         skip--) {
        sides &= sides - 1;
    }
    return (Direction)bits_lowest(sides);
}
