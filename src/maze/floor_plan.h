// The floor plan: which cells there are, what room each is, and where each of its sides leads. It
// knows nothing of passages, and never changes once it is made.
//
// A flat lattice of squares or hexes has no bounds, and is worked out on demand. Any other plan is
// stored. Its levels (storeys, or the ground and the bridges) are bands of rows, one after another,
// so the cell that a user calls x,y,z is {x, z * rows + y} here. Such a pair is a name. Not every
// name within the bounds is a cell: a row may be short, and most of the bridges' level is air.
#pragma once

#include "base/progress.h"
#include "maze/room.h"
#include "maze/shape.h"

#include <stdatomic.h>

typedef int64_t CellIndex;

// Where a side of a cell leads: that cell's index * 8 + its side that leads back. 0 is nowhere.
typedef uint32_t Link;

static ALWAYS_INLINE Link link_of(CellIndex index, Direction back) {
    return (Link)index << 3 | back;
}

static ALWAYS_INLINE CellIndex link_index(Link link) {
    return link >> 3;
}

static ALWAYS_INLINE Direction link_back(Link link) {
    return link & 7;
}

typedef struct {
    uint8_t kind; // a RoomKind
    Direction uphill;
} RoomFeature;

typedef struct {
    Shape shape; // a lattice's has no size
    int32_t levels;
    int32_t cells_a_unit; // only for a maze with no grid, whose cells are small square tiles

    // The rest is only for a stored plan.
    atomic_int references;
    Patch patch;
    Rect bounds; // holds the cells of every level
    uint64_t cell_count;
    int64_t stride;        // cells are numbered as in a Maze
    Link *links;           // `plan_sides` for each index
    RoomFeature *features; // one for each index
} FloorPlan;

const FloorPlan *plan_of_grid(Grid grid);

// A square lattice that is scaled down until corridors of these widths, in tiles, suit a walker.
const FloorPlan *plan_without_grid(float narrowest_corridor, float usual_corridor);

// Checks the shape first. Plans are reference counted; release this one.
const FloorPlan *plan_create(Shape shape, Progress progress, Error *error);
const FloorPlan *plan_retain(const FloorPlan *plan);
void plan_release(const FloorPlan *plan);

static inline bool plan_is_lattice(const FloorPlan *plan) {
    return !plan->links;
}

static inline bool plan_is_gridless(const FloorPlan *plan) {
    return plan->cells_a_unit > 0;
}

// How many moves make about one unit: several in a maze with no grid, and else one.
static inline uint32_t plan_moves_a_unit(const FloorPlan *plan) {
    return (uint32_t)max_i64(plan->cells_a_unit, 1);
}

// With no grid, how many tiles of the solid outside the floor are shown as wall.
static inline int64_t plan_rim_tiles(const FloorPlan *plan) {
    return max_i64(plan->cells_a_unit - 1, 2);
}

// Whether its walls in 3D come from maze/mesh.h. Those of a plain lattice have a faster way.
static inline bool plan_is_meshed(const FloorPlan *plan) {
    return !plan_is_lattice(plan) || plan_is_gridless(plan);
}

// The length of a lattice's edges, in units.
static inline float plan_edge_length(const FloorPlan *plan) {
    return plan_is_gridless(plan) ? 1 / (float)plan->cells_a_unit : 1;
}

// The only way from a plan to a Grid, so that no other shape can be taken for one of the two.
static inline Grid plan_grid(const FloorPlan *plan) {
    assert(plan_is_lattice(plan));
    return plan->shape.tessellation->grid;
}

// The shape of a maze that has this plan and these bounds.
static inline Shape plan_shape(const FloorPlan *plan, Rect bounds) {
    return plan_is_lattice(plan)
               ? (Shape){plan->shape.tessellation, bounds.width, .height = bounds.height}
               : plan->shape;
}

// The most sides that a cell has.
static inline Direction plan_sides(const FloorPlan *plan) {
    return plan->shape.tessellation->sides;
}

// About how far apart its rows are, which sets the scale of a view.
static inline float plan_row_pitch(const FloorPlan *plan) {
    const Tessellation *tessellation = plan->shape.tessellation;
    return tessellation->grid == NO_GRID ? tessellation->spacing
                                         : geometries[tessellation->grid].pitch.y;
}

static inline bool plan_has_storeys(const FloorPlan *plan) {
    return plan->shape.storeys > 1;
}

static inline int32_t plan_level(const FloorPlan *plan, Cell cell) {
    return plan->levels > 1 ? (int32_t)(cell.y / plan->patch.rows) : 0;
}

// A bridge is on a level of its own, but belongs to the ground's storey.
static inline int32_t plan_storey(const FloorPlan *plan, Cell cell) {
    return plan_has_storeys(plan) ? plan_level(plan, cell) : 0;
}

// The top storey is open to the sky.
static inline bool plan_storey_has_ceiling(const FloorPlan *plan, int32_t storey) {
    return plan_has_storeys(plan) && storey + 1 < plan->levels;
}

// The cell straight above or below this one.
static inline Cell plan_on_level(const FloorPlan *plan, Cell cell, int32_t level) {
    return (Cell){cell.x, cell.y + (level - plan_level(plan, cell)) * plan->patch.rows};
}

// A stored plan's rows have a spare index at each end.
static inline int64_t plan_stride(Rect bounds) {
    return bounds.width + 2;
}

// The same cell or, for a bridge, the one beneath it.
static inline Cell plan_off_bridge(const FloorPlan *plan, Cell cell) {
    return plan_on_level(plan, cell, plan_storey(plan, cell));
}

static inline CellIndex plan_index(const FloorPlan *plan, Cell cell) {
    assert(rect_contains(plan->bounds, cell));
    return (cell.y + 1) * plan->stride + cell.x + 1;
}

static inline Cell plan_cell(const FloorPlan *plan, CellIndex index) {
    return (Cell){index % plan->stride - 1, index / plan->stride - 1};
}

// ROOM_NONE for a name that is not in the plan.
RoomKind plan_room_kind(const FloorPlan *plan, Cell cell);

// Fails unless a stored plan has this cell, and says what is there instead.
bool plan_check_cell(const FloorPlan *plan, Cell cell, const char *role, Error *error);

// The room, measured from the centre of `origin`. Rooms with one origin share corners exactly.
Room plan_room(const FloorPlan *plan, Cell origin, Cell cell);

// The same, measured from a point in a stored plan's own coordinates.
Room plan_room_from(const FloorPlan *plan, Vec2d zero, Cell cell);

// The same outline in a stored plan's own coordinates, which lie within `patch.extent`.
Footprint plan_footprint(const FloorPlan *plan, Cell cell);

// Where a move through a side would lead, if its wall were down. It may change level.
static inline Portal plan_portal(const FloorPlan *plan, Cell cell, Direction side) {
    if (plan_is_lattice(plan)) {
        const Grid grid = plan_grid(plan);
        return (Portal){grid_neighbour(grid, cell, side), grid_opposite(grid, side)};
    }
    const Link link = plan->links[plan_index(plan, cell) * plan_sides(plan) + side];
    return link ? (Portal){plan_cell(plan, link_index(link)), link_back(link)} : NO_PORTAL;
}

// What lies behind a side on the same level, even where no move could go, as beside a stair.
Portal plan_beside(const FloorPlan *plan, Cell cell, Direction side);

// The side of `from` that leads to `to`, or NO_DIRECTION.
Direction plan_side_toward(const FloorPlan *plan, Cell from, Cell to);

// The centre of `cell`, as seen from the centre of `origin`.
Point plan_centre(const FloorPlan *plan, Cell origin, Cell cell);

static inline Point plan_point(const FloorPlan *plan, Cell origin, Position position) {
    return point_add(plan_centre(plan, origin, position.cell), position.offset);
}

// The same position, with its offset in edges of the lattice, as maze/geometry.h measures.
static inline Position plan_on_lattice(const FloorPlan *plan, Position position) {
    return (Position){position.cell, point_scale(position.offset, 1 / plan_edge_length(plan))};
}

// The same position, as an offset from the cell on its level that contains it. Outside a stored
// plan, that is the nearest cell. It may be a stairwell, or the air beside a bridge.
Position plan_locate(const FloorPlan *plan, Position position);

// These two convert between a position and a stored plan's own coordinates.
Position plan_position_at(const FloorPlan *plan, Vec2d point, int32_t level);
Vec2d plan_coordinates(const FloorPlan *plan, Position position);

// A quicker plan_position_at() that may be a cell or two out. False if no room is that near.
bool plan_cell_near(const FloorPlan *plan, Vec2d point, int32_t level, Cell *cell);

typedef struct {
    void (*visit)(void *context, Cell cell);
    void *context;
} CellVisitor;

// Visits the rooms of one level of a stored plan whose centres are in `extent`, which includes only
// its top and left edges. No point of a room is further than ROOM_REACH from its centre.
#define ROOM_REACH 2.0
void plan_visit(const FloorPlan *plan, int32_t level, Extent extent, CellVisitor visitor);
