// A window onto a maze, as cells or as the segments of its walls.
#include "formats/vector/drawing_geometry.h"
#include "formats/vector/drawing_lines.h"
#include "library/api.h"

static uint16_t describe_cell(const Maze *window, Cell cell) {
    if (!rect_contains(window->area, cell)) {
        return MAZEWALK_CELL_SOLID;
    }
    const CellIndex index = maze_index(window, cell);
    return (uint16_t)(maze_exits(window, index) |
                      (maze_is_solid(window, index) ? MAZEWALK_CELL_SOLID : 0) |
                      (maze_is_rough(window, index) ? MAZEWALK_CELL_ROUGH : 0) |
                      (maze_is_water(window, index) ? MAZEWALK_CELL_WATER : 0));
}

static bool read_cells(const Source *source, Rect area, uint16_t *cells, Error *error) {
    const Rect inside = rect_common(area, source->bounds);
    Maze window = {0};
    if (rect_cell_count(inside) > 0 && !source_read(source, inside, 0, &window, error)) {
        return false;
    }
    for (Cell cell = {.y = area.y}; area.width > 0 && cell.y < area.y + area.height; cell.y++) {
        for (cell.x = area.x; cell.x < area.x + area.width; cell.x++) {
            *cells++ = describe_cell(&window, cell);
        }
    }
    maze_destroy(&window);
    return true;
}

bool mazewalk_read_cells(const MazewalkMaze *maze, MazewalkWindow window, uint16_t *cells,
                         MazewalkError *error) {
    Error cause;
    Rect area;
    const bool ok = CHECK_GIVEN(maze, &cause) && CHECK_GIVEN(cells, &cause) &&
                    api_take_window(window, &area, &cause) &&
                    read_cells(maze->open.source, area, cells, &cause);
    return api_result(ok, &cause, error);
}

typedef struct {
    MazewalkWallVisitor *visit;
    void *context;
    Vec2d origin;
    bool wanted;
} WallVisit;

static void pass_wall(void *context, Segment segment) {
    WallVisit *walls = context;
    const Vec2d from = vec2d_add_scaled(segment.from, walls->origin, -1);
    const Vec2d to = vec2d_add_scaled(segment.to, walls->origin, -1);
    walls->wanted = walls->wanted && walls->visit(walls->context, (MazewalkPoint){from.x, from.y},
                                                  (MazewalkPoint){to.x, to.y});
}

static bool still_wanted(void *walls, double share_done) {
    (void)share_done;
    return ((const WallVisit *)walls)->wanted;
}

static bool visit_walls(const Source *source, Rect area, WallVisit *walls, Error *error) {
    static const DrawingRules rules = {"one visit of walls", .most_cells = UINT64_C(1) << 40,
                                       .longest_side = 1 << 20};
    const Export export = {.source = source,
                           .window = rect_common(area, source->bounds),
                           .progress = {still_wanted, walls},
                           .style = STYLE_LINES};
    if (!plan_is_lattice(source->plan)) {
        return FAIL_MISUSE(error, "only a flat square or hex maze has its walls as straight runs; "
                                  "use mazewalk_cell_corners()");
    }
    if (rect_cell_count(export.window) == 0) {
        return true;
    }
    Drawing drawing;
    bool ok = drawing_create(&drawing, &export, &rules, NULL, error);
    walls->origin = drawing_centre(&drawing, (Cell){area.x, area.y});
    ok = ok && drawing_trace_walls(&drawing, (SegmentVisitor){pass_wall, walls}, error);
    drawing_destroy(&drawing);
    return ok || !walls->wanted;
}

bool mazewalk_visit_walls(const MazewalkMaze *maze, MazewalkWindow window,
                          MazewalkWallVisitor *visit, void *context, MazewalkError *error) {
    Error cause;
    Rect area;
    WallVisit walls = {visit, context, .wanted = true};
    const bool ok = CHECK_GIVEN(maze, &cause) && CHECK_GIVEN(visit, &cause) &&
                    api_take_window(window, &area, &cause) &&
                    visit_walls(maze->open.source, area, &walls, &cause);
    return api_result(ok, &cause, error);
}
