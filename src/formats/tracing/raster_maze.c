// A picture does not say how it was drawn, so this tries each way in turn, from the one that needs
// the least guessing, until one fits every tile and gives something like a maze.
#include "formats/tracing/raster_maze.h"

#include "formats/tracing/clues.h"
#include "formats/tracing/traced_maze.h"
#include "maze/census.h"

typedef struct {
    Scan scan;
    Profile profiles[AXIS_COUNT];
    Slant slant;
    Reading best;
    Error *error;
    bool failed;
} Hunt;

static void keep_better(Reading *best, Reading *other) {
    if (other->finding > best->finding) {
        const Reading worse = *best;
        *best = *other;
        *other = worse;
    }
    maze_file_destroy(&other->file);
}

// Each of the `try` functions returns whether the hunt is over.
static bool try_ruling(Hunt *hunt, bool ruled, Ruling *ruling, Proof proof) {
    Reading reading = {0};
    hunt->failed = !ruled || !traced_maze_read(&hunt->scan, ruling, proof, &reading, hunt->error);
    ruling_destroy(ruling);
    if (hunt->scan.lone) {
        notes_add(&reading.file.notes, "what is drawn beside the maze was passed over");
    }
    keep_better(&hunt->best, &reading);
    return hunt->failed || hunt->best.finding >= FINDING_MAZE;
}

static bool try_squares(Hunt *hunt, Rect box, int64_t side, Proof proof) {
    Ruling ruling;
    return try_ruling(hunt, ruling_of_squares(box, side, &ruling, hunt->error), &ruling, proof);
}

// Weak faces may be short walls or may be noise, so it heeds them first and then does without.
static bool try_fitting(Hunt *hunt, RulingKind kind, Proof proof) {
    static const float least_shares[] = {1.0f / 256, 1.0f / 48, 1.0f / 14, 1.0f / 5};
    for (size_t i = 0; i < COUNT_OF(least_shares); i++) {
        const RulingFit fit = {kind, least_shares[i], .fills_picture = proof == PROOF_PATCHES};
        Ruling ruling;
        if (try_ruling(hunt, ruling_fit(&hunt->scan, hunt->profiles, fit, &ruling, hunt->error),
                       &ruling, proof)) {
            return true;
        }
    }
    return false;
}

// Our own tile mazes may have any walls, or none, and floor up to the picture's edge. Only blank
// all the way round a fence is a margin.
static bool try_patched_tiles(Hunt *hunt, int64_t drawing_side) {
    const Scan *scan = &hunt->scan;
    if (scan_has_margins(scan, scan->whole) &&
        clue_block_patches(scan, scan->drawing, drawing_side) &&
        try_squares(hunt, scan->drawing, drawing_side, PROOF_FENCE)) {
        return true;
    }
    const int64_t side = scan->has_marks ? clue_block_side(scan, scan->whole) : 1;
    return clue_block_patches(scan, scan->whole, side) &&
           try_squares(hunt, scan->whole, side, PROOF_PATCHES);
}

// The same after JPEG or resizing, which spoil the patches' exact colours and sizes.
static bool try_blurred_patched_tiles(Hunt *hunt) {
    const Scan *scan = &hunt->scan;
    return scan->has_marks && !scan->lone &&
           (try_fitting(hunt, RULING_BLOCKS, PROOF_PATCHES) ||
            (!scan->crisp && try_squares(hunt, scan->whole, 1, PROOF_PATCHES)));
}

// Blocks that have no posts. With blank all round, the blank is likelier a margin than floor.
static bool try_free_tiles(Hunt *hunt, int64_t side) {
    const Scan *scan = &hunt->scan;
    const bool has_margins = scan_has_margins(scan, scan->whole);
    return (!has_margins && try_blurred_patched_tiles(hunt)) ||
           (side > 1 && try_squares(hunt, scan->drawing, side, PROOF_WALLS)) ||
           try_fitting(hunt, RULING_BLOCKS, PROOF_WALLS) ||
           (side == 1 && try_squares(hunt, scan->drawing, 1, PROOF_WALLS)) ||
           (has_margins && try_blurred_patched_tiles(hunt));
}

static bool try_every_ruling(Hunt *hunt) {
    const Scan *scan = &hunt->scan;
    const int64_t side = clue_block_side(scan, scan->drawing);
    if (try_patched_tiles(hunt, side) || scan->drawing.width == 0 ||
        try_squares(hunt, scan->drawing, side, PROOF_POSTS)) {
        return true;
    }
    // The upright sides of hexagons line up well enough to pass for a square grid. But a maze of
    // pixels may have sloping walls too, inside a square fence.
    hunt->slant = clue_slant(scan);
    if (hunt->slant == SLANT_HEX) {
        hunt->best.finding = FINDING_HEX;
        return try_squares(hunt, scan->drawing, side, PROOF_FENCE);
    }
    hunt->failed = !profiles_measure(scan, hunt->profiles, hunt->error);
    return hunt->failed || try_fitting(hunt, RULING_LINES, PROOF_WALLS) ||
           try_fitting(hunt, RULING_BLOCKS, PROOF_POSTS) ||
           try_fitting(hunt, RULING_BARS, PROOF_POSTS) || try_free_tiles(hunt, side);
}

static bool is_settled(const Reading *reading) {
    return reading->finding == FINDING_MAZE_AND_ENDS || reading->finding == FINDING_HEX;
}

// Keeps what it finds in `best`, if that is better and is at least `least`.
static bool hunt_through(const Scan *scan, Finding least, Reading *best, Error *error) {
    if (is_settled(best)) {
        return true;
    }
    Hunt hunt = {.scan = *scan, .error = error};
    try_every_ruling(&hunt);
    profiles_destroy(hunt.profiles);
    // The grain of a photograph has a rhythm too, but not straight edges.
    const bool grain = hunt.best.finding == FINDING_UNCLEAR && hunt.slant != SLANT_SQUARE;
    if (grain || hunt.best.finding < least) {
        hunt.best.finding = FINDING_NOTHING;
    }
    keep_better(best, &hunt.best);
    return !hunt.failed;
}

// A frame may be an outer wall with a corridor inside it, and a caption may be a part of the maze
// beyond a straight corridor. So whichever view shows plain ends is the right one.
static bool hunt_in_each_view(const Scan *scan, Reading *best, Error *error) {
    Scan inner = *scan;
    const bool framed = scan_enter_frame(&inner);
    if ((framed && !hunt_through(&inner, FINDING_MAZE_AND_ENDS, best, error)) ||
        !hunt_through(scan, FINDING_NOTHING, best, error)) {
        return false;
    }
    return is_settled(best) || !scan_drop_captions(&inner) ||
           hunt_through(&inner, FINDING_NOTHING, best, error);
}

// Nearly any maze is another in negative, and a route is a coloured line. So an unusual pen needs
// plain ends and, unless the picture is crisp, a maze too perfect to be an accident.
static bool vouch_for_pen(const Scan *scan, Pen pen, Reading *reading, Error *error) {
    const Maze *maze = &reading->file.maze;
    const bool sure = reading->finding == FINDING_MAZE_AND_ENDS;
    Census census = {0};
    if (sure && !census_take(maze, NO_PROGRESS, &census, error)) {
        return false;
    }
    const bool perfect = census.components == 1 && census.loops == 0 && census.dead_ends > 2;
    if (!sure || !(perfect || (scan->crisp && !reading->small))) {
        reading->finding = FINDING_NOTHING;
    }
    notes_add(&reading->file.notes, "its %s lines were taken for the walls",
              pen == PEN_LIGHT ? "light" : "coloured");
    return true;
}

static bool read_with(const Raster *raster, Pen pen, Reading *best, Error *error) {
    Scan scan;
    Reading reading = {0};
    bool ok = scan_create(&scan, raster, pen, error) && hunt_in_each_view(&scan, &reading, error);

    ok = ok && (pen == PEN_DARK || reading.finding == FINDING_HEX ||
                vouch_for_pen(&scan, pen, &reading, error));
    keep_better(best, &reading);
    scan_destroy(&scan);
    return ok;
}

// Beside anything near black, colour is a route or a flood.
static bool may_have_coloured_walls(const Raster *raster) {
    for (int32_t tone = TONE_BLACK * 3 / 4; tone <= TONE_BLACK; tone++) {
        if (raster->has_tone[tone]) {
            return false;
        }
    }
    bool found = false;
    for (Hue hue = HUE_NONE + 1; hue < HUE_COUNT; hue++) {
        found |= raster->has_tone[hue_tone(hue)];
    }
    return found;
}

bool raster_maze_read(const Raster *raster, const char *name, MazeFile *file, Error *error) {
    Reading best = {0};

    bool ok = true;
    const Pen pens = may_have_coloured_walls(raster) ? PEN_COUNT : PEN_COLOUR;
    for (Pen pen = 0; ok && pen < pens && !is_settled(&best); pen++) {
        ok = read_with(raster, pen, &best, error);
    }
    *file = best.file;
    if (!ok || best.finding >= FINDING_MAZE) {
        return ok;
    }
    if (best.finding == FINDING_HEX) {
        return FAIL(error,
                    "%s: its walls run three ways, as in a hex maze, and only square mazes can be "
                    "read from a picture; open the maze by its ID or from a .json file",
                    name);
    }
    if (best.finding == FINDING_UNCLEAR) {
        return FAIL(error, "%s: it looks like a maze of %s; use a larger or sharper copy", name,
                    best.doubt);
    }
    return FAIL_AS(error, ERROR_NOT_A_MAZE,
                   "%s: no maze was found in this picture; it needs sharp, upright walls on a "
                   "square grid (not hex or round)",
                   name);
}
