#include "maze/edit.h"

bool edit_list_add(EditList *list, Edit edit, Error *error) {
    return LIST_ADD(*list, edit) || FAIL_NO_MEMORY(error);
}

Planes edits_planes(const Edit *edits, size_t count) {
    Planes planes = PLANES_PLAIN;
    for (size_t i = 0; i < count; i++) {
        planes |= edits[i].kind == EDIT_BUILD_BLOCK ? PLANE_SOLID : PLANES_PLAIN;
        planes |= edits[i].kind == EDIT_ADD_MUD ? PLANE_ROUGH : PLANES_PLAIN;
    }
    return planes;
}

bool edit_can_open(const Maze *maze, Cell cell, Direction side) {
    if (!maze_has_floor(maze, cell)) {
        return false;
    }
    const Portal beyond = plan_portal(maze->plan, cell, side);
    return beyond.back != NO_DIRECTION && maze_has_floor(maze, beyond.cell) &&
           maze_is_water(maze, maze_index(maze, cell)) ==
               maze_is_water(maze, maze_index(maze, beyond.cell));
}

static bool is_end(const Ends *ends, Cell cell) {
    return cell_equal(cell, ends->start) || ends_is_goal(ends, cell);
}

bool edit_is_possible(const Maze *maze, const Ends *ends, Edit edit) {
    if (!maze_has_floor(maze, edit.cell)) {
        return edit.kind == EDIT_REMOVE_BLOCK && rect_contains(maze->area, edit.cell);
    }
    const CellIndex index = maze_index(maze, edit.cell);
    switch (edit.kind) {
    case EDIT_BUILD_WALL:
        return maze_is_open(maze, index, edit.side);
    case EDIT_REMOVE_WALL:
        return !maze_is_open(maze, index, edit.side) && edit_can_open(maze, edit.cell, edit.side);
    case EDIT_REMOVE_BLOCK:
        return false;
    case EDIT_ADD_MUD:
        return !maze_is_rough(maze, index) && !maze_is_water(maze, index);
    case EDIT_REMOVE_MUD:
        return maze_is_rough(maze, index);
    case EDIT_BUILD_BLOCK:
    case EDIT_MOVE_START:
    case EDIT_MOVE_GOAL:
        break;
    }
    return !is_end(ends, edit.cell);
}

static void build_block(Maze *maze, CellIndex index) {
    bit_set(maze->solid, index);
    if (maze->rough) {
        bit_clear(maze->rough, index);
    }
    if (maze->water) {
        bit_clear(maze->water, index);
    }
    for (Direction side = 0; side < maze_sides(maze); side++) {
        maze_close(maze, index, side);
    }
}

static void remove_block(Maze *maze, Cell cell) {
    const CellIndex index = maze_index(maze, cell);
    bit_clear(maze->solid, index);
    for (Direction side = 0; side < maze_sides(maze); side++) {
        if (edit_can_open(maze, cell, side)) {
            maze_open(maze, index, side);
        }
    }
}

void edit_apply(Maze *maze, Ends *ends, Edit edit) {
    if (!edit_is_possible(maze, ends, edit)) {
        return;
    }
    const CellIndex index = maze_index(maze, edit.cell);
    switch (edit.kind) {
    case EDIT_BUILD_WALL:
        maze_close(maze, index, edit.side);
        break;
    case EDIT_REMOVE_WALL:
        maze_open(maze, index, edit.side);
        break;
    case EDIT_BUILD_BLOCK:
        build_block(maze, index);
        break;
    case EDIT_REMOVE_BLOCK:
        remove_block(maze, edit.cell);
        break;
    case EDIT_ADD_MUD:
        bit_set(maze->rough, index);
        break;
    case EDIT_REMOVE_MUD:
        bit_clear(maze->rough, index);
        break;
    case EDIT_MOVE_START:
        ends_set_start(ends, edit.cell);
        break;
    case EDIT_MOVE_GOAL:
        ends->goals[0] = edit.cell;
        ends->goal_count = 1;
        break;
    }
}
