// Makes stored plans: lays out the cells, places the slopes, and links the sides.
#include "base/memory.h"
#include "maze/slopes.h"

#include <stdlib.h>

static void lay_plain_rooms(FloorPlan *plan) {
    const int64_t rows = plan->patch.rows;
    const int64_t floored_rows = plan_has_storeys(plan) ? plan->bounds.height : rows;
    for (int64_t y = 0; y < floored_rows; y++) {
        RoomFeature *row = &plan->features[plan_index(plan, (Cell){0, y})];
        const int64_t length = patch_row_length(&plan->patch, y % rows);
        for (int64_t x = 0; x < length; x++) {
            row[x] = (RoomFeature){.kind = ROOM_PLAIN};
        }
    }
}

// The level at which one can pass through a side of a room, or -1 if one never can.
static int32_t threshold_level(const FloorPlan *plan, RoomFeature room, int32_t level,
                               Direction side) {
    if (room.kind == ROOM_PLAIN || !room_kind_is_cell(room.kind)) {
        return room.kind == ROOM_PLAIN ? level : -1;
    }
    const bool is_along = (side + plan_sides(plan) - room.uphill) % (plan_sides(plan) / 2) == 0;
    if (is_along == (room.kind == ROOM_UNDERPASS)) {
        return -1;
    }
    return level + (room_kind_slopes(room.kind) && side == room.uphill);
}

// `beside` is the portal on the ground. Behind a slope's top, the room may be a level lower.
static Link link_at_level(const FloorPlan *plan, Portal beside, int32_t threshold) {
    for (int32_t level = threshold; level >= 0 && level >= threshold - 1; level--) {
        const CellIndex index =
            plan_index(plan, (Cell){beside.cell.x, beside.cell.y + level * plan->patch.rows});
        if (threshold_level(plan, plan->features[index], level, beside.back) == threshold) {
            return link_of(index, beside.back);
        }
    }
    return 0;
}

static void link_row(FloorPlan *plan, int32_t level, int64_t y) {
    const Patch *patch = &plan->patch;
    const uint64_t columns = (uint64_t)patch->columns;
    const uint64_t rows = (uint64_t)patch->rows;
    const int64_t stride = plan->stride;
    const Direction sides = plan_sides(plan);
    const RoomFeature *features = plan->features;
    const CellIndex corner = plan_index(plan, (Cell){0, level * patch->rows});
    const int64_t length = patch_row_length(patch, y);
    for (int64_t x = 0; x < length; x++) {
        const CellIndex index = corner + y * stride + x;
        const RoomFeature room = features[index];
        if (!room_kind_is_cell(room.kind)) {
            continue;
        }
        plan->cell_count++;
        Portal portals[MAX_DIRECTIONS];
        patch->tessellation->neighbours(patch, (Cell){x, y}, portals);
        Link *link = &plan->links[index * sides];
        for (Direction side = 0; side < sides; side++) {
            const Portal *portal = &portals[side];
            if (portal->back == NO_DIRECTION || (uint64_t)portal->cell.x >= columns ||
                (uint64_t)portal->cell.y >= rows) {
                continue;
            }
            const CellIndex beside = corner + portal->cell.y * stride + portal->cell.x;
            link[side] =
                room.kind == ROOM_PLAIN && features[beside].kind == ROOM_PLAIN
                    ? link_of(beside, portal->back)
                    : link_at_level(plan, *portal, threshold_level(plan, room, level, side));
        }
    }
}

// Rows that are mostly empty, as a round maze's inner rings are, stay in small pages. The parts
// that are never touched then take no memory.
static Link *new_links(const FloorPlan *plan, size_t indices) {
    const size_t index_bytes = plan_sides(plan) * sizeof(Link);
    int64_t y = 0;
    while (y + 1 < plan->patch.rows &&
           2 * patch_row_length(&plan->patch, y) <= plan->patch.columns) {
        y++;
    }
    const size_t sparse = (size_t)(y * plan->stride);
    void *links = calloc(indices, index_bytes);
    if (links) {
        memory_prefer_huge_pages((char *)links + sparse * index_bytes,
                                 (indices - sparse) * index_bytes);
    }
    return links;
}

static bool build(FloorPlan *plan, Progress progress, Error *error) {
    const Shape shape = plan->shape;
    plan->patch = shape_patch(shape);
    ProgressRange preparing = {progress, 0, shape.tessellation->prepare ? 0.8 : 0};
    ProgressRange linking = {progress, preparing.to, 1};
    if (shape.tessellation->prepare &&
        !shape.tessellation->prepare(&plan->patch, progress_in_range(&preparing), error)) {
        return false;
    }
    plan->bounds = shape_bounds(shape);
    plan->stride = plan_stride(plan->bounds);
    const uint64_t indices = (uint64_t)(plan->stride * (plan->bounds.height + 2));
    plan->features = memory_zeroed(indices, sizeof *plan->features);
    plan->links = new_links(plan, (size_t)indices);
    if (!plan->features || !plan->links) {
        return FAIL_NO_MEMORY(error);
    }
    lay_plain_rooms(plan);
    if (plan_has_storeys(plan)) {
        slopes_place_stairs(plan);
    } else if (shape.weave > 0) {
        slopes_place_bridges(plan);
    }
    const int64_t rows_a_report = divide_up(PROGRESS_TICKS_A_REPORT, plan->bounds.width);
    for (int64_t y = 0; y < plan->bounds.height; y++) {
        link_row(plan, (int32_t)(y / plan->patch.rows), y % plan->patch.rows);
        if ((y + 1) % rows_a_report == 0 &&
            !progress_report(progress_in_range(&linking), (uint64_t)y,
                             (uint64_t)plan->bounds.height)) {
            return FAIL_STOPPED(error);
        }
    }
    return true;
}

static void destroy(FloorPlan *plan) {
    free(plan->patch.tables);
    free(plan->features);
    free(plan->links);
    free(plan);
}

const FloorPlan *plan_create(Shape shape, Progress progress, Error *error) {
    if (!shape_check(shape, error)) {
        return NULL;
    }
    if (shape_is_lattice(shape)) {
        return plan_of_grid(shape.tessellation->grid);
    }
    FloorPlan *plan = malloc(sizeof *plan);
    if (!plan) {
        FAIL_NO_MEMORY(error);
        return NULL;
    }
    *plan = (FloorPlan){shape, shape_levels(shape), .references = 1};
    if (!build(plan, progress, error)) {
        destroy(plan);
        return NULL;
    }
    return plan;
}

// The count is the only part of a plan that changes.
static FloorPlan *counted(const FloorPlan *plan) {
    return plan && !plan_is_lattice(plan) ? (FloorPlan *)(uintptr_t)plan : NULL; // NOLINT
}

const FloorPlan *plan_retain(const FloorPlan *plan) {
    if (counted(plan)) {
        atomic_fetch_add(&counted(plan)->references, 1);
    }
    return plan;
}

void plan_release(const FloorPlan *plan) {
    if (counted(plan) && atomic_fetch_sub(&counted(plan)->references, 1) == 1) {
        destroy(counted(plan));
    }
}
