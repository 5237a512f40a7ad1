// The lessons. Each is a small maze in which a race of two solvers makes one point.
#pragma once

#include "base/text.h"
#include "open/open_maze.h"
#include "solve/solver.h"

#define LESSON_IN_LINK "lesson=" // and then its name

enum { LESSON_COLUMNS = 9, LESSON_ROWS = 5 };

typedef struct Lesson {
    const char *name; // for --lesson, and in a link
    const char *title;
    const char *question; // what to watch for
    const char *answer;   // shown once the race has ended
    const Solver *solver, *rival;
    bool numbers;
    // A character for each post, wall and cell. S is the start, G the goal, and ~ mud.
    const char *drawing[2 * LESSON_ROWS + 1];
} Lesson;

NameTable lesson_names(void);
const Lesson *lesson_at(size_t index);

// The lesson that a link ends in, or NULL.
const Lesson *lesson_in_link(const char *link);

bool lesson_open_maze(const Lesson *lesson, OpenMaze *maze, Error *error);
