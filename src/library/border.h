// What it takes to cross between mazewalk.h and the engine. The public types are kept for ever, so
// they are their own, and the engine's are free to change.
#pragma once

#include "open/answer.h"

#include <mazewalk.h>

struct MazewalkMaze {
    OpenMaze open;
    MazewalkMazeInfo info;
    const char *notes[MOST_NOTES];
    MazewalkCell goals[];
};

struct MazewalkSolution {
    Source *original; // the maze's own, which tells whose solution this is
    OpenMaze open;    // the same maze, perhaps loaded whole
    Answer answer;
    MazewalkSolutionInfo info;
};

// Hands a failure's `cause` to the caller, and returns `ok`.
bool border_result(bool ok, const Error *cause, MazewalkError *error);

#define FAIL_MISUSE(error, ...) FAIL_AS(error, ERROR_MISUSE, __VA_ARGS__)

// These refuse what the header does not allow, by the name that it has there.
#define CHECK_GIVEN(pointer, error) ((pointer) || FAIL_MISUSE(error, #pointer " is NULL"))
#define CHECK_RANGE(options, member, most, error)                                                  \
    (((options)->member >= 0 && (options)->member <= (most)) ||                                    \
     FAIL_MISUSE(error, #member " must be from 0 to %s", text_grouped(most).text))
#define CHECK_OPTIONS(options, error)                                                              \
    border_check_options((options)->reserved, COUNT_OF((options)->reserved), (options)->watcher,   \
                         error)

bool border_check_options(const uint64_t *reserved, size_t count, const MazewalkWatcher *watcher,
                          Error *error);
bool border_find_name(NameTable table, const char *noun, const char *name, size_t *index,
                      Error *error);

// So far within 64 bits that no sum of its numbers can overflow.
bool border_take_window(MazewalkWindow window, Rect *area, Error *error);

static inline Cell cell_inward(MazewalkCell cell) {
    return (Cell){cell.x, cell.y};
}

static inline MazewalkCell cell_outward(Cell cell) {
    return (MazewalkCell){cell.x, cell.y};
}

// A second hold on a maze, which can be loaded whole without changing the first.
OpenMaze border_share(const OpenMaze *maze);

int32_t border_threads(int32_t wanted);
Progress border_progress(const MazewalkWatcher *watcher);

// Passes an algorithm's steps on to a watcher.
typedef struct {
    const MazewalkWatcher *watcher;
    Maze shape;
} Relay;

Observer border_observer(Relay *relay, const MazewalkWatcher *watcher, Grid grid, Rect area);
