// What the tests of mazewalk.h share.
#pragma once

#include "support.h"

#include <mazewalk.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static MazewalkError error;

#define REQUIRE_ERROR(call, expected, words)                                                       \
    (error = (MazewalkError){0}, REQUIRE(!(call)), REQUIRE(error.code == (expected)),              \
     require_words(error.message, words))

static inline MazewalkMaze *made(MazewalkRecipe recipe) {
    MazewalkMaze *maze = mazewalk_generate(&recipe, &error);
    REQUIRE(maze);
    return maze;
}

static inline MazewalkWindow all_of(const MazewalkMaze *maze) {
    return (MazewalkWindow){0, 0, mazewalk_maze_info(maze)->width,
                            mazewalk_maze_info(maze)->height};
}

// For the caller to free.
static inline uint16_t *cells_of(const MazewalkMaze *maze, MazewalkWindow window) {
    uint16_t *cells = calloc((size_t)(window.width * window.height), sizeof *cells);
    REQUIRE(cells && mazewalk_read_cells(maze, window, cells, &error));
    return cells;
}

static inline uint64_t hash_more(uint64_t hash, uint64_t value) {
    return random_mix(hash + 1) ^ value;
}

static inline bool hash_cell(void *hash, MazewalkCell cell) {
    *(uint64_t *)hash = hash_more(hash_more(*(uint64_t *)hash, (uint64_t)cell.x), (uint64_t)cell.y);
    return true;
}

// 0 if there is no such file.
static inline uint64_t hash_file(const char *path) {
    FILE *file = fopen(path, "rb");
    uint64_t hash = file != NULL;
    for (int byte = 0; file && (byte = getc(file)) != EOF;) {
        hash = hash_more(hash, (uint64_t)byte);
    }
    if (file) {
        fclose(file);
    }
    return hash;
}
