#include "library/api.h"

#include "base/thread.h"

#define SAME_NUMBER(ours, theirs) ((int)(ours) == (int)(theirs))

_Static_assert(SAME_NUMBER(GRID_HEX, MAZEWALK_GRID_HEX) &&
                   SAME_NUMBER(MARK_FRONTIER, MAZEWALK_MARK_FRONTIER) &&
                   SAME_NUMBER(MARK_TRIAL, MAZEWALK_MARK_TRIAL) &&
                   SAME_NUMBER(MARK_VISITED, MAZEWALK_MARK_VISITED) &&
                   SAME_NUMBER(MARK_ABANDONED, MAZEWALK_MARK_ABANDONED) &&
                   SAME_NUMBER(WALL_OPENED, MAZEWALK_WALL_OPENED) &&
                   SAME_NUMBER(WALL_CLOSED, MAZEWALK_WALL_CLOSED),
               "these are converted by a cast");

bool api_result(bool ok, const Error *cause, MazewalkError *error) {
    static const MazewalkErrorCode codes[] = {
        [ERROR_FAILED] = MAZEWALK_ERROR_FAILED,     [ERROR_NOT_A_MAZE] = MAZEWALK_ERROR_NOT_A_MAZE,
        [ERROR_STOPPED] = MAZEWALK_ERROR_CANCELLED, [ERROR_NO_MEMORY] = MAZEWALK_ERROR_NO_MEMORY,
        [ERROR_MISUSE] = MAZEWALK_ERROR_MISUSE,
    };
    if (!ok && error) {
        error->code = codes[cause->kind];
        text_clean(error->message, sizeof error->message, cause->message, false);
    }
    return ok;
}

static bool check_reserved(const uint64_t *reserved, size_t count, Error *error) {
    for (size_t i = 0; i < count; i++) {
        if (reserved[i] != 0) {
            return FAIL_MISUSE(error,
                               "a struct's reserved members are not zero: start from zeroes, or "
                               "use a later libmazewalk than %s",
                               MAZEWALK_VERSION);
        }
    }
    return true;
}

bool api_check_options(const uint64_t *reserved, size_t count, const MazewalkWatcher *watcher,
                       Error *error) {
    return check_reserved(reserved, count, error) &&
           (!watcher || check_reserved(watcher->reserved, COUNT_OF(watcher->reserved), error));
}

bool api_find_name(NameTable table, const char *noun, const char *name, size_t *index,
                   Error *error) {
    return names_find(table, noun, name, index, error) || FAIL_MISUSE(error, "%s", error->message);
}

bool api_take_window(MazewalkWindow window, Rect *area, Error *error) {
    const int64_t most = 2 * MAX_SIDE;
    *area = (Rect){window.x, window.y, window.width, window.height};
    return (min_i64(area->x, area->y) >= -most && max_i64(area->x, area->y) <= most &&
            min_i64(area->width, area->height) >= 0 &&
            max_i64(area->width, area->height) <= most) ||
           FAIL_MISUSE(error, "a window's numbers must be within 2^49, and its size not negative");
}

OpenMaze api_share(const OpenMaze *maze) {
    source_retain(maze->source);
    return *maze;
}

int32_t api_threads(int32_t wanted) {
    return wanted ? wanted : thread_core_count();
}

Progress api_progress(const MazewalkWatcher *watcher) {
    return watcher ? (Progress){watcher->on_progress, watcher->context} : NO_PROGRESS;
}

static bool adapt_step(void *context, Step step) {
    const StepAdapter *adapter = context;
    const MazewalkStep told = {cell_to_public(maze_cell(&adapter->indexing, step.index)),
                               (MazewalkMark)step.mark, (MazewalkWall)step.wall, step.side,
                               !step.follows};
    return adapter->watcher->on_step(adapter->watcher->context, &told);
}

Observer api_observer(StepAdapter *adapter, const MazewalkWatcher *watcher, Shape shape) {
    *adapter = (StepAdapter){watcher, maze_indexing(shape)};
    return watcher && watcher->on_step ? (Observer){adapt_step, adapter} : NO_OBSERVER;
}
