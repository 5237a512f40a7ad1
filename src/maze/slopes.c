#include "maze/slopes.h"

#include "base/random.h"

enum { STAIR_BLOCK = 8, STAIR_ROWS_APART = 4 };

// So that the plan's random numbers are not those that carve it.
static Random random_of(const FloorPlan *plan) {
    return random_from_seed(~plan->shape.seed);
}

static RoomFeature *feature_at(const FloorPlan *plan, Cell cell) {
    return &plan->features[plan_index(plan, cell)];
}

static void set_feature(FloorPlan *plan, Cell cell, RoomKind kind, Direction uphill) {
    *feature_at(plan, cell) = (RoomFeature){(uint8_t)kind, uphill};
}

// `along` is the bridge's direction, east or south. Its three cells need a ring of plain ones.
static bool crossing_fits(const FloorPlan *plan, Cell middle, Direction along) {
    const Cell reach = along == EAST ? (Cell){2, 1} : (Cell){1, 2};
    if (middle.x < reach.x || middle.y < reach.y || middle.x + reach.x >= plan->patch.columns ||
        middle.y + reach.y >= plan->patch.rows) {
        return false;
    }
    for (int64_t y = middle.y - reach.y; y <= middle.y + reach.y; y++) {
        const RoomFeature *row = feature_at(plan, (Cell){middle.x, y});
        for (int64_t x = -reach.x; x <= reach.x; x++) {
            if (row[x].kind != ROOM_PLAIN) {
                return false;
            }
        }
    }
    return true;
}

static void set_crossing(FloorPlan *plan, Cell middle, Direction along, bool present) {
    const Direction back = grid_opposite(GRID_SQUARE, along);
    const RoomKind ramp = present ? ROOM_RAMP : ROOM_PLAIN;
    set_feature(plan, grid_neighbour(GRID_SQUARE, middle, back), ramp, along);
    set_feature(plan, grid_neighbour(GRID_SQUARE, middle, along), ramp, back);
    set_feature(plan, middle, present ? ROOM_UNDERPASS : ROOM_PLAIN, along);
    set_feature(plan, plan_on_level(plan, middle, 1), present ? ROOM_BRIDGE : ROOM_NONE, along);
}

// Tries one cell in `one_in`, with the bridge running either way. Returns how many it added.
static uint64_t add_crossings(FloorPlan *plan, Random *random, uint64_t one_in) {
    uint64_t added = 0;
    for (Cell cell = {0, 0}; cell.y < plan->patch.rows; cell.y++) {
        for (cell.x = 0; cell.x < plan->patch.columns; cell.x++) {
            uint64_t bits = random_next(random);
            if (random_extract(&bits, one_in) != 0 || feature_at(plan, cell)->kind != ROOM_PLAIN) {
                continue;
            }
            Direction along = random_extract(&bits, 2) ? EAST : SQUARE_SOUTH;
            if (crossing_fits(plan, cell, along) || crossing_fits(plan, cell, along ^= 1)) {
                set_crossing(plan, cell, along, true);
                added++;
            }
        }
    }
    return added;
}

// First as many as fit: a scattering, so that they form no rows, and then the gaps between. Then
// exactly the share that was asked for is kept.
void slopes_place_bridges(FloorPlan *plan) {
    Random random = random_of(plan);
    uint64_t left = add_crossings(plan, &random, 6);
    left += add_crossings(plan, &random, 1);
    uint64_t wanted = (left * plan->shape.weave + THOUSANDTHS - 1) / THOUSANDTHS;
    for (Cell cell = {0, 0}; cell.y < plan->patch.rows; cell.y++) {
        for (cell.x = 0; cell.x < plan->patch.columns; cell.x++) {
            const RoomFeature feature = *feature_at(plan, cell);
            if (feature.kind == ROOM_UNDERPASS) {
                const bool kept = random_below(&random, left--) < wanted;
                wanted -= kept;
                set_crossing(plan, cell, feature.uphill, kept);
            }
        }
    }
}

// Even and odd storeys use different rows, so no stair is beside the stairwell of the one below.
static void add_stair(FloorPlan *plan, Random *random, Rect block, int32_t storey) {
    const int64_t first_row = storey % 2 * STAIR_ROWS_APART / 2;
    const uint64_t rows = (uint64_t)divide_up(block.height - first_row, STAIR_ROWS_APART);
    const int64_t x = block.x + 1 + (int64_t)random_below(random, (uint64_t)block.width - 2);
    const Cell cell = {x, block.y + first_row +
                              STAIR_ROWS_APART * (int64_t)random_below(random, rows)};
    const Grid grid = plan->shape.tessellation->grid;
    Direction uphill = (Direction)random_below(random, grid_directions(grid));
    while (!patch_has_cell(&plan->patch, grid_neighbour(grid, cell, uphill)) ||
           !patch_has_cell(&plan->patch, grid_neighbour(grid, cell, grid_opposite(grid, uphill)))) {
        uphill = grid_turn(grid, uphill, 1);
    }
    set_feature(plan, plan_on_level(plan, cell, storey), ROOM_STAIR, uphill);
    set_feature(plan, plan_on_level(plan, cell, storey + 1), ROOM_STAIRWELL, uphill);
}

// The last block along an axis takes the remainder.
static int64_t block_length(int64_t first, int64_t total) {
    return (total - first) / 2 < STAIR_BLOCK ? total - first : STAIR_BLOCK;
}

void slopes_place_stairs(FloorPlan *plan) {
    Random random = random_of(plan);
    for (int32_t storey = 0; storey + 1 < plan->levels; storey++) {
        for (Rect block = {0}; block.y < plan->patch.rows; block.y += block.height) {
            block.height = block_length(block.y, plan->patch.rows);
            for (block.x = 0; block.x < plan->patch.columns; block.x += block.width) {
                block.width = block_length(block.x, plan->patch.columns);
                add_stair(plan, &random, block, storey);
            }
        }
    }
}
