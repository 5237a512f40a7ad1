#include "maze/census.h"

#include "base/memory.h"

#include <stdlib.h>

typedef struct {
    const Maze *maze;
    Progress progress;
    Error *error;
    uint64_t *seen;
    Spot *waiting;
    size_t capacity;
    uint64_t exit_count;
    uint64_t largest;
} Flood;

static bool flood_component(Flood *flood, Spot first, Census *census) {
    const Maze *maze = flood->maze;
    uint64_t size = 0;
    Spot last = first;
    size_t count = 0;
    bit_set(flood->seen, first);
    for (Spot spot = first;; spot = flood->waiting[--count]) {
        if (!RESERVE(flood->waiting, count + MAX_DIRECTIONS, flood->capacity)) {
            return FAIL_NO_MEMORY(flood->error);
        }
        const uint64_t done = census->cells + size + 1;
        if (!progress_tick(flood->progress, done, done, (uint64_t)maze->spot_count)) {
            return FAIL_STOPPED(flood->error);
        }
        uint64_t exit_count = 0;
        for (DirectionSet exits = maze_exits(maze, spot); exits; exits &= exits - 1) {
            const Spot next = spot + maze->step[bits_lowest(exits)];
            flood->waiting[count] = next;
            count += !bit_get(flood->seen, next);
            bit_set(flood->seen, next);
            exit_count++;
        }
        flood->exit_count += exit_count;
        census->dead_ends += exit_count == 1;
        last = max_i64(last, spot);
        size++;
        if (count == 0) {
            break;
        }
    }
    census->cells += size;
    census->components++;
    if (size > flood->largest) {
        flood->largest = size;
        census->largest_first = maze_cell(maze, first);
        census->largest_last = maze_cell(maze, last);
    }
    return true;
}

bool census_take(const Maze *maze, Progress progress, Census *census, Error *error) {
    *census = (Census){0};
    Flood flood = {maze, progress, error, .seen = maze_blocked_plane(maze)};
    bool ok = flood.seen || FAIL_NO_MEMORY(error);
    for (int64_t word = 0; ok && word * 64 < maze->spot_count; word++) {
        while (ok && ~flood.seen[word]) {
            ok = flood_component(&flood, word * 64 + bits_lowest(~flood.seen[word]), census);
        }
    }
    free(flood.seen);
    free(flood.waiting);
    census->passages = flood.exit_count / 2;
    census->loops = census->passages + census->components - census->cells;
    return ok;
}

bool census_keep_component(Maze *maze, Cell cell, Progress progress, Error *error) {
    Flood flood = {maze, progress, error, .seen = maze_blocked_plane(maze)};
    const bool ok = (flood.seen || FAIL_NO_MEMORY(error)) &&
                    flood_component(&flood, maze_spot(maze, cell), &(Census){0});
    for (uint64_t word = 0; ok && word < bits_word_count(maze->spot_count); word++) {
        maze->solid[word] |= ~flood.seen[word];
    }
    free(flood.seen);
    free(flood.waiting);
    return ok;
}
