#include "formats/picture_reading/candidate.h"

#include "formats/picture_reading/blocks.h"
#include "formats/picture_reading/line_drawing.h"
#include "formats/picture_reading/maze_features.h"
#include "formats/picture_reading/picture_ends.h"

#include <inttypes.h>

enum { LEAST_SIDE = 3, LEAST_CONVINCING_SIDE = 9 }; // in blocks; smaller grids turn up by chance

typedef struct {
    const InkImage *image;
    const SampleGrid *grid;
    SampledBlocks sampled;
    ColourMarks marks;
    bool small;
    bool grid_guessed;
    bool shaped;
    bool may_lack_walls;
} Candidate;

static void describe_grid(const SampleGrid *grid, char *text, size_t size) {
    const int64_t per_cell = grid->kind == SAMPLE_LINES ? 2 : 1;
    text_append(text, size, "%" PRId64 "x%" PRId64 " %s", grid->counts[AXIS_ACROSS] / per_cell,
                grid->counts[AXIS_DOWN] / per_cell, per_cell == 2 ? "cells" : "blocks");
}

// Reports a grid whose walls are in doubt, unless it does not suggest a maze at all: a grid of
// single pixels fits any picture, and blocks of many shades are more likely a photograph.
static void report_unclear(const Candidate *candidate, ReadResult *result) {
    const SampleGrid *grid = candidate->grid;
    const bool many_shades =
        grid->kind != SAMPLE_LINES && candidate->sampled.clarity == CLARITY_NONE;
    if (grid->kind == SAMPLE_EXACT || many_shades || result->small) {
        return;
    }
    result->outcome = READ_UNCLEAR;
    describe_grid(grid, result->doubt, sizeof result->doubt);
    if (candidate->sampled.clarity == CLARITY_MIXED_BLOCK) {
        text_append(result->doubt, sizeof result->doubt,
                    ", but what is at pixel %" PRId64 ",%" PRId64 " is neither wall nor floor",
                    candidate->sampled.flaw.x, candidate->sampled.flaw.y);
    } else {
        text_append(result->doubt, sizeof result->doubt,
                    ", but some walls cannot be told from floor");
    }
}

static bool has_both(const Ends *ends) {
    return ends->has_start && ends->goal_count > 0;
}

// Whether the floor looks like a maze's. Text falls into many separate pieces, and a blot or a
// frame has almost no walls inside it. Wide open floor is accepted only if there are two doors.
static bool is_connected(Maze *blocks, bool *connected, Error *error) {
    MazeStats stats;
    if (!blocks_count_stats(blocks, &stats, error)) {
        return false;
    }
    const uint64_t wall_faces = 4 * stats.cells - 2 * stats.passages;
    const uint64_t perimeter = 2 * (uint64_t)(blocks->area.width + blocks->area.height);
    const uint64_t most_breadth = doors_of_rectangle(blocks).paired ? 16 : 2;
    *connected = stats.components <= 2 + stats.cells / 200 &&
                 most_breadth * wall_faces > stats.cells && wall_faces > perimeter;
    return true;
}

// Whether a small grid may fit by accident, as it can on a letter of a title or a corner of a
// chart.
static bool may_be_chance(const Candidate *candidate, MazeFeatures features) {
    const bool whole_blocks = candidate->grid->kind == SAMPLE_EXACT && features.has_rooms;
    const Rect area = candidate->sampled.blocks.area;
    if (candidate->small && candidate->image->cropped) {
        return features.closed_sides < 4 || min_i64(area.width, area.height) == LEAST_SIDE;
    }
    return candidate->small && features.closed_sides < 3 && !whole_blocks;
}

static bool check_evidence(Candidate *candidate, MazeFeatures features, Evidence evidence,
                           bool *proven, Error *error) {
    const bool marked = has_both(&candidate->marks.ends) && !candidate->marks.doubt;
    const bool enclosed = features.closed_sides == 4;
    const bool winding = features.has_corridors && features.has_turns;
    *proven = false;
    if (candidate->grid->leaves_ink && !enclosed) {
        return true;
    }
    if (evidence == EVIDENCE_PATCHES || evidence == EVIDENCE_OUTER_WALL) {
        *proven = marked && (enclosed || evidence == EVIDENCE_PATCHES);
        return true;
    }
    if (may_be_chance(candidate, features)) {
        return true;
    }
    const bool regular = features.has_posts || candidate->grid->kind == SAMPLE_LINES;
    *proven = (regular && winding) || (marked && enclosed);
    return *proven || !winding || features.closed_sides < 2 ||
           is_connected(&candidate->sampled.blocks, proven, error);
}

// A narrow inlet in a shaped outline looks like a corridor with a door, but leads nowhere. Keeping
// only the largest connected part removes it.
static bool fill_inlets(Maze *blocks, Error *error) {
    MazeStats stats;
    maze_join_floor(blocks);
    const bool ok =
        maze_count_stats(blocks, NO_PROGRESS, &stats, error) &&
        (stats.cells == 0 || maze_keep_component(blocks, stats.largest_first, NO_PROGRESS, error));
    maze_close_all(blocks);
    return ok;
}

static void note_grid(const Candidate *candidate, Notes *notes) {
    if (candidate->grid_guessed) {
        char grid[64] = "";
        describe_grid(candidate->grid, grid, sizeof grid);
        notes_add(notes, "it was read as %s%s", grid,
                  candidate->grid->kind == SAMPLE_EXACT ? ", as no coarser grid fits it" : "");
    }
    if (candidate->may_lack_walls) {
        notes_add(notes, "it has loops, which may be hairlines lost in resizing; check the route "
                         "against the picture");
    }
}

// JPEG stores colour at a lower resolution than brightness, so at one pixel a block a thin route
// may be reduced to one stray patch that looks like an end.
static bool may_have_stray_end(const Candidate *candidate, Rect blocks) {
    const InkImage *image = candidate->image;
    const Ends *coloured = &candidate->marks.ends;
    const bool is_pure =
        image->raster->has_tone[hue_tone(coloured->has_start ? HUE_PURE_GREEN : HUE_PURE_RED)];
    return !is_pure && !image->crisp && blocks.width == image->drawing.width &&
           coloured->has_start != (coloured->goal_count > 0);
}

static bool make_maze(Candidate *candidate, ReadResult *result, Error *error) {
    MazeFile *file = &result->file;
    file->maze = candidate->sampled.blocks;
    file->block_walls = true;
    file->picture = (PictureOrigin){candidate->image->whole.width, candidate->image->whole.height,
                                    .to_pixels = sample_grid_to_pixels(candidate->grid)};
    candidate->sampled.blocks = (Maze){0};
    sampled_blocks_destroy(&candidate->sampled);
    if (candidate->shaped && !has_both(&candidate->marks.ends) &&
        !fill_inlets(&file->maze, error)) {
        return false;
    }
    note_grid(candidate, &file->notes);
    if (may_have_stray_end(candidate, file->maze.area)) {
        candidate->marks.doubt =
            "one end is a single blurred pixel of colour, which may be a stray";
    }
    const Doors doors =
        candidate->shaped ? doors_of_outline(&file->maze) : doors_of_rectangle(&file->maze);
    result->breached =
        doors.breached && !has_both(&candidate->marks.ends) && !candidate->marks.has_tips;
    bool sure = false;
    if (!picture_ends_choose(file, &candidate->marks, doors, &sure, error)) {
        return false;
    }
    if (candidate->grid->kind != SAMPLE_LINES) {
        maze_join_floor(&file->maze);
    } else if (!line_drawing_to_cells(file, error)) {
        return false;
    }
    if (maze_floor_count(&file->maze) > 0) {
        // An end that lay in no cell has been dropped by now.
        result->outcome = sure && has_both(&file->ends) ? READ_MAZE_AND_ENDS : READ_MAZE;
    }
    return picture_ends_complete(file, error);
}

static bool is_legible(Candidate *candidate) {
    const bool small = candidate->small;
    Maze *blocks = &candidate->sampled.blocks;
    if (candidate->sampled.clarity > (small ? CLARITY_CLEAR : CLARITY_FAINT) ||
        (small && candidate->grid->leaves_ink && !candidate->image->crisp)) {
        return false;
    }
    if (candidate->grid->kind == SAMPLE_LINES) {
        return line_drawing_add_posts(blocks) &&
               !(candidate->grid->may_lose_lines && line_drawing_has_bare_line(blocks));
    }
    // Faint blocks are accepted only if every post is wall and every room is floor. Blur spoils
    // those first, so if they are right then so is the rest.
    return candidate->sampled.clarity == CLARITY_CLEAR || maze_features_of(blocks).has_rooms;
}

// Most walls of a maze are still beside floor once the paper round it is solid. A single line that
// winds across the grid, such as a route, is not.
static bool fill_round_shape(Candidate *candidate, bool *encloses_floor, Error *error) {
    Maze *blocks = &candidate->sampled.blocks;
    const int64_t drawn = line_drawing_count_walls(blocks);
    const bool ok = line_drawing_fill_outside(blocks, error);
    *encloses_floor = 2 * line_drawing_count_walls(blocks) > drawn;
    return ok;
}

// A line too faint to see leaves a loop behind it, and a smudge cuts a part off. So faint lines are
// believed only if they make a perfect maze.
static bool check_lines(Candidate *candidate, bool *believed, Error *error) {
    Maze *blocks = &candidate->sampled.blocks;
    const bool faint = candidate->sampled.clarity == CLARITY_FAINT;
    MazeStats stats = {0};
    if ((faint || candidate->grid->may_lose_lines) && !blocks_count_stats(blocks, &stats, error)) {
        return false;
    }
    candidate->may_lack_walls = stats.loops > 0;
    *believed = !faint || (stats.loops == 0 && (stats.components == 1 || candidate->shaped));
    return true;
}

static bool evaluate(Candidate *candidate, Evidence evidence, ReadResult *result, Error *error) {
    Maze *blocks = &candidate->sampled.blocks;
    if (!sampled_blocks_create(&candidate->sampled, candidate->image, candidate->grid, error)) {
        return false;
    }
    if (!is_legible(candidate)) {
        report_unclear(candidate, result);
        return true;
    }
    const MazeFeatures features = maze_features_of(blocks);
    if (evidence == EVIDENCE_POSTS && !features.has_posts) {
        return true;
    }
    const SampleGridKind kind = candidate->grid->kind;
    result->irregular = !features.has_posts && kind != SAMPLE_LINES &&
                        !(kind == SAMPLE_EXACT && evidence != EVIDENCE_WALLS);
    candidate->shaped = kind == SAMPLE_LINES && line_drawing_is_shaped(blocks);
    bool encloses_floor = true;
    if (candidate->shaped && !fill_round_shape(candidate, &encloses_floor, error)) {
        return false;
    }
    if (!encloses_floor) {
        return true;
    }
    bool believed = true;
    if (kind == SAMPLE_LINES && !check_lines(candidate, &believed, error)) {
        return false;
    }
    if (!believed) {
        report_unclear(candidate, result);
        return true;
    }
    bool proven = false;
    return colour_marks_find(&candidate->sampled, &candidate->marks, error) &&
           check_evidence(candidate, features, evidence, &proven, error) &&
           (!proven || make_maze(candidate, result, error));
}

bool candidate_read(const InkImage *image, const SampleGrid *grid, Evidence evidence,
                    ReadResult *result, Error *error) {
    const int64_t shorter = min_i64(grid->counts[AXIS_ACROSS], grid->counts[AXIS_DOWN]);
    *result = (ReadResult){.small = shorter < LEAST_CONVINCING_SIDE};
    if (shorter < (evidence == EVIDENCE_PATCHES && grid->kind == SAMPLE_EXACT ? 1 : LEAST_SIDE)) {
        return true;
    }
    Candidate candidate = {image, grid, .small = result->small,
                           .grid_guessed =
                               grid->kind != SAMPLE_EXACT || evidence == EVIDENCE_WALLS};
    const bool ok = evaluate(&candidate, evidence, result, error);
    sampled_blocks_destroy(&candidate.sampled);
    ends_destroy(&candidate.marks.ends);
    return ok;
}
