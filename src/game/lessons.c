#include "game/lessons.h"

#include "open/memory_source.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

extern const Solver dfs_solver, bfs_solver, dijkstra_solver, astar_solver, greedy_solver,
    wall_follower_solver, tremaux_solver;

// clang-format off
static const Lesson lessons[] = {
    {"depth-first",
     "Depth-first is not shortest",
     "The goal is five moves from the start. Will both searches find that way?",
     "Depth-first search keeps the first route that it finds. Breadth-first tries every "
     "shorter one first.",
     &dfs_solver, &bfs_solver, true,
     {"+-+-+-+-+-+-+-+-+-+",
      "|S        |       |",
      "+ +-+-+-+ + +-+-+ +",
      "| |     |   |   | |",
      "+ + +-+ +-+-+ + + +",
      "|     |       |   |",
      "+-+-+ +-+-+-+-+-+ +",
      "|    G|     |     |",
      "+ +-+-+ +-+ + +-+-+",
      "|       |         |",
      "+-+-+-+-+-+-+-+-+-+"}},
    {"mud",
     "Breadth-first ignores mud",
     "A move costs 1, and a move into mud costs 5. Is the straight way the cheapest?",
     "Breadth-first search counts only moves, and wades through. Dijkstra counts the cost, and "
     "goes round.",
     &bfs_solver, &dijkstra_solver, true,
     {"+-+-+-+-+-+-+-+-+-+",
      "|     |     |     |",
      "+ +-+ + +-+ + +-+ +",
      "| | |   | |   | | |",
      "+ + +-+-+ +-+-+ + +",
      "|S   ~ ~ ~ ~     G|",
      "+ +-+-+-+ +-+-+-+ +",
      "|     |       |   |",
      "+-+-+ + +-+-+ + +-+",
      "|     |     | |   |",
      "+-+-+-+-+-+-+-+-+-+"}},
    {"astar",
     "A* looks at less",
     "A* adds a guess h of the cost to come to the cost so far, g. What does that save?",
     "The routes cost the same. The guess kept A* out of the cells that lead away from the goal.",
     &dijkstra_solver, &astar_solver, true,
     {"+-+-+-+-+-+-+-+-+-+",
      "|                 |",
      "+ +-+-+ + + + + + +",
      "|           |     |",
      "+ + + + + + + + + +",
      "|      S    |    G|",
      "+ + + + + + + + + +",
      "|                 |",
      "+ +-+-+ + + +-+-+ +",
      "|                 |",
      "+-+-+-+-+-+-+-+-+-+"}},
    {"greedy",
     "Greedy is fooled",
     "Greedy search goes by the guess h alone. The best way begins by leading away from the goal.",
     "Greedy search never counts what it has spent, so it keeps to the winding way. A* does, and "
     "gives that way up.",
     &greedy_solver, &astar_solver, true,
     {"+-+-+-+-+-+-+-+-+-+",
      "|                 |",
      "+ +-+-+-+-+-+-+-+ +",
      "| | |   |   |   | |",
      "+ + + + + + + + + +",
      "|S  | | | | | | |G|",
      "+ + + + + + + + + +",
      "| | | | | | | | | |",
      "+ + + + + + + + + +",
      "| |   |   |   |   |",
      "+-+-+-+-+-+-+-+-+-+"}},
    {"island",
     "A wall follower circles an island",
     "The walls round the goal do not touch the outer wall. Can a hand on the wall get there?",
     "The follower never lets go of the outer wall, and comes back to the start. Trémaux's marks "
     "show it what is still untried.",
     &wall_follower_solver, &tremaux_solver, false,
     {"+-+-+-+-+-+-+-+-+-+",
      "|S                |",
      "+ +-+-+-+-+-+-+-+ +",
      "| |     |       | |",
      "+ + +-+ + +-+-+ + +",
      "| | |   |G  |   | |",
      "+ + + +-+-+ + +-+ +",
      "| | |       |     |",
      "+ +-+-+ +-+-+-+-+ +",
      "|                 |",
      "+-+-+-+-+-+-+-+-+-+"}},
};
// clang-format on

NameTable lesson_names(void) {
    return NAME_TABLE(lessons);
}

const Lesson *lesson_at(size_t index) {
    assert(index < COUNT_OF(lessons));
    return &lessons[index];
}

const Lesson *lesson_in_link(const char *link) {
    const char *key = strstr(link, LESSON_IN_LINK);
    for (size_t i = 0; key && i < COUNT_OF(lessons); i++) {
        const char *name = key + strlen(LESSON_IN_LINK);
        if (text_take(&name, lessons[i].name) && !isalnum((unsigned char)*name)) {
            return &lessons[i];
        }
    }
    return NULL;
}

static bool read_cell(const Lesson *lesson, Cell cell, Maze *maze, Ends *ends, Error *error) {
    const CellIndex index = maze_index(maze, cell);
    const Cell drawn = {2 * cell.x + 1, 2 * cell.y + 1};
    for (Direction side = 0; side < maze_sides(maze); side++) {
        const Cell wall = grid_neighbour(GRID_SQUARE, drawn, side);
        if (lesson->drawing[wall.y][wall.x] == ' ') {
            maze_open(maze, index, side);
        }
    }
    const char symbol = lesson->drawing[drawn.y][drawn.x];
    if (symbol == '~') {
        bit_set(maze->rough, index);
    } else if (symbol == 'S') {
        ends_set_start(ends, cell);
    }
    return symbol != 'G' || ends_add_goal(ends, cell, error);
}

static Planes planes_of(const Lesson *lesson) {
    bool muddy = false;
    for (size_t row = 0; row < COUNT_OF(lesson->drawing); row++) {
        muddy |= strchr(lesson->drawing[row], '~') != NULL;
    }
    return muddy ? PLANE_ROUGH : PLANES_PLAIN;
}

bool lesson_open_maze(const Lesson *lesson, OpenMaze *maze, Error *error) {
    *maze = (OpenMaze){0};
    snprintf(maze->name, sizeof maze->name, "lesson-%s", lesson->name);
    Maze cells;
    Ends ends = {0};
    if (!maze_create(&cells, GRID_SQUARE, (Rect){0, 0, LESSON_COLUMNS, LESSON_ROWS},
                     planes_of(lesson), error)) {
        return false;
    }
    for (int64_t i = 0; i < (int64_t)LESSON_COLUMNS * LESSON_ROWS; i++) {
        if (!read_cell(lesson, (Cell){i % LESSON_COLUMNS, i / LESSON_COLUMNS}, &cells, &ends,
                       error)) {
            maze_destroy(&cells);
            return false;
        }
    }
    maze->source = memory_source_create(&cells, &ends, false, error);
    return maze->source != NULL;
}
