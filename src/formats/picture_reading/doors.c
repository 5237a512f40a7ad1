#include "formats/picture_reading/doors.h"

#include "formats/picture_reading/blocks.h"

enum { TOP, LEFT, RIGHT, BOTTOM, SIDE_COUNT };
enum { LEAST_NOTCHED_SIDE = 5 }; // on a shorter one, a room looks like a notch

typedef struct {
    Gaps gaps;
    int64_t open, length; // in blocks
    bool breached;
} Side;

// Finds the gaps in the line of blocks that is `depth` in from one side of `area`. Corners belong
// to the top and the bottom.
static Side scan_side(const Maze *blocks, Rect area, int32_t which, int64_t depth) {
    const bool level = which == TOP || which == BOTTOM;
    const int64_t far = (level ? area.height : area.width) - 1;
    const int64_t line =
        (level ? area.y : area.x) + (which == TOP || which == LEFT ? depth : far - depth);
    Side side = {.length = level ? area.width : area.height};
    const int64_t end = side.length - !level;
    for (int64_t i = !level, run = 0; i <= end; i++) {
        const Cell block = level ? (Cell){area.x + i, line} : (Cell){line, area.y + i};
        if (i < end && !blocks_solid_at(blocks, block.x, block.y)) {
            run++;
            continue;
        }
        side.breached |= 2 * run > side.length;
        if (run > 0 && 2 * run <= side.length) {
            const int64_t back = 1 + run / 2; // to the middle of the run
            gaps_add(&side.gaps,
                     level ? (Cell){block.x - back, line} : (Cell){line, block.y - back});
        }
        side.open += run;
        run = 0;
    }
    return side;
}

// A dark margin merges with the outer wall, so no door reaches the picture's edge. A door then
// shows as the only opening in the first line, going inward, that has any floor.
static Gaps notches_of(const Maze *blocks, int32_t which) {
    const int64_t lines =
        which == TOP || which == BOTTOM ? blocks->area.height : blocks->area.width;
    Side side = {0};
    for (int64_t depth = 1; depth < lines && side.open == 0; depth++) {
        side = scan_side(blocks, blocks->area, which, depth);
    }
    return side.open == 1 && side.length >= LEAST_NOTCHED_SIDE ? side.gaps : (Gaps){0};
}

static Doors choose(const Gaps sides[SIDE_COUNT]) {
    Doors doors = {0};
    for (int32_t which = 0; which < SIDE_COUNT; which++) {
        if (sides[which].count > 0) {
            doors.gaps.first = doors.gaps.count ? doors.gaps.first : sides[which].first;
            doors.gaps.last = sides[which].last;
            doors.gaps.count += sides[which].count;
        }
    }
    const bool upright = sides[TOP].count == 1 && sides[BOTTOM].count == 1;
    const bool sideways = sides[LEFT].count == 1 && sides[RIGHT].count == 1;
    if (!upright && sides[LEFT].count > 0 && sides[RIGHT].count > 0 &&
        (sideways || sides[TOP].count == 0 || sides[BOTTOM].count == 0)) {
        doors.gaps.first = sides[LEFT].first;
        doors.gaps.last = sides[RIGHT].last;
    }
    doors.paired = upright || sideways || doors.gaps.count == 2;
    return doors;
}

Doors doors_of_rectangle(const Maze *blocks) {
    Gaps sides[SIDE_COUNT];
    int64_t open = 0;
    bool breached = false;
    for (int32_t which = 0; which < SIDE_COUNT; which++) {
        const Side side = scan_side(blocks, blocks->area, which, 0);
        sides[which] = side.gaps;
        open += side.open;
        breached |= side.breached;
    }
    Doors doors = choose(sides);
    doors.breached = breached;
    if (open > 1) {
        return doors;
    }
    for (int32_t which = 0; which < SIDE_COUNT; which++) {
        sides[which] = sides[which].count ? sides[which] : notches_of(blocks, which);
    }
    const Doors sunken = choose(sides);
    return sunken.gaps.count <= 2 && (open == 0 || sunken.gaps.count == 2) ? sunken : doors;
}

// The bounding box of the walls, which leaves out any indentation. Empty if there are no walls.
static Rect wall_bounds(const Maze *blocks) {
    Rect bounds = {0};
    for (int64_t y = 0; y < blocks->area.height; y++) {
        int64_t first = 0;
        int64_t last = blocks->area.width - 1;
        while (first <= last && blocks_floor_at(blocks, first, y)) {
            first++;
        }
        while (first <= last && blocks_floor_at(blocks, last, y)) {
            last--;
        }
        if (first <= last) {
            bounds = bounds.width ? bounds : rect_of_cell((Cell){first, y});
            bounds = rect_including(rect_including(bounds, (Cell){first, y}), (Cell){last, y});
        }
    }
    return bounds;
}

// A gap with wall behind it, such as a rounded corner, is not a door.
static bool leads_inward(const Maze *blocks, Rect bounds, Cell gap) {
    for (Direction way = 0; way < grid_directions(GRID_SQUARE); way++) {
        const Cell next = grid_neighbour(GRID_SQUARE, gap, way);
        if (rect_contains(bounds, next) && blocks_floor_at(blocks, next.x, next.y)) {
            return true;
        }
    }
    return false;
}

bool doors_find_pair(const Maze *blocks, Gaps *pair) {
    const Rect bounds = wall_bounds(blocks);
    if (min_i64(bounds.width, bounds.height) < 3) {
        return false;
    }
    Gaps sides[SIDE_COUNT];
    for (int32_t which = 0; which < SIDE_COUNT; which++) {
        const Side side = scan_side(blocks, bounds, which, 0);
        if (side.breached) {
            return false;
        }
        sides[which] = side.gaps;
    }
    *pair = choose(sides).gaps;
    return pair->count == 2 && leads_inward(blocks, bounds, pair->first) &&
           leads_inward(blocks, bounds, pair->last);
}

Doors doors_of_outline(const Maze *blocks) {
    Doors doors = {0};
    for (int64_t y = 0; y < blocks->area.height; y++) {
        const int64_t across = y % 2;
        for (int64_t x = 1 - across; x < blocks->area.width; x += 2) {
            if (!blocks_solid_at(blocks, x, y) &&
                blocks_floor_at(blocks, x - across, y - 1 + across) !=
                    blocks_floor_at(blocks, x + across, y + 1 - across)) {
                gaps_add(&doors.gaps, (Cell){x, y});
            }
        }
    }
    doors.paired = doors.gaps.count == 2;
    return doors;
}
