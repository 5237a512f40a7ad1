#include "scene/wall_motion.h"

#include "open/memory_source.h"

#define MOST_CELLS_COPIED 0x1p22 // copying more would hold up a frame

typedef struct {
    WallMotion *motion;
    const Source *before, *after;
} Comparison;

static void note(WallMotion *motion, Edit change) {
    if (motion->count < MOST_CHANGED_WALLS) {
        motion->changes[motion->count++] = change;
    }
}

static void compare_cell(void *context, Cell cell) {
    const Comparison *comparison = context;
    const Maze *before = source_cells(comparison->before);
    const Maze *after = source_cells(comparison->after);
    const CellIndex index = maze_index(after, cell);
    if (comparison->after->block_walls) {
        const bool is_solid = maze_is_solid(after, index);
        if (is_solid != maze_is_solid(before, index)) {
            note(comparison->motion,
                 (Edit){is_solid ? EDIT_BUILD_BLOCK : EDIT_REMOVE_BLOCK, .cell = cell});
        }
        return;
    }
    for (Direction side = 0; side < maze_sides(after); side++) {
        const bool is_open = maze_is_open(after, index, side);
        if (is_open != maze_is_open(before, index, side) && maze_next(after, index, side) > index) {
            note(comparison->motion,
                 (Edit){is_open ? EDIT_REMOVE_WALL : EDIT_BUILD_WALL, cell, side});
        }
    }
}

static void find_changes(Comparison comparison, Position centre) {
    const FloorPlan *plan = comparison.after->plan;
    if (!plan_is_lattice(plan)) {
        const Vec2d at = plan_coordinates(plan, centre);
        plan_visit(plan, plan_storey(plan, centre.cell),
                   extent_grown((Extent){at, at}, VIEW_DISTANCE),
                   (CellVisitor){compare_cell, &comparison});
        return;
    }
    const int64_t reach = VIEW_DISTANCE * (int64_t)plan_moves_a_unit(plan);
    const Rect near =
        rect_common(rect_grown(rect_of_cell(centre.cell), reach), comparison.after->bounds);
    for (int64_t i = 0; i < near.width * near.height; i++) {
        compare_cell(&comparison, (Cell){near.x + i % near.width, near.y + i / near.width});
    }
}

static bool is_rising(Edit change) {
    return change.kind == EDIT_BUILD_WALL || change.kind == EDIT_BUILD_BLOCK;
}

static bool begin(WallMotion *motion, WallMotionInputs inputs, Error *error) {
    find_changes((Comparison){motion, motion->seen, inputs.source}, inputs.centre);
    if (motion->count == 0) {
        return true;
    }
    Edit gaps[MOST_CHANGED_WALLS];
    for (size_t i = 0; i < motion->count; i++) {
        gaps[i] = motion->changes[i];
        gaps[i].kind = inputs.source->block_walls ? EDIT_REMOVE_BLOCK : EDIT_REMOVE_WALL;
    }
    motion->began = inputs.seconds;
    motion->standing = memory_source_edit(inputs.source, gaps, motion->count, error);
    return motion->standing != NULL;
}

static void stop(WallMotion *motion) {
    source_release(motion->standing);
    motion->standing = NULL;
    motion->count = 0;
}

void wall_motion_clear(WallMotion *motion) {
    stop(motion);
    source_release(motion->seen);
    motion->seen = NULL;
}

bool wall_motion_update(WallMotion *motion, WallMotionInputs inputs, Error *error) {
    const bool is_same_maze = motion->seen && motion->lineage == inputs.lineage;
    motion->seconds = inputs.seconds;
    if (motion->seen != inputs.source || inputs.seconds - motion->began >= WALL_MOTION_SECONDS) {
        stop(motion);
    }
    if (motion->seen == inputs.source || (is_same_maze && !inputs.is_shown)) {
        return true;
    }
    const bool moves = is_same_maze && inputs.may_move &&
                       rect_cell_count(inputs.source->bounds) <= MOST_CELLS_COPIED;
    const bool ok = !moves || begin(motion, inputs, error);
    source_release(motion->seen);
    motion->seen = source_retain(inputs.source);
    motion->lineage = inputs.lineage;
    return ok;
}

bool wall_motion_add_to(const WallMotion *motion, DrawList *list, Error *error) {
    const float done = (float)((motion->seconds - motion->began) / WALL_MOTION_SECONDS);
    bool ok = true;
    for (size_t i = 0; ok && i < motion->count; i++) {
        const Edit change = motion->changes[i];
        const float sunk = is_rising(change) ? 1 - done : done;
        ok = motion->seen->block_walls
                 ? draw_list_add_sinking_block(list, change.cell, sunk, error)
                 : draw_list_add_sinking(list, (RoomSide){change.cell, change.side}, sunk, error);
    }
    return ok;
}
