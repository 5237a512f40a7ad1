#include "maze/floor_plan.h"

#include "maze/numbering.h"

#include <inttypes.h>

enum { MOST_LOCATING_MOVES = 24, COVER_MARGIN = 2 };

const FloorPlan *plan_of_grid(Grid grid) {
    static const FloorPlan lattices[GRID_COUNT] = {
        [GRID_SQUARE] = {{.tessellation = &square_tessellation},
                         1,
                         .patch = {.tessellation = &square_tessellation}},
        [GRID_HEX] = {{.tessellation = &hex_tessellation},
                      1,
                      .patch = {.tessellation = &hex_tessellation}},
    };
    assert(grid != NO_GRID);
    return &lattices[grid];
}

#define TILE_PLAN(cells_a_unit)                                                                    \
    {                                                                                              \
        {.tessellation = &square_tessellation}, 1, cells_a_unit,                                   \
            .patch.tessellation = &square_tessellation                                             \
    }

const FloorPlan *plan_without_grid(float narrowest_corridor, float usual_corridor) {
    static const FloorPlan scales[] = {TILE_PLAN(1), TILE_PLAN(2), TILE_PLAN(3), TILE_PLAN(4)};
    // Smoothing may take a tile from a corridor, and what is left must be half a unit wide.
    const float most = fminf(rintf(usual_corridor / 1.1f), floorf(2 * (narrowest_corridor - 1)));
    return &scales[clamp_i64((int64_t)most, 1, COUNT_OF(scales)) - 1];
}

static RoomFeature feature_of(const FloorPlan *plan, Cell cell) {
    if (plan_is_lattice(plan)) {
        return (RoomFeature){.kind = ROOM_PLAIN};
    }
    return rect_contains(plan->bounds, cell) ? plan->features[plan_index(plan, cell)]
                                             : (RoomFeature){.kind = ROOM_NONE};
}

RoomKind plan_room_kind(const FloorPlan *plan, Cell cell) {
    return feature_of(plan, cell).kind;
}

bool plan_check_cell(const FloorPlan *plan, Cell cell, const char *role, Error *error) {
    const Numbering numbering = numbering_of_shape(plan->shape);
    const RoomKind kind = plan_room_kind(plan, cell);
    if (room_kind_is_cell(kind)) {
        return true;
    }
    const CellName name = numbering_name(numbering, cell);
    if (plan->levels == 1 && plan->shape.tessellation->row_length && cell.y >= 0 &&
        cell.y < plan->patch.rows) {
        return FAIL(error, "%s %s is off the grid; %s %" PRId64 " has cells 0 to %" PRId64, role,
                    name.text, plan->shape.tessellation->traits & HAS_RINGS ? "ring" : "row",
                    cell.y, patch_row_length(&plan->patch, cell.y) - 1);
    }
    return numbering_check_cell(numbering, plan->bounds, cell, role, error) &&
           FAIL(error, "%s %s is %s; pick a floor cell", role, name.text,
                kind == ROOM_STAIRWELL ? "in the air above a stair" : "in the air, with no bridge");
}

Footprint plan_footprint(const FloorPlan *plan, Cell cell) {
    return plan->shape.tessellation->footprint(&plan->patch, plan_on_level(plan, cell, 0));
}

static Room room_of(const FloorPlan *plan, Cell cell, const Footprint *print, Vec2d zero) {
    const RoomFeature feature = feature_of(plan, cell);
    const float scale = plan_edge_length(plan);
    Room room = {feature.kind, plan_level(plan, cell), print->sides, feature.uphill,
                 .centre = point_scale(vec2d_offset(zero, print->centre), scale)};
    for (Direction side = 0; side < print->sides; side++) {
        room.corners[side] = point_scale(vec2d_offset(zero, print->corners[side]), scale);
        room.bends[side] = print->bends[side];
    }
    return room;
}

Room plan_room_from(const FloorPlan *plan, Vec2d zero, Cell cell) {
    const Footprint print = plan_footprint(plan, cell);
    return room_of(plan, cell, &print, zero);
}

Room plan_room(const FloorPlan *plan, Cell origin, Cell cell) {
    if (plan_is_lattice(plan)) {
        // Near 0,0, where doubles are exact. Only a row's parity matters.
        const Cell moved = {0, origin.y & 1};
        cell = (Cell){cell.x - origin.x, cell.y - origin.y + moved.y};
        origin = moved;
    }
    const Footprint print = plan_footprint(plan, cell);
    return room_of(plan, cell, &print,
                   cell_equal(origin, cell) ? print.centre : plan_footprint(plan, origin).centre);
}

Portal plan_beside(const FloorPlan *plan, Cell cell, Direction side) {
    Portal portals[MAX_DIRECTIONS];
    plan->shape.tessellation->neighbours(&plan->patch, plan_on_level(plan, cell, 0), portals);
    const Portal portal = portals[side];
    if (portal.back == NO_DIRECTION ||
        !(plan_is_lattice(plan) || patch_has_cell(&plan->patch, portal.cell))) {
        return NO_PORTAL;
    }
    return (Portal){plan_on_level(plan, portal.cell, plan_level(plan, cell)), portal.back};
}

Direction plan_side_toward(const FloorPlan *plan, Cell from, Cell to) {
    for (Direction side = 0; side < plan_sides(plan); side++) {
        const Portal portal = plan_portal(plan, from, side);
        if (portal.back != NO_DIRECTION && cell_equal(portal.cell, to)) {
            return side;
        }
    }
    return NO_DIRECTION;
}

Point plan_centre(const FloorPlan *plan, Cell origin, Cell cell) {
    return plan_is_lattice(plan)
               ? point_scale(geometry_centre(plan_grid(plan), origin, cell), plan_edge_length(plan))
               : vec2d_offset(plan_footprint(plan, origin).centre,
                              plan_footprint(plan, cell).centre);
}

Vec2d plan_coordinates(const FloorPlan *plan, Position position) {
    return vec2d_add_scaled(vec2d_of(position.offset), plan_footprint(plan, position.cell).centre,
                            (double)plan_edge_length(plan));
}

// The cell that would hold a point if the columns and rows were evenly spaced.
static Cell evenly_spaced_cell(const Patch *patch, Vec2d point) {
    const Cell last = {patch->columns - 1, patch->rows - 1};
    const double x = point.x / patch->extent.most.x * (double)patch->columns;
    const double y = point.y / patch->extent.most.y * (double)patch->rows;
    return (Cell){(int64_t)fmax(fmin(x, (double)last.x), 0),
                  (int64_t)fmax(fmin(y, (double)last.y), 0)};
}

// The room behind the nearest side that the position lies beyond, of those that have one behind.
static Portal portal_toward(const FloorPlan *plan, Position position) {
    const Room room = plan_room(plan, position.cell, position.cell);
    Portal toward = NO_PORTAL;
    float nearest = INFINITY;
    for (Direction side = 0; side < room.sides; side++) {
        const Edge edge = room_edge(&room, side);
        if (edge_overshoot(edge, position.offset) > 0) {
            const Portal portal = plan_beside(plan, position.cell, side);
            const float distance = point_length(point_from_edge(position.offset, edge));
            if (portal.back != NO_DIRECTION && distance < nearest) {
                toward = portal;
                nearest = distance;
            }
        }
    }
    return toward;
}

static Position offset_from(const FloorPlan *plan, Cell cell, Vec2d point) {
    return (Position){cell, vec2d_offset(plan_footprint(plan, cell).centre, point)};
}

static Position guess_position(const FloorPlan *plan, Vec2d point, int32_t level) {
    const Patch *patch = &plan->patch;
    const Cell near = patch->tessellation->near ? patch->tessellation->near(patch, point)
                                                : evenly_spaced_cell(patch, point);
    return offset_from(plan, plan_on_level(plan, near, level), point);
}

Position plan_position_at(const FloorPlan *plan, Vec2d point, int32_t level) {
    Position position = guess_position(plan, point, level);
    for (int32_t move = 0; move < MOST_LOCATING_MOVES; move++) {
        const Portal toward = portal_toward(plan, position);
        if (toward.back == NO_DIRECTION) {
            break;
        }
        position = offset_from(plan, toward.cell, point);
    }
    return position;
}

bool plan_cell_near(const FloorPlan *plan, Vec2d point, int32_t level, Cell *cell) {
    const Vec2d most = plan->patch.extent.most;
    if (point.x < 0 || point.y < 0 || point.x > most.x || point.y > most.y) {
        return false;
    }
    Position position = guess_position(plan, point, level);
    const double distance = (double)point_length(position.offset);
    if (distance > ROOM_REACH && distance < MOST_LOCATING_MOVES) {
        position = plan_position_at(plan, point, level);
    }
    *cell = position.cell;
    return (double)point_length(position.offset) <= ROOM_REACH;
}

Position plan_locate(const FloorPlan *plan, Position position) {
    if (!plan_is_lattice(plan)) {
        return plan_position_at(plan, plan_coordinates(plan, position),
                                plan_level(plan, position.cell));
    }
    position = geometry_locate(plan_grid(plan), plan_on_lattice(plan, position));
    return (Position){position.cell, point_scale(position.offset, plan_edge_length(plan))};
}

typedef struct {
    const FloorPlan *plan;
    int32_t level;
    Extent extent;
    CellVisitor visitor;
} Visit;

static void visit_span(void *context, Cell first, int64_t end) {
    const Visit *visit = context;
    const Extent extent = visit->extent;
    for (Cell cell = plan_on_level(visit->plan, first, visit->level); cell.x < end; cell.x++) {
        if (plan_room_kind(visit->plan, cell) == ROOM_NONE) {
            continue;
        }
        const Vec2d centre = plan_footprint(visit->plan, cell).centre;
        if (centre.x >= extent.least.x && centre.x < extent.most.x && centre.y >= extent.least.y &&
            centre.y < extent.most.y) {
            visit->visitor.visit(visit->visitor.context, cell);
        }
    }
}

void plan_visit(const FloorPlan *plan, int32_t level, Extent extent, CellVisitor visitor) {
    const Patch *patch = &plan->patch;
    Visit visit = {plan, level, extent, visitor};
    if (patch->tessellation->cover) {
        patch->tessellation->cover(patch, extent, (SpanVisitor){visit_span, &visit});
        return;
    }
    const Extent wider = extent_grown(extent, COVER_MARGIN);
    const Cell last = evenly_spaced_cell(patch, wider.most);
    for (Cell first = evenly_spaced_cell(patch, wider.least); first.y <= last.y; first.y++) {
        visit_span(&visit, first, last.x + 1);
    }
}
