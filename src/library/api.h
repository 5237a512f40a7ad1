// What the library's files share: argument checks, and conversions between mazewalk.h's types and
// the engine's. The public types never change, so they are separate from the engine's, which may.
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
    Source *original; // identifies the maze that this is a solution of
    OpenMaze open;    // the same maze, perhaps loaded whole
    Answer answer;
    MazewalkSolutionInfo info;
};

// Hands a failure's `cause` to the caller, and returns `ok`.
bool api_result(bool ok, const Error *cause, MazewalkError *error);

#define FAIL_MISUSE(error, ...) FAIL_AS(error, ERROR_MISUSE, __VA_ARGS__)

// These refuse arguments that mazewalk.h does not allow, and name them as it does.
#define CHECK_GIVEN(pointer, error) ((pointer) || FAIL_MISUSE(error, #pointer " is NULL"))
#define CHECK_RANGE(options, member, most, error)                                                  \
    (((options)->member >= 0 && (options)->member <= (most)) ||                                    \
     FAIL_MISUSE(error, #member " must be from 0 to %s", text_grouped(most).text))
#define CHECK_OPTIONS(options, error)                                                              \
    api_check_options((options)->reserved, COUNT_OF((options)->reserved), (options)->watcher, error)

bool api_check_options(const uint64_t *reserved, size_t count, const MazewalkWatcher *watcher,
                       Error *error);
bool api_find_name(NameTable table, const char *noun, const char *name, size_t *index,
                   Error *error);

// Refuses a window with numbers so large that a sum of them could overflow.
bool api_take_window(MazewalkWindow window, Rect *area, Error *error);

static inline Cell cell_from_public(MazewalkCell cell) {
    return (Cell){cell.x, cell.y};
}

static inline MazewalkCell cell_to_public(Cell cell) {
    return (MazewalkCell){cell.x, cell.y};
}

// A second reference to a maze, which can be loaded into memory without changing the first.
OpenMaze api_share(const OpenMaze *maze);

int32_t api_threads(int32_t wanted);
Progress api_progress(const MazewalkWatcher *watcher);

// Passes an algorithm's steps on to a watcher.
typedef struct {
    const MazewalkWatcher *watcher;
    Maze indexing; // turns the steps' indices into cells
} StepAdapter;

Observer api_observer(StepAdapter *adapter, const MazewalkWatcher *watcher, Shape shape);
