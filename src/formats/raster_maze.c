// A picture does not say how it was drawn, so this tries each way in turn, from the one that needs
// the least guessing, until one fits every tile and gives something like a maze.
#include "formats/raster_maze.h"

#include "formats/traced_maze.h"

typedef struct {
    Scan scan;
    Profile profiles[AXIS_COUNT];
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
    if (hunt->scan.has_caption && proof != PROOF_PATCHES) {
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
    const Rect surround = rect_grown(scan->drawing, 1);
    if (scan->drawing.width > 0 && rect_equal(rect_common(surround, scan->whole), surround) &&
        scan_has_block_patches(scan, scan->drawing, drawing_side) &&
        try_squares(hunt, scan->drawing, drawing_side, PROOF_FENCE)) {
        return true;
    }
    const int64_t side = scan->has_marks ? scan_block_side(scan, scan->whole) : 1;
    return scan_has_block_patches(scan, scan->whole, side) &&
           try_squares(hunt, scan->whole, side, PROOF_PATCHES);
}

static bool try_every_ruling(Hunt *hunt) {
    const Scan *scan = &hunt->scan;
    const int64_t side = scan_block_side(scan, scan->drawing);
    if (try_patched_tiles(hunt, side) || scan->drawing.width == 0 ||
        try_squares(hunt, scan->drawing, side, PROOF_POSTS)) {
        return true;
    }
    hunt->failed = !profiles_measure(scan, hunt->profiles, hunt->error);
    return hunt->failed || try_fitting(hunt, RULING_LINES, PROOF_WALLS) ||
           try_fitting(hunt, RULING_BLOCKS, PROOF_POSTS) ||
           try_fitting(hunt, RULING_BARS, PROOF_POSTS) ||
           (side > 1 && try_squares(hunt, scan->drawing, side, PROOF_WALLS)) ||
           try_fitting(hunt, RULING_BLOCKS, PROOF_WALLS) ||
           (scan->has_marks && try_fitting(hunt, RULING_BLOCKS, PROOF_PATCHES)) ||
           (side == 1 && !scan_looks_hexagonal(scan) &&
            try_squares(hunt, scan->drawing, 1, PROOF_WALLS));
}

static bool read_with(const Raster *raster, Pen pen, Reading *best, bool *hexagonal, Error *error) {
    static const char *const remarks[PEN_COUNT] = {
        [PEN_LIGHT] = "its light lines were taken for the walls",
        [PEN_COLOUR] = "its coloured lines were taken for the walls",
    };
    Hunt hunt = {.error = error};
    hunt.failed = !scan_create(&hunt.scan, raster, pen, error);
    if (!hunt.failed) {
        try_every_ruling(&hunt);
    }
    if (!hunt.failed && hunt.best.finding < FINDING_MAZE && best->finding < FINDING_MAZE) {
        *hexagonal = scan_looks_hexagonal(&hunt.scan);
    }
    if (pen != PEN_DARK) {
        // Nearly any maze is another in negative, so only plain ends can vouch for an unusual pen.
        notes_add(&hunt.best.file.notes, "%s", remarks[pen]);
        const bool vouched = hunt.best.finding == FINDING_MAZE_AND_ENDS;
        hunt.best.finding = vouched ? hunt.best.finding : FINDING_NOTHING;
    }
    keep_better(best, &hunt.best);
    profiles_destroy(hunt.profiles);
    scan_destroy(&hunt.scan);
    return !hunt.failed;
}

static bool has_colour(const Raster *raster) {
    bool found = false;
    for (Hue hue = HUE_NONE + 1; hue < HUE_COUNT; hue++) {
        found |= raster->has_tone[hue_tone(hue)];
    }
    return found;
}

bool raster_maze_read(const Raster *raster, const char *name, MazeFile *file, Error *error) {
    Reading best = {0};
    bool hexagonal = false;
    bool ok = true;
    const Pen pens = has_colour(raster) ? PEN_COUNT : PEN_COLOUR;
    for (Pen pen = 0; ok && pen < pens && !hexagonal && best.finding < FINDING_MAZE_AND_ENDS;
         pen++) {
        ok = read_with(raster, pen, &best, &hexagonal, error);
    }
    *file = best.file;
    if (!ok || best.finding >= FINDING_MAZE) {
        return ok;
    }
    if (hexagonal) {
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
                   "%s: no maze was found in this picture; it needs dark walls on a square grid, "
                   "sharp and upright",
                   name);
}
