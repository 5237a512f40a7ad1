// Optimised recursive division, with the plain form's maze bit for bit. Rooms are split in batches,
// so that the processor can overlap them, and their halves are sorted into lists with no branch.
#include "generate/division.h"

#include <string.h>

enum { BATCH = 64 };

typedef struct {
    Rect *rooms;
    size_t room_count;
    Rect corridors[2 * BATCH + 1];
    size_t corridor_count;
    Cell squares[2 * BATCH + 1]; // the corners of 2x2 rooms, which are half of all there are
    size_t square_count;
} Lists;

static ALWAYS_INLINE void sort_half(Lists *lists, Rect half) {
    lists->rooms[lists->room_count] = half;
    lists->corridors[lists->corridor_count] = half;
    lists->squares[lists->square_count] = (Cell){half.x, half.y};
    const bool square = ((half.width ^ 2) | (half.height ^ 2)) == 0;
    lists->square_count += square;
    lists->room_count += !is_corridor(half) & !square;
    lists->corridor_count +=
        is_corridor(half) & (half.width != half.height); // one cell needs nothing
}

// Opens one edge of each corridor in turn, and drops those that are done. A loop along each
// corridor would mispredict its end.
static ALWAYS_INLINE void finish_corridors(Carver *carver, const Lists *lists) {
    const Maze *maze = &carver->maze;
    struct {
        int64_t edge, step, left;
    } open[COUNT_OF(lists->corridors)];
    size_t count = lists->corridor_count;
    for (size_t i = 0; i < count; i++) {
        const Rect room = lists->corridors[i];
        const Direction onward = room.width == 1 ? SQUARE_SOUTH : EAST;
        open[i].edge = maze_index(maze, (Cell){room.x, room.y}) + maze->edge[onward];
        open[i].step = maze->step[onward];
        open[i].left = room.width + room.height - 2;
    }
    while (count > 0) {
        size_t kept = 0;
        for (size_t i = 0; i < count; i++) {
            const int64_t left = open[i].left - 1;
            bit_set(maze->passages, open[i].edge);
            open[kept].edge = open[i].edge + open[i].step;
            open[kept].step = open[i].step;
            open[kept].left = left;
            kept += left > 0;
        }
        carver->passages_opened += count;
        count = kept;
    }
}

// With its size known, most of a split's arithmetic folds away.
static ALWAYS_INLINE void finish_square(Carver *carver, Cell corner) {
    Maze *maze = &carver->maze;
    const Rect room = {corner.x, corner.y, 2, 2};
    const Direction across = split_room(carver, room, draw_for(carver, room)).side;
    const Direction along = EAST + SQUARE_SOUTH - across;
    maze_open(maze, maze_index(maze, corner), along);
    maze_open(maze, maze_index(maze, corner) + maze->step[across], along);
    carver->passages_opened += 2;
}

static ALWAYS_INLINE bool divide_in_batches(Carver *carver) {
    Lists lists = {0};
    size_t capacity = 0;
    uint64_t turns = 0;
    Rect batch[BATCH] = {carver->maze.area};
    size_t count = 1;
    while (count > 0 && !carver->stopped &&
           RESERVE(lists.rooms, lists.room_count + 2 * count, capacity)) {
        lists.corridor_count = 0;
        lists.square_count = 0;
        uint64_t draws[BATCH];
        for (size_t i = 0; i < count; i++) {
            draws[i] = draw_for(carver, batch[i]);
        }
        for (size_t i = 0; i < count; i++) {
            const Split split = split_room(carver, batch[i], draws[i]);
            sort_half(&lists, split.near);
            sort_half(&lists, split.far);
        }
        finish_corridors(carver, &lists);
        for (size_t i = 0; i < lists.square_count; i++) {
            finish_square(carver, lists.squares[i]);
        }
        count = lists.room_count < BATCH ? lists.room_count : BATCH;
        lists.room_count -= count;
        memcpy(batch, lists.rooms + lists.room_count, count * sizeof(Rect));
        carver_tick(carver, ++turns * 4 * BATCH);
    }
    free(lists.rooms);
    return !carver_has_work(carver);
}

bool division_kernel(Carver *carver) {
    if (carver->maze.grid == GRID_HEX || is_corridor(carver->maze.area)) {
        return division_carve(carver);
    }
    Carver square = carver_specialised(carver, GRID_SQUARE);
    const bool had_memory = divide_in_batches(&square);
    *carver = square;
    return had_memory;
}
