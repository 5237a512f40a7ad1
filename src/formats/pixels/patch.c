#include "formats/pixels/patch.h"

#include "base/memory.h"
#include "maze/walls.h"

#include <stdlib.h>

// The edge to open for an end, or NO_DIRECTION.
static Direction opening_for(const Source *source, Cell cell, Ink end) {
    if (source->tiles) {
        return NO_DIRECTION;
    }
    if (end == INK_START) {
        return cell.y == 0 ? grid_upward(source->grid) : NO_DIRECTION;
    }
    return cell.y == source->bounds.height - 1 ? grid_downward(source->grid) : NO_DIRECTION;
}

bool patch_inks_ends(const Source *source) {
    const Ends *ends = &source->ends;
    bool inked = opening_for(source, ends->start, INK_START) == NO_DIRECTION;
    for (size_t i = 0; i < ends->goal_count; i++) {
        inked |= opening_for(source, ends->goals[i], INK_GOAL) == NO_DIRECTION;
    }
    return inked;
}

static Drawn *mark(Patch *patch, Spot spot) {
    bit_set(patch->marked, spot);
    return &patch->drawn[spot];
}

static void draw_end(Patch *patch, EndsShown shown, Cell cell, Ink end) {
    Maze *window = &patch->window;
    if (!rect_contains(window->area, cell)) {
        return;
    }
    const Spot spot = maze_spot(window, cell);
    Drawn *drawn = mark(patch, spot);
    const Direction opening =
        shown == ENDS_OPENED ? opening_for(patch->export->source, cell, end) : NO_DIRECTION;
    if (opening == NO_DIRECTION) {
        drawn->end = end & 15U;
        return;
    }
    maze_open(window, spot, opening);
    if (drawn->route) {
        drawn->links |= (uint8_t)(1U << opening);
        *mark(patch, spot + window->step[opening]) = (Drawn){
            .route = drawn->route, .links = (uint8_t)(1U << grid_opposite(window->grid, opening))};
    }
}

static void draw_waypoint(void *context, Waypoint waypoint) {
    Patch *patch = context;
    Drawn *drawn = mark(patch, maze_spot(&patch->window, waypoint.cell));
    drawn->route = ink_of_route(waypoint.progress) & 15U;
    drawn->links = (uint8_t)((1U << waypoint.back | 1U << waypoint.onward) &
                             grid_all_directions(patch->window.grid));
}

bool patch_load(Patch *patch, const Export *export, EndsShown shown, Rect cells, Error *error) {
    const Source *source = export->source;
    const Rect area = rect_grown(cells, WALLS_MARGIN);
    *patch = (Patch){.export = export};
    if (!export_read_plain(export, area, &patch->window, error)) {
        return false;
    }
    patch->drawn = memory_zeroed((uint64_t)patch->window.spot_count, sizeof *patch->drawn);
    patch->marked = memory_zeroed(bits_word_count(patch->window.spot_count), sizeof(uint64_t));
    if (!patch->drawn || !patch->marked) {
        return FAIL_NO_MEMORY(error);
    }
    if (!export_visit_route(export, area, (RouteVisitor){draw_waypoint, patch, NULL}, error)) {
        return false;
    }
    for (size_t i = 0; i < source->ends.goal_count; i++) {
        draw_end(patch, shown, source->ends.goals[i], INK_GOAL);
    }
    draw_end(patch, shown, source->ends.start, INK_START);
    return true;
}

void patch_destroy(Patch *patch) {
    maze_destroy(&patch->window);
    free(patch->drawn);
    free(patch->marked);
}
