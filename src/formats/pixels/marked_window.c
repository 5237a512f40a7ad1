#include "formats/pixels/marked_window.h"

#include "base/memory.h"
#include "formats/doors.h"
#include "maze/walls.h"

#include <stdlib.h>

// The edge whose opening is enough to show an end, or NO_DIRECTION.
static Direction plain_door(const Export *export, Cell cell, EndRole role) {
    const Source *source = export->source;
    if (source->block_walls || export->doors == DOORS_CLOSED) {
        return NO_DIRECTION;
    }
    if (role == END_START) {
        return cell.y == 0 ? grid_upward(source_grid(source)) : NO_DIRECTION;
    }
    return cell.y == source->bounds.height - 1 ? grid_downward(source_grid(source)) : NO_DIRECTION;
}

bool picture_colours_ends(const Export *export) {
    const Ends *ends = &export->source->ends;
    bool coloured = plain_door(export, ends->start, END_START) == NO_DIRECTION;
    for (size_t i = 0; i < ends->goal_count; i++) {
        coloured |= plain_door(export, ends->goals[i], END_GOAL) == NO_DIRECTION;
    }
    return coloured;
}

static CellMarks *mark(MarkedWindow *marked, CellIndex index) {
    bit_set(marked->has_marks, index);
    return &marked->marks[index];
}

static void draw_end(MarkedWindow *marked, EndsShown shown, Cell cell, EndRole role) {
    Maze *window = &marked->window;
    if (!rect_contains(window->area, cell)) {
        return;
    }
    const CellIndex index = maze_index(window, cell);
    CellMarks *marks = mark(marked, index);
    const Export *export = marked->export;
    Direction opening = shown == ENDS_OPENED ? plain_door(export, cell, role) : NO_DIRECTION;
    if (opening == NO_DIRECTION) {
        marks->end = (role == END_START ? PALETTE_START : PALETTE_GOAL) & 15U;
        opening =
            export_has_doors(export, false) ? door_side(export->source, cell, role) : NO_DIRECTION;
    }
    if (opening == NO_DIRECTION) {
        return;
    }
    maze_open(window, index, opening);
    if (marks->route) {
        marks->links |= (uint8_t)(1U << opening);
        *mark(marked, index + window->step[opening]) = (CellMarks){
            .route = marks->route, .links = (uint8_t)(1U << grid_opposite(window->grid, opening))};
    }
}

static void draw_waypoint(void *context, Waypoint waypoint) {
    MarkedWindow *marked = context;
    CellMarks *marks = mark(marked, maze_index(&marked->window, waypoint.cell));
    marks->route = palette_route_index(waypoint.progress) & 15U;
    // A route from a file may come through a cell again.
    marks->links |= (uint8_t)((1U << waypoint.back | 1U << waypoint.onward) &
                              grid_all_directions(marked->window.grid));
}

bool marked_window_load(MarkedWindow *marked, const Export *export, EndsShown shown, Rect cells,
                        Error *error) {
    const Source *source = export->source;
    const Rect area = rect_grown(cells, WALLS_MARGIN);
    *marked = (MarkedWindow){.export = export};
    if (!export_read_plain(export, area, &marked->window, error)) {
        return false;
    }
    marked->marks = memory_zeroed((uint64_t)marked->window.index_count, sizeof *marked->marks);
    marked->has_marks =
        memory_zeroed(bits_word_count(marked->window.index_count), sizeof(uint64_t));
    if (!marked->marks || !marked->has_marks) {
        return FAIL_NO_MEMORY(error);
    }
    if (!export_visit_route(export, area, (RouteVisitor){draw_waypoint, marked, NULL}, error)) {
        return false;
    }
    for (size_t i = 0; i < source->ends.goal_count; i++) {
        draw_end(marked, shown, source->ends.goals[i], END_GOAL);
    }
    draw_end(marked, shown, source->ends.start, END_START);
    return true;
}

void marked_window_destroy(MarkedWindow *marked) {
    maze_destroy(&marked->window);
    free(marked->marks);
    free(marked->has_marks);
}
