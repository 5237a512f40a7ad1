#include "formats/tracing/traced_maze.h"

#include "formats/tracing/likeness.h"
#include "formats/tracing/traced_ends.h"
#include "formats/tracing/traced_lines.h"
#include "maze/census.h"

#include <inttypes.h>

enum { LEAST_SIDE = 3, TELLING_SIDE = 9 }; // in tiles; smaller grids turn up by chance

typedef struct {
    const Scan *scan;
    const Ruling *ruling;
    Tracing tracing;
    ColourMarks marks;
    bool small;
    bool grid_guessed;
    bool shaped;
    bool may_lack_walls;
} Trial;

static void describe_grid(const Ruling *ruling, char *text, size_t size) {
    const int64_t per_cell = ruling->kind == RULING_LINES ? 2 : 1;
    text_append(text, size, "%" PRId64 "x%" PRId64 " %s", ruling->counts[AXIS_ACROSS] / per_cell,
                ruling->counts[AXIS_DOWN] / per_cell, per_cell == 2 ? "cells" : "blocks");
}

// Single pixels fit any picture, and blocks of every shade are a mosaic: neither suggests a maze.
static void report_unclear(const Trial *trial, Reading *reading) {
    const Ruling *ruling = trial->ruling;
    const bool mosaic = ruling->kind != RULING_LINES && trial->tracing.clarity == TRACING_MUDDLED;
    if (ruling->kind == RULING_EXACT || mosaic || reading->small) {
        return;
    }
    reading->finding = FINDING_UNCLEAR;
    describe_grid(ruling, reading->doubt, sizeof reading->doubt);
    if (trial->tracing.clarity == TRACING_MISFIT) {
        text_append(reading->doubt, sizeof reading->doubt,
                    ", but what is at pixel %" PRId64 ",%" PRId64 " is neither wall nor floor",
                    trial->tracing.flaw.x, trial->tracing.flaw.y);
    } else {
        text_append(reading->doubt, sizeof reading->doubt,
                    ", but some walls cannot be told from floor");
    }
}

static bool take_census(Maze *tiles, Census *census, Error *error) {
    maze_join_tiles(tiles);
    const bool ok = census_take(tiles, NO_PROGRESS, census, error);
    maze_close_all(tiles);
    return ok;
}

static bool has_both(const Ends *ends) {
    return ends->has_start && ends->goal_count > 0;
}

// Lettering falls into many pieces, and a blot or a frame has next to no walls inside it. Wide
// floors are believed only of a picture that has two doors.
static bool hangs_together(Maze *tiles, bool *together, Error *error) {
    Census census;
    if (!take_census(tiles, &census, error)) {
        return false;
    }
    const uint64_t wall_faces = 4 * census.cells - 2 * census.passages;
    const uint64_t girth = 2 * (uint64_t)(tiles->area.width + tiles->area.height);
    const uint64_t most_breadth = doors_of_rectangle(tiles).paired ? 16 : 2;
    *together = census.components <= 2 + census.cells / 200 &&
                most_breadth * wall_faces > census.cells && wall_faces > girth;
    return true;
}

// Any small thing may fall on a grid: a letter of a title, or a corner of a chart.
static bool may_be_chance(const Trial *trial, Likeness likeness) {
    const bool whole_blocks = trial->ruling->kind == RULING_EXACT && likeness.has_rooms;
    const Rect area = trial->tracing.tiles.area;
    if (trial->small && trial->scan->lone) {
        return likeness.closed_sides < 4 || min_i64(area.width, area.height) == LEAST_SIDE;
    }
    return trial->small && likeness.closed_sides < 3 && !whole_blocks;
}

static bool weigh_proof(Trial *trial, Likeness likeness, Proof proof, bool *proven, Error *error) {
    const bool marked = has_both(&trial->marks.ends) && !trial->marks.doubt;
    const bool fenced = likeness.closed_sides == 4;
    const bool winding = likeness.has_corridors && likeness.has_turns;
    *proven = false;
    if (trial->ruling->leaves_ink && !fenced) {
        return true;
    }
    if (proof == PROOF_PATCHES || proof == PROOF_FENCE) {
        *proven = marked && (fenced || proof == PROOF_PATCHES);
        return true;
    }
    if (may_be_chance(trial, likeness)) {
        return true;
    }
    const bool regular = likeness.has_posts || trial->ruling->kind == RULING_LINES;
    *proven = (regular && winding) || (marked && fenced);
    return *proven || !winding || likeness.closed_sides < 2 ||
           hangs_together(&trial->tracing.tiles, proven, error);
}

// A narrow inlet in the outline looks like a corridor with a door, but leads nowhere.
static bool fill_inlets(Maze *tiles, Error *error) {
    Census census;
    maze_join_tiles(tiles);
    const bool ok = census_take(tiles, NO_PROGRESS, &census, error) &&
                    (census.cells == 0 ||
                     census_keep_component(tiles, census.largest_first, NO_PROGRESS, error));
    maze_close_all(tiles);
    return ok;
}

static bool make_maze(Trial *trial, Reading *reading, Error *error) {
    MazeFile *file = &reading->file;
    file->maze = trial->tracing.tiles;
    file->tiles = true;
    trial->tracing.tiles = (Maze){0};
    tracing_destroy(&trial->tracing);
    if (trial->shaped && !has_both(&trial->marks.ends) && !fill_inlets(&file->maze, error)) {
        return false;
    }
    if (trial->grid_guessed) {
        char grid[64] = "";
        describe_grid(trial->ruling, grid, sizeof grid);
        notes_add(&file->notes, "it was read as %s%s", grid,
                  trial->ruling->kind == RULING_EXACT ? ", as no coarser grid fits it" : "");
    }
    if (trial->may_lack_walls) {
        notes_add(&file->notes, "it has loops, which may be hairlines lost in resizing; check the "
                                "route against the picture");
    }
    // JPEG keeps colour more coarsely than light, and may leave of a route only a false patch.
    const Ends *coloured = &trial->marks.ends;
    const bool pure = trial->scan->raster
                          ->has_tone[hue_tone(coloured->has_start ? HUE_PURE_GREEN : HUE_PURE_RED)];
    if (!pure && !trial->scan->crisp && file->maze.area.width == trial->scan->drawing.width &&
        coloured->has_start != (coloured->goal_count > 0)) {
        trial->marks.doubt = "one end is a single blurred pixel of colour, which may be a stray";
    }
    const Doors doors =
        trial->shaped ? doors_of_outline(&file->maze) : doors_of_rectangle(&file->maze);
    bool sure = false;
    if (!traced_ends_choose(file, &trial->marks, doors, &sure, error)) {
        return false;
    }
    if (trial->ruling->kind != RULING_LINES) {
        maze_join_tiles(&file->maze);
    } else if (!traced_lines_fold(file, error)) {
        return false;
    }
    if (maze_floor_count(&file->maze) > 0) {
        reading->finding = sure ? FINDING_MAZE_AND_ENDS : FINDING_MAZE;
    }
    return traced_ends_complete(file, error);
}

static bool is_legible(Trial *trial) {
    const bool small = trial->small;
    Maze *tiles = &trial->tracing.tiles;
    if (trial->tracing.clarity > (small ? TRACING_CLEAR : TRACING_FAINT) ||
        (small && trial->ruling->leaves_ink && !trial->scan->crisp)) {
        return false;
    }
    if (trial->ruling->kind == RULING_LINES) {
        return traced_lines_complete(tiles) &&
               !(trial->ruling->may_lose_lines && traced_lines_lack_one(tiles));
    }
    // Blur spoils the tips of walls and the ends of corridors first. If all those are right, so is
    // everything else.
    return trial->tracing.clarity == TRACING_CLEAR || likeness_of(tiles).has_rooms;
}

// A line too faint to see leaves a loop behind it, and a smudge cuts a part off. So faint lines are
// believed only if they make a perfect maze.
static bool check_lines(Trial *trial, bool *believed, Error *error) {
    Maze *tiles = &trial->tracing.tiles;
    const bool faint = trial->tracing.clarity == TRACING_FAINT;
    Census census = {0};
    if (!traced_lines_fill_outside(tiles, &trial->shaped, error) ||
        ((faint || trial->ruling->may_lose_lines) && !take_census(tiles, &census, error))) {
        return false;
    }
    trial->may_lack_walls = census.loops > 0;
    *believed = !faint || (census.loops == 0 && (census.components == 1 || trial->shaped));
    return true;
}

static bool run_trial(Trial *trial, Proof proof, Reading *reading, Error *error) {
    Maze *tiles = &trial->tracing.tiles;
    if (!tracing_create(&trial->tracing, trial->scan, trial->ruling, error)) {
        return false;
    }
    if (!is_legible(trial)) {
        report_unclear(trial, reading);
        return true;
    }
    const Likeness likeness = likeness_of(tiles);
    if (proof == PROOF_POSTS && !likeness.has_posts) {
        return true;
    }
    bool believed = true;
    if (trial->ruling->kind == RULING_LINES && !check_lines(trial, &believed, error)) {
        return false;
    }
    if (!believed) {
        report_unclear(trial, reading);
        return true;
    }
    bool proven = false;
    return colour_marks_find(&trial->tracing, &trial->marks, error) &&
           weigh_proof(trial, likeness, proof, &proven, error) &&
           (!proven || make_maze(trial, reading, error));
}

bool traced_maze_read(const Scan *scan, const Ruling *ruling, Proof proof, Reading *reading,
                      Error *error) {
    const int64_t shorter = min_i64(ruling->counts[AXIS_ACROSS], ruling->counts[AXIS_DOWN]);
    *reading = (Reading){.small = shorter < TELLING_SIDE};
    if (shorter < (proof == PROOF_PATCHES && ruling->kind == RULING_EXACT ? 1 : LEAST_SIDE)) {
        return true;
    }
    Trial trial = {scan, ruling, .small = reading->small,
                   .grid_guessed = ruling->kind != RULING_EXACT || proof == PROOF_WALLS};
    const bool ok = run_trial(&trial, proof, reading, error);
    tracing_destroy(&trial.tracing);
    ends_destroy(&trial.marks.ends);
    return ok;
}
