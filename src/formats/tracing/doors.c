#include "formats/tracing/doors.h"

#include "formats/tracing/tracing.h"

enum { TOP, LEFT, RIGHT, BOTTOM, SIDE_COUNT };
enum { LEAST_NOTCHED_SIDE = 5 }; // on a shorter one, a room looks like a notch

typedef struct {
    Gaps gaps;
    int64_t open, length; // in tiles
    bool breached;
} Side;

// The line of tiles `depth` in from a side. Corners belong to the top and the bottom.
static Side survey_side(const Maze *tiles, int32_t which, int64_t depth) {
    const Rect area = tiles->area;
    const bool level = which == TOP || which == BOTTOM;
    const int64_t far = (level ? area.height : area.width) - 1;
    const int64_t line = which == TOP || which == LEFT ? depth : far - depth;
    Side side = {.length = level ? area.width : area.height};
    const int64_t end = side.length - !level;
    for (int64_t i = !level, run = 0; i <= end; i++) {
        if (i < end && !tiles_solid_at(tiles, level ? i : line, level ? line : i)) {
            run++;
            continue;
        }
        side.breached |= 2 * run > side.length;
        if (run > 0 && 2 * run <= side.length) {
            const int64_t middle = i - 1 - run / 2;
            gaps_add(&side.gaps, level ? (Cell){middle, line} : (Cell){line, middle});
        }
        side.open += run;
        run = 0;
    }
    return side;
}

// A dark margin joins the outer wall, and leaves each door as a notch in the first line with floor.
static Gaps notches_of(const Maze *tiles, int32_t which) {
    const int64_t lines = which == TOP || which == BOTTOM ? tiles->area.height : tiles->area.width;
    Side side = {0};
    for (int64_t depth = 1; depth < lines && side.open == 0; depth++) {
        side = survey_side(tiles, which, depth);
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

Doors doors_of_rectangle(const Maze *tiles) {
    Gaps sides[SIDE_COUNT];
    int64_t open = 0;
    bool breached = false;
    for (int32_t which = 0; which < SIDE_COUNT; which++) {
        const Side side = survey_side(tiles, which, 0);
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
        sides[which] = sides[which].count ? sides[which] : notches_of(tiles, which);
    }
    const Doors sunken = choose(sides);
    return sunken.gaps.count <= 2 && (open == 0 || sunken.gaps.count == 2) ? sunken : doors;
}

static bool is_room(const Maze *tiles, int64_t x, int64_t y) {
    return rect_contains(tiles->area, (Cell){x, y}) && !tiles_solid_at(tiles, x, y);
}

Doors doors_of_outline(const Maze *tiles) {
    Doors doors = {0};
    for (int64_t y = 0; y < tiles->area.height; y++) {
        const int64_t across = y % 2;
        for (int64_t x = 1 - across; x < tiles->area.width; x += 2) {
            if (!tiles_solid_at(tiles, x, y) && is_room(tiles, x - across, y - 1 + across) !=
                                                    is_room(tiles, x + across, y + 1 - across)) {
                gaps_add(&doors.gaps, (Cell){x, y});
            }
        }
    }
    doors.paired = doors.gaps.count == 2;
    return doors;
}
