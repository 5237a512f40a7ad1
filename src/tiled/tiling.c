#include "tiled/tiling.h"

enum { LONGEST_SIDE = 2 * REGION_SIDE - 1 }; // the last region takes the remainder

typedef enum { DRAW_EAST_BORDER, DRAW_SOUTH_BORDER, DRAW_CARVING, DRAW_KINDS } Draw;

// The border between two regions. A straight one would show as a long wall, so it meanders:
// `offsets` says how far east or south of the straight line it lies, at each cell along it.
typedef struct {
    int8_t offsets[LONGEST_SIDE];
    int64_t door; // how far along it is
} Border;

Tiling tiling_of(const Recipe *recipe) {
    Tiling tiling = {recipe->generator, recipe_grid(recipe), recipe->width,
                     recipe->height,    recipe->seed,        .tier_count = 1};
    while (max_i64(tiling.width, tiling.height) >> tiling.tier_count * REGION_SHIFT > 1) {
        tiling.tier_count++;
    }
    assert(tiling.tier_count <= MOST_TIERS);
    return tiling;
}

Rect tiling_bounds(const Tiling *tiling, int32_t tier) {
    return (Rect){0, 0, max_i64(tiling->width >> tier * REGION_SHIFT, 1),
                  max_i64(tiling->height >> tier * REGION_SHIFT, 1)};
}

static Random random_for(const Tiling *tiling, RegionId region, Draw draw) {
    const uint64_t kind =
        random_at(random_from_seed(tiling->seed), (uint64_t)region.tier * DRAW_KINDS, draw);
    return random_from_seed(random_mix(kind + (uint64_t)region.index.x) + (uint64_t)region.index.y);
}

// A region's core: the rectangle that it would be if its borders were straight.
static Rect core_of(const Tiling *tiling, RegionId region) {
    const Rect cells = tiling_bounds(tiling, region.tier);
    const Rect regions = tiling_bounds(tiling, region.tier + 1);
    const Cell first = {region.index.x * REGION_SIDE, region.index.y * REGION_SIDE};
    return (Rect){first.x, first.y,
                  region.index.x + 1 < regions.width ? REGION_SIDE : cells.width - first.x,
                  region.index.y + 1 < regions.height ? REGION_SIDE : cells.height - first.y};
}

static Cell core_holding(const Tiling *tiling, int32_t tier, Cell cell) {
    const Rect regions = tiling_bounds(tiling, tier + 1);
    return (Cell){clamp_i64(cell.x / REGION_SIDE, 0, regions.width - 1),
                  clamp_i64(cell.y / REGION_SIDE, 0, regions.height - 1)};
}

// A random coordinate in the middle half of a side, out of reach of the borders at its ends.
static int64_t somewhere_central(Random *random, int64_t first, int64_t length) {
    return first + length / 4 + (int64_t)random_below(random, (uint64_t)max_i64(length / 2, 1));
}

// Draws a border as a random walk, whose offset changes by at most 1 a cell. It keeps its heading
// for a while and always steps off the straight line, so it uses its whole range. That range tapers
// toward each end, by one for every two cells, which keeps borders from meeting: every cell of a
// region then has a straight path to one of its diagonals, so the region is connected.
static void meander(Border *border, Random random, int64_t length, bool only_to_door) {
    assert(length <= LONGEST_SIDE);
    border->door = somewhere_central(&random, 0, length);
    int64_t heading = random_below(&random, 2) ? 1 : -1;
    int64_t ahead = 0; // the offset, counted in the direction of `heading`
    uint64_t bits = 0;
    for (int64_t along = 0; along < (only_to_door ? border->door + 1 : length); along++) {
        bits = along % 16 ? bits >> 4 : random_next(&random);
        const int64_t range = min_i64(MEANDER, min_i64(along, length - 1 - along) / 2);
        const bool turns = ((bits & 15) == 0) | (ahead == MEANDER);
        const bool moves = (bits >> 3 & 1) | (ahead == 0);
        heading = select_i64(turns, -heading, heading);
        ahead = clamp_i64(select_i64(turns, -ahead, ahead) + moves, -range, range);
        border->offsets[along] = (int8_t)(ahead * heading);
    }
}

static void find_border(const Tiling *tiling, RegionId region, Direction direction,
                        bool only_to_door, Border *border) {
    const bool vertical = direction == EAST || direction == SQUARE_WEST;
    const Rect core = core_of(tiling, region);
    const Cell beyond = grid_neighbour(GRID_SQUARE, region.index, direction);
    if (!rect_contains(tiling_bounds(tiling, region.tier + 1), beyond)) {
        *border = (Border){0};
        return;
    }
    const RegionId owner = {region.tier, direction <= SQUARE_SOUTH ? region.index : beyond};
    meander(border, random_for(tiling, owner, vertical ? DRAW_EAST_BORDER : DRAW_SOUTH_BORDER),
            vertical ? core.height : core.width, only_to_door);
}

// The first cell to the east or the south of a border, so far `along` it.
static Cell cell_past(Rect core, Direction direction, const Border *border, int64_t along) {
    const int64_t offset = (int64_t)border->offsets[along];
    if (direction == EAST || direction == SQUARE_WEST) {
        return (Cell){core.x + (direction == EAST ? core.width : 0) + offset, core.y + along};
    }
    return (Cell){core.x + along, core.y + (direction == SQUARE_SOUTH ? core.height : 0) + offset};
}

Rect tiling_regions_near(const Tiling *tiling, int32_t tier, Rect area) {
    const Rect reach = rect_grown(area, MEANDER);
    if (area.width == 0 || !rect_overlaps(area, tiling_bounds(tiling, tier))) {
        return (Rect){0};
    }
    const Cell last = {reach.x + reach.width - 1, reach.y + reach.height - 1};
    return rect_including(rect_of_cell(core_holding(tiling, tier, (Cell){reach.x, reach.y})),
                          core_holding(tiling, tier, last));
}

RegionId tiling_region_of(const Tiling *tiling, int32_t tier, Cell cell) {
    const RegionId region = {tier, core_holding(tiling, tier, cell)};
    const Rect core = core_of(tiling, region);
    for (Direction side = 0; side < 4 && !rect_contains(rect_grown(core, -MEANDER), cell); side++) {
        const bool vertical = side == EAST || side == SQUARE_WEST;
        Border border;
        find_border(tiling, region, side, false, &border);
        const Cell past =
            cell_past(core, side, &border, vertical ? cell.y - core.y : cell.x - core.x);
        if ((cell.x >= past.x && cell.y >= past.y) == (side <= SQUARE_SOUTH)) {
            return (RegionId){tier, grid_neighbour(GRID_SQUARE, region.index, side)};
        }
    }
    return region;
}

Door tiling_door(const Tiling *tiling, RegionId region, Direction direction) {
    const Grid grid = tiling_grid(tiling, region.tier);
    Border border;
    find_border(tiling, region, direction, true, &border);
    const Cell past = cell_past(core_of(tiling, region), direction, &border, border.door);
    Door door = {{past.x - 1, past.y}, EAST};
    if (direction == SQUARE_SOUTH || direction == SQUARE_NORTH) {
        // The hex straight below is to the south-east of an even row, and south-west of an odd one.
        door = (Door){{past.x, past.y - 1}, grid == GRID_HEX && past.y % 2 == 0 ? 2 : 1};
    }
    return direction <= SQUARE_SOUTH ? door : (Door){past, grid_opposite(grid, door.side)};
}

// Toggles the solid bits of those of the 64 cells from `first` on that are set in `run`.
static void flip_solid(Maze *maze, Cell first, uint64_t run) {
    const CellIndex index = maze_index(maze, first);
    const uint64_t were_solid = bits_load(maze->solid, index) & run;
    bits_merge(maze->solid, index, run);
    bits_remove(maze->solid, index, were_solid);
}

// Bends a north or south border, by toggling the cells between it and the straight line. They join
// the region if the border lies outside its core, and leave it otherwise. Returns the net gain.
static int64_t bend_horizontal_border(Maze *maze, Rect core, Direction side, const Border *border) {
    const int64_t straight = core.y + (side == SQUARE_SOUTH ? core.height : 0);
    int64_t southward = 0;
    for (int64_t done = 0; done < core.width; done += 64) {
        uint64_t columns_at[2 * MEANDER + 1] = {0}; // by the border's offset in them
        for (int64_t i = 0; i < min_i64(64, core.width - done); i++) {
            columns_at[MEANDER + border->offsets[done + i]] |= UINT64_C(1) << i;
            southward += border->offsets[done + i];
        }
        uint64_t north = 0;
        uint64_t south = 0;
        for (int64_t depth = MEANDER; depth > 0; depth--) {
            north |= columns_at[MEANDER - depth];
            south |= columns_at[MEANDER + depth];
            flip_solid(maze, (Cell){core.x + done, straight - depth}, north);
            flip_solid(maze, (Cell){core.x + done, straight + depth - 1}, south);
        }
    }
    return side == SQUARE_SOUTH ? southward : -southward;
}

// Makes every cell outside the region's borders solid, and returns how many are inside.
static int64_t cut_outline(const Tiling *tiling, RegionId region, Maze *maze) {
    const Rect core = core_of(tiling, region);
    Border borders[4];
    for (Direction side = 0; side < 4; side++) {
        find_border(tiling, region, side, false, &borders[side]);
    }
    int64_t count = 0;
    for (int64_t along = 0; along < core.height; along++) {
        const Cell first = cell_past(core, SQUARE_WEST, &borders[SQUARE_WEST], along);
        const int64_t width = cell_past(core, EAST, &borders[EAST], along).x - first.x;
        for (int64_t done = 0; done < width; done += 64) {
            bits_merge(maze->solid, maze_index(maze, first) + done, bits_below(width - done));
        }
        count += width;
    }
    for (uint64_t word = 0; word < bits_word_count(maze->index_count); word++) {
        maze->solid[word] = ~maze->solid[word];
    }
    if (tiling_bounds(tiling, region.tier + 1).height == 1) {
        return count;
    }
    return count + bend_horizontal_border(maze, core, SQUARE_NORTH, &borders[SQUARE_NORTH]) +
           bend_horizontal_border(maze, core, SQUARE_SOUTH, &borders[SQUARE_SOUTH]);
}

// The core plus a margin for its borders, on each axis along which there is more than one region.
static Rect reach_of(const Tiling *tiling, RegionId region) {
    const Rect core = core_of(tiling, region);
    const Rect regions = tiling_bounds(tiling, region.tier + 1);
    const Cell range = {regions.width > 1 ? MEANDER : 0, regions.height > 1 ? MEANDER : 0};
    return (Rect){core.x - range.x, core.y - range.y, core.width + 2 * range.x,
                  core.height + 2 * range.y};
}

bool tiling_prepare(const Tiling *tiling, RegionId region, Carver *carver, Error *error) {
    const Rect core = core_of(tiling, region);
    *carver = (Carver){.random = random_for(tiling, region, DRAW_CARVING)};
    if (!maze_create(&carver->maze, tiling_grid(tiling, region.tier), reach_of(tiling, region),
                     PLANE_SOLID, error)) {
        return false;
    }
    carver->passages_needed = (uint64_t)cut_outline(tiling, region, &carver->maze) - 1;
    Cell origin;
    origin.x = somewhere_central(&carver->random, core.x, core.width);
    origin.y = somewhere_central(&carver->random, core.y, core.height);
    carver->origin = maze_index(&carver->maze, origin);
    return true;
}
