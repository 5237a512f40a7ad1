#include "solve/enclosure.h"

#include "base/memory.h"

#include <stdlib.h>

enum { ENCLOSURE_REACH = 256 }; // cells from the start

// Floods from the start, stopping at goals, to see whether it spills out of the window.
static bool check_enclosed(const Maze *window, const Ends *ends, bool *is_enclosed, Error *error) {
    uint64_t *reached = memory_zeroed(bits_word_count(window->index_count), sizeof(uint64_t));
    CellIndex *stack = memory_zeroed((uint64_t)window->index_count, sizeof(CellIndex));
    const bool ok = (reached && stack) || FAIL_NO_MEMORY(error);
    size_t count = 0;
    if (ok) {
        stack[count++] = maze_index(window, ends->start);
        bit_set(reached, stack[0]);
    }
    *is_enclosed = ok;
    while (count > 0 && *is_enclosed) {
        const CellIndex here = stack[--count];
        const Cell cell = maze_cell(window, here);
        *is_enclosed = rect_contains(window->area, cell);
        DirectionSet ways =
            *is_enclosed && !ends_is_goal(ends, cell) ? maze_exits(window, here) : 0;
        for (; ways; ways &= ways - 1) {
            const CellIndex next = maze_next(window, here, (Direction)bits_lowest(ways));
            if (!bit_get(reached, next)) {
                bit_set(reached, next);
                stack[count++] = next;
            }
        }
    }
    free(reached);
    free(stack);
    return ok;
}

bool enclosure_measure(const Source *source, bool *is_enclosed, Difficulty *difficulty,
                       Error *error) {
    const Ends *ends = &source->ends;
    const Rect area = rect_grown(rect_of_cell(ends->start), ENCLOSURE_REACH);
    *is_enclosed = plan_is_lattice(source->plan);
    for (size_t i = 0; i < ends->goal_count; i++) {
        *is_enclosed &= rect_contains(area, ends->goals[i]);
    }
    if (!*is_enclosed) {
        return true;
    }
    Maze window;
    if (!source_read(source, area, 0, &window, error)) {
        return false;
    }
    bool ok = check_enclosed(&window, ends, is_enclosed, error);
    if (ok && *is_enclosed) {
        maze_detach_window(&window);
        ok = difficulty_measure(&window, ends, NO_PROGRESS, difficulty, error);
    }
    maze_destroy(&window);
    return ok;
}
