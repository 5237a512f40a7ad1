#include "formats/band.h"

#include "base/memory.h"
#include "maze/walls.h"

#include <stdlib.h>

enum { BAND_CELLS = 1 << 20, LEAST_ROWS = 8, MARGIN = 2 + WALLS_MARGIN };

// The edge to open for an end, or NO_DIRECTION.
static Direction opening_for(const Band *band, Cell cell, Ink end) {
    const Source *source = band->export->source;
    if (band->ends_shown == ENDS_MARKED || source->tiles) {
        return NO_DIRECTION;
    }
    if (end == INK_START) {
        return cell.y == 0 ? grid_upward(source->grid) : NO_DIRECTION;
    }
    return cell.y == source->bounds.height - 1 ? grid_downward(source->grid) : NO_DIRECTION;
}

bool band_inks_ends(const Band *band) {
    const Ends *ends = &band->export->source->ends;
    bool inked = opening_for(band, ends->start, INK_START) == NO_DIRECTION;
    for (size_t i = 0; i < ends->goal_count; i++) {
        inked |= opening_for(band, ends->goals[i], INK_GOAL) == NO_DIRECTION;
    }
    return inked;
}

static void draw_end(Band *band, Cell cell, Ink end) {
    if (!rect_contains(band->area, cell)) {
        return;
    }
    const Spot spot = maze_spot(&band->window, cell);
    const Direction opening = opening_for(band, cell, end);
    if (opening == NO_DIRECTION) {
        band->drawn[spot].end = (uint8_t)end;
        return;
    }
    maze_open(&band->window, spot, opening);
    if (band->drawn[spot].route) {
        band->drawn[spot].links |= (uint8_t)(1U << opening);
    }
}

static void draw_waypoint(void *context, Waypoint waypoint) {
    Band *band = context;
    Drawn *drawn = &band->drawn[maze_spot(&band->window, waypoint.cell)];
    const int64_t shade = min_i64((int64_t)(waypoint.progress * ROUTE_SHADES), ROUTE_SHADES - 1);
    drawn->route = (uint8_t)(INK_ROUTE + shade);
    drawn->links = (uint8_t)((1U << waypoint.back | 1U << waypoint.onward) &
                             grid_all_directions(band->window.grid));
}

static void draw_ground(Band *band) {
    const Export *export = band->export;
    const Rect area = rect_common(band->area, export->source->bounds);
    for (Cell cell = {.y = area.y}; cell.y < area.y + area.height; cell.y++) {
        for (cell.x = area.x; cell.x < area.x + area.width; cell.x++) {
            const Spot spot = maze_spot(&band->window, cell);
            const uint8_t shade =
                export->flood ? export->flood[maze_spot(export->source->whole, cell)] : 0;
            const uint8_t unflooded = maze_is_rough(&band->window, spot) ? INK_ROUGH : 0;
            band->drawn[spot].ground =
                shade ? (uint8_t)(INK_FLOOD + shade * FLOOD_SHADES / 256) : unflooded;
        }
    }
}

bool band_cover(Band *band, int64_t y, Error *error) {
    if (band->drawn && y + MARGIN < band->area.y + band->area.height) {
        return true;
    }
    band_destroy(band);
    const Export *export = band->export;
    const Source *source = export->source;
    if (!progress_report(export->progress, (uint64_t)max_i64(y, 0),
                         (uint64_t)source->bounds.height)) {
        return FAIL_STOPPED(error);
    }
    const int64_t rows = clamp_i64(BAND_CELLS / source->bounds.width, LEAST_ROWS, 1024);
    band->area = rect_grown((Rect){0, y, source->bounds.width, rows}, MARGIN);
    if (!source_read(source, band->area, 0, &band->window, error)) {
        return false;
    }
    band->drawn = memory_zeroed((uint64_t)band->window.spot_count, sizeof *band->drawn);
    if (!band->drawn) {
        return FAIL_NO_MEMORY(error);
    }

    if (export->flood || band->window.rough) {
        draw_ground(band);
    }
    const RouteVisitor visitor = {draw_waypoint, band};
    if (export->with_route && export->route) {
        route_visit(export->route, band->area, visitor);
    } else if (export->with_route) {
        source_visit_route(source, band->area, visitor);
    }
    for (size_t i = 0; i < source->ends.goal_count; i++) {
        draw_end(band, source->ends.goals[i], INK_GOAL);
    }
    draw_end(band, source->ends.start, INK_START);
    return true;
}

void band_destroy(Band *band) {
    maze_destroy(&band->window);
    free(band->drawn);
    band->drawn = NULL;
}
