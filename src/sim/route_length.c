#include "sim/route_length.h"

enum { WINDOW_RADIUS = 32 };

ShortText route_length_moves_text(uint64_t moves) {
    ShortText text = text_grouped(moves);
    text_append(text.text, sizeof text.text, " move%s", moves == 1 ? "" : "s");
    return text;
}

// Adds up what mud costs beyond plain ground, reading the maze a window at a time.
typedef struct {
    const Source *source;
    Maze window;
    uint64_t extra_cost;
    bool failed;
    Error *error;
} MudCounter;

static void enter_cell(MudCounter *counter, Cell cell) {
    Maze *window = &counter->window;
    if (counter->failed || !(counter->source->planes & PLANE_ROUGH)) {
        return;
    }
    if (!rect_contains(window->area, cell)) {
        maze_destroy(window);
        counter->failed =
            !source_read(counter->source, rect_grown(rect_of_cell(cell), WINDOW_RADIUS), 0, window,
                         counter->error);
    }
    if (!counter->failed) {
        counter->extra_cost += maze_cost(window, maze_index(window, cell)) - PLAIN_COST;
    }
}

static void enter_waypoint(void *counter, Waypoint waypoint) {
    if (waypoint.back != NO_DIRECTION) {
        enter_cell(counter, waypoint.cell);
    }
}

static bool finish(MudCounter *counter, RouteLength *length) {
    maze_destroy(&counter->window);
    length->cost = length->moves * PLAIN_COST + counter->extra_cost;
    return !counter->failed;
}

bool route_length_of_best(const Source *source, Cell from, uint64_t most_moves, RouteLength *length,
                          Error *error) {
    MudCounter counter = {source, .error = error};
    length->moves =
        source_visit_way(source, from, most_moves, (RouteVisitor){enter_waypoint, &counter, NULL});
    return finish(&counter, length);
}

bool route_length_add_mud(const Source *source, const Trail *trail, RouteLength *length,
                          Error *error) {
    MudCounter counter = {source, .error = error};
    for (size_t i = 1; i < trail->count; i++) {
        enter_cell(&counter, trail->cells[i]);
    }
    return finish(&counter, length);
}
