// What the C tests share: mazes to try things on, and a model of them that shares no code with the
// one under test.
#pragma once

#include "base/random.h"
#include "open/open.h"
#include "solve/solution.h"

#include <setjmp.h>
#include <stdarg.h>

#include <cmocka.h>

#define TEST(name) static void name(__attribute__((unused)) void **state)

// Where every call in a test puts its error.
extern Error fault;

// Unlike cmocka's own checks, this is known not to return.
_Noreturn void test_failed(const char *what, const char *file, int line);

#define REQUIRE(condition) ((condition) ? (void)0 : test_failed(#condition, __FILE__, __LINE__))
#define REQUIRE_FAULT(call, words) (REQUIRE(!(call)), require_words(fault.message, words))

void require_words(const char *text, const char *words);
void require_cell(Cell cell, int64_t x, int64_t y);

Recipe recipe_of(Grid grid, int64_t width, int64_t height, uint64_t seed);
OpenMaze maze_of(Recipe recipe);

// Counts through every kind of maze with a stored plan that can have this size. False after the
// last.
bool shaped_recipe(size_t n, Cell size, uint64_t seed, Recipe *recipe);

Recipe tiled_recipe(const char *algorithm, Grid grid, int64_t width, int64_t height, uint64_t seed);

// All of any source, held in memory, for the caller to release.
Source *loaded(const Source *source, int32_t threads);

// They must have the same cells in `area`, which is shifted by `shift` in the second.
void require_same_cells(const Source *first, const Source *second, Rect area, Cell shift);

// Not perfect: each edge is open by chance, so there are loops, halls, and parts cut off. With
// `tiles` it is cells that are solid by chance instead. It has one to three goals.
OpenMaze untidy_maze(Grid grid, int64_t width, int64_t height, bool tiles, uint64_t seed);

// A path in a folder that is removed when the program ends.
const char *scratch_path(const char *name);
const char *scratch_file(const char *name, const char *content);
char *file_content(const char *path);

bool open_text(OpenMaze *maze, const char *text);

float random_between(Random *random, float least, float most);

// Written out from the definition of the grids, not from their tables.
Cell plain_neighbour(Grid grid, Cell cell, Direction direction);

// The least cost from `from` to every cell in reading order, or -1, by relaxing until nothing
// changes. With `count_moves`, every cell costs 1. For the caller to free.
int64_t *plain_distances(const Maze *maze, Cell from, bool count_moves);
int64_t plain_best(const Source *source, Cell from, bool count_moves);

// Fails unless it runs from the start to a goal through open edges, and visits no cell twice.
// Returns its cost.
uint64_t require_legal_route(const Source *source, const Route *route);
