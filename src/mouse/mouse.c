#include "mouse/mouse.h"

#include "base/memory.h"

#include <stdlib.h>

enum { WINDOW_RADIUS = 64 };

bool mouse_check_maze(const Source *source, Error *error) {
    const FloorPlan *plan = source->plan;
    if (plan_is_gridless(plan)) {
        return FAIL(error, "a mouse needs a flat square maze, and this picture has no grid");
    }
    if (plan->levels > 1) {
        return FAIL(error, "a mouse needs a flat square maze, and this one has %s",
                    plan_has_storeys(plan) ? "storeys" : "bridges");
    }
    return (plan_is_lattice(plan) && plan_grid(plan) == GRID_SQUARE) ||
           FAIL(error, "a mouse needs a flat square maze, and this one is %s",
                plan->shape.tessellation->name);
}

static bool is_centre(HalfPlace place) {
    return place.x % 2 != 0 && place.y % 2 != 0;
}

static bool is_post(HalfPlace place) {
    return place.x % 2 == 0 && place.y % 2 == 0;
}

// The side of a cell that an edge's middle lies on.
static Direction side_at(Cell cell, HalfPlace edge) {
    if (edge.x % 2 == 0) {
        return edge.x > 2 * cell.x ? EAST : SQUARE_WEST;
    }
    return edge.y > 2 * cell.y ? SQUARE_SOUTH : SQUARE_NORTH;
}

MousePose mouse_pose_ahead(MousePose pose) {
    static const int8_t across[HEADINGS] = {0, 1, 1, 1, 0, -1, -1, -1};
    pose.place.x += across[pose.heading];
    pose.place.y += across[heading_turned(pose.heading, -2)];
    return pose;
}

Cell mouse_cell_ahead(MousePose pose) {
    const HalfPlace to = mouse_pose_ahead(pose).place;
    return (Cell){(pose.place.x + to.x) / 4, (pose.place.y + to.y) / 4};
}

static bool load_window(Mouse *mouse, Cell cell, Error *error) {
    if (rect_contains(mouse->window.area, cell)) {
        return true;
    }
    maze_destroy(&mouse->window);
    mouse->window = (Maze){0};
    if (source_is_in_memory(mouse->source)) {
        mouse->window = maze_borrow(source_cells(mouse->source));
        return true;
    }
    return source_read(mouse->source, rect_grown(rect_of_cell(cell), WINDOW_RADIUS), 0,
                       &mouse->window, error);
}

static bool visit(Mouse *mouse, Cell cell, Error *error) {
    Marking *marking = markings_edit(&mouse->markings, cell, error);
    if (marking) {
        mouse->visited += !marking->visited;
        marking->visited = true;
        mouse->cell = cell;
        mouse->solved = mouse->solved || ends_is_goal(&mouse->source->ends, cell);
    }
    return marking != NULL;
}

static void stand_at_start(Mouse *mouse) {
    mouse->cell = mouse->source->ends.start;
    mouse->pose = (MousePose){.place = {2 * mouse->cell.x + 1, 2 * mouse->cell.y + 1}};
}

bool mouse_create(Mouse *mouse, const Source *source, Error *error) {
    *mouse = (Mouse){.source = source};
    stand_at_start(mouse);
    return mouse_check_maze(source, error) && visit(mouse, mouse->cell, error);
}

void mouse_destroy(Mouse *mouse) {
    maze_destroy(&mouse->window);
    markings_destroy(&mouse->markings);
    free(mouse->path);
}

bool mouse_look(Mouse *mouse, int32_t eighths, int64_t most, int64_t *clear, Error *error) {
    MousePose pose = {mouse->pose.place, heading_turned(mouse->pose.heading, eighths)};
    for (*clear = 0; *clear < most; ++*clear) {
        const Cell cell = mouse_cell_ahead(pose);
        pose = mouse_pose_ahead(pose);
        if (is_post(pose.place)) {
            break;
        }
        if (!load_window(mouse, cell, error)) {
            return false;
        }
        const Maze *window = &mouse->window;
        if (!is_centre(pose.place) &&
            !maze_is_open(window, maze_index(window, cell), side_at(cell, pose.place))) {
            break;
        }
    }
    return true;
}

// Goes into the other cell of the edge that it stands on.
static bool cross_edge(Mouse *mouse, Error *error) {
    const Direction side = side_at(mouse->cell, mouse->pose.place);
    const Cell next = grid_neighbour(GRID_SQUARE, mouse->cell, side);
    if (!mouse->solved) {
        if (!RESERVE(mouse->path, mouse->path_length, mouse->path_capacity)) {
            return FAIL_NO_MEMORY(error);
        }
        if (!load_window(mouse, next, error)) {
            return false;
        }
        mouse->path[mouse->path_length++] = side;
        mouse->moves++;
        mouse->cost += maze_cost(&mouse->window, maze_index(&mouse->window, next));
    }
    return visit(mouse, next, error);
}

static bool take_half_step(Mouse *mouse, Error *error) {
    const bool turns_back = !cell_equal(mouse_cell_ahead(mouse->pose), mouse->cell);
    if (turns_back && !cross_edge(mouse, error)) {
        return false;
    }
    mouse->pose = mouse_pose_ahead(mouse->pose);
    return is_centre(mouse->pose.place) || cross_edge(mouse, error);
}

// For its statistics, mms gives an edge to the cell that is north or east of it.
static Cell scored_cell(const Mouse *mouse) {
    return (Cell){mouse->pose.place.x / 2, (mouse->pose.place.y - 1) / 2};
}

static void score_stop(Mouse *mouse) {
    const Ends *ends = &mouse->source->ends;
    if (ends_is_goal(ends, scored_cell(mouse))) {
        mouse_stats_finish_run(&mouse->stats);
    } else if (cell_equal(ends->start, scored_cell(mouse))) {
        mouse->stats.in_run = false;
    }
}

bool mouse_move(Mouse *mouse, int64_t half_steps, bool *crashed, Error *error) {
    int64_t clear = 0;
    if (!mouse_look(mouse, 0, half_steps, &clear, error)) {
        return false;
    }
    *crashed = clear == 0 || clear < half_steps;
    mouse->crashes += *crashed;
    if (clear == 0) {
        return true;
    }
    if (cell_equal(mouse->source->ends.start, scored_cell(mouse))) {
        mouse_stats_begin_run(&mouse->stats);
    }
    mouse_stats_add_move(&mouse->stats, half_steps); // all that was asked for, as in mms
    for (int64_t i = 0; i < clear; i++) {
        if (!take_half_step(mouse, error)) {
            return false;
        }
    }
    score_stop(mouse);
    return true;
}

void mouse_turn(Mouse *mouse, int32_t eighths) {
    mouse->pose.heading = heading_turned(mouse->pose.heading, eighths);
    mouse_stats_add_turn(&mouse->stats);
    score_stop(mouse);
}

void mouse_return_to_start(Mouse *mouse) {
    stand_at_start(mouse);
    mouse->reset_pressed = false;
    mouse->stats.in_run = false;
    mouse->stats.owes_penalty = true;
    mouse->path_length = mouse->solved ? mouse->path_length : 0;
}

bool mouse_route(const Mouse *mouse, Route *route, Error *error) {
    assert(mouse->solved);
    return route_from_moves(route, mouse->source->plan, mouse->source->ends.start, mouse->path,
                            mouse->path_length, error);
}
