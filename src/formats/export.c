#include "formats/export.h"

bool export_check_window(const Export *export, Error *error) {
    if (export->window.width == 0) {
        return true;
    }
    const Rect area = export->window;
    Rect bounds = export->source->bounds;
    bounds.height /= export->source->plan->levels;
    return numbering_check_cell(PLAIN_NUMBERING, bounds, (Cell){area.x, area.y},
                                "--window's first cell", error) &&
           numbering_check_cell(PLAIN_NUMBERING, bounds,
                                (Cell){area.x + area.width - 1, area.y + area.height - 1},
                                "--window's last cell", error);
}

bool export_check_is_whole(const Export *export, Error *error) {
    const Patch *patch = &export->source->plan->patch;
    return rect_equal(export_level_area(export), (Rect){0, 0, patch->columns, patch->rows}) ||
           FAIL(error,
                "only a flat square or hex maze can be saved in part; leave out --window, or "
                "draw the part as a .png or an .svg");
}

bool export_read_plain(const Export *export, Rect area, Maze *window, Error *error) {
    const Source *source = export->source;
    if (!(source->planes & PLANE_WATER)) {
        return source_read(source, area, 0, window, error);
    }
    if (!source_read(source, rect_of_cell(source->ends.start), 0, window, error)) {
        return false;
    }
    const bool afloat = maze_is_water(window, maze_index(window, source->ends.start));
    maze_destroy(window);
    if (!source_read(source, area, 0, window, error)) {
        return false;
    }
    const Rect cells = rect_common(rect_grown(area, 1), source->bounds);
    for (int64_t i = 0; i < cells.width * cells.height; i++) {
        const CellIndex index =
            maze_index(window, (Cell){cells.x + i % cells.width, cells.y + i / cells.width});
        if (maze_is_water(window, index) != afloat) {
            bit_set(window->solid, index);
        }
    }
    maze_close_solid(window);
    return true;
}

bool export_visit_route(const Export *export, Rect area, RouteVisitor visitor, Error *error) {
    if (export->with_route && export->route) {
        route_visit(export->route, area, visitor);
        return true;
    }
    return !export->with_route || source_visit_route(export->source, area, visitor, error);
}

typedef struct {
    const Export *export;
    RouteVisitor visitor;
    Progress progress;
    uint64_t visits;
    bool stopped;
} RouteWriter;

static void write_waypoint(void *context, Waypoint waypoint) {
    enum { VISITS_A_REPORT = 1 << 12 };
    RouteWriter *writer = context;
    const Progress progress = writer->progress;
    const FloorPlan *plan = writer->export->source->plan;
    if (plan->levels == 1 ||
        rect_contains(export_area(writer->export), plan_on_level(plan, waypoint.cell, 0))) {
        writer->visitor.visit(writer->visitor.context, waypoint);
    }
    if (++writer->visits % VISITS_A_REPORT == 0 && progress.report) {
        writer->stopped = !progress.report(progress.context, waypoint.progress);
    }
}

bool export_write_route(const Export *export, RouteVisitor visitor, Progress progress,
                        Error *error) {
    RouteWriter writer = {export, visitor, progress, .stopped = false};
    const Source *source = export->source;
    return export_visit_route(export,
                              source->plan->levels > 1 ? source->bounds : export_area(export),
                              (RouteVisitor){write_waypoint, &writer, &writer.stopped}, error) &&
           (!writer.stopped || FAIL_STOPPED(error));
}
