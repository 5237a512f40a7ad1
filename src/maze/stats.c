#include "maze/stats.h"

#include "base/memory.h"

#include <stdlib.h>

typedef struct {
    const Maze *maze;
    Progress progress;
    Error *error;
    uint64_t *seen;
    CellIndex *stack;
    size_t capacity;
    uint64_t exit_count;
    uint64_t largest;
} FloodFill;

static bool fill_component(FloodFill *fill, CellIndex first, MazeStats *stats) {
    const Maze *maze = fill->maze;
    uint64_t size = 0;
    CellIndex last = first;
    size_t count = 0;
    bit_set(fill->seen, first);
    for (CellIndex index = first;; index = fill->stack[--count]) {
        if (!RESERVE(fill->stack, count + MAX_DIRECTIONS, fill->capacity)) {
            return FAIL_NO_MEMORY(fill->error);
        }
        const uint64_t done = stats->cells + size + 1;
        if (!progress_tick(fill->progress, done, done, (uint64_t)maze->index_count)) {
            return FAIL_STOPPED(fill->error);
        }
        uint64_t exit_count = 0;
        for (DirectionSet exits = maze_exits(maze, index); exits; exits &= exits - 1) {
            const CellIndex next = maze_next(maze, index, (Direction)bits_lowest(exits));
            fill->stack[count] = next;
            count += !bit_get(fill->seen, next);
            bit_set(fill->seen, next);
            exit_count++;
        }
        fill->exit_count += exit_count;
        stats->dead_ends += exit_count == 1;
        last = max_i64(last, index);
        size++;
        if (count == 0) {
            break;
        }
    }
    stats->cells += size;
    stats->components++;
    if (size > fill->largest) {
        fill->largest = size;
        stats->largest_first = maze_cell(maze, first);
        stats->largest_last = maze_cell(maze, last);
    }
    return true;
}

bool maze_count_stats(const Maze *maze, Progress progress, MazeStats *stats, Error *error) {
    *stats = (MazeStats){0};
    FloodFill fill = {maze, progress, error, .seen = maze_blocked_plane(maze)};
    bool ok = fill.seen || FAIL_NO_MEMORY(error);
    for (int64_t word = 0; ok && word * 64 < maze->index_count; word++) {
        while (ok && ~fill.seen[word]) {
            ok = fill_component(&fill, word * 64 + bits_lowest(~fill.seen[word]), stats);
        }
    }
    free(fill.seen);
    free(fill.stack);
    assert(!ok || fill.exit_count % 2 == 0); // each passage is seen from both of its cells
    stats->passages = fill.exit_count / 2;
    stats->loops = stats->passages + stats->components - stats->cells;
    return ok;
}

bool maze_keep_component(Maze *maze, Cell cell, Progress progress, Error *error) {
    assert(maze->solid);
    FloodFill fill = {maze, progress, error, .seen = maze_blocked_plane(maze)};
    const bool ok = (fill.seen || FAIL_NO_MEMORY(error)) &&
                    fill_component(&fill, maze_index(maze, cell), &(MazeStats){0});
    for (uint64_t word = 0; ok && word < bits_word_count(maze->index_count); word++) {
        maze->solid[word] |= ~fill.seen[word];
    }
    free(fill.seen);
    free(fill.stack);
    return ok;
}
