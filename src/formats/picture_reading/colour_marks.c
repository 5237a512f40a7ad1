#include "formats/picture_reading/colour_marks.h"

#include "base/memory.h"
#include "formats/picture_reading/colour_spill.h"

#include <assert.h>
#include <stdlib.h>

enum { SMALL_SIDE = 3, MOST_GOALS = 1 << 16, MOST_PATCH_BLOCKS = 1 << 16 };

// A connected group of coloured blocks. Blocks of HUE_OTHER connect only to each other.
typedef struct {
    CellIndex *indices;
    size_t count, capacity;
    size_t hue_counts[HUE_COUNT];
    Hue family;         // HUE_NONE if it has several
    bool touches_other; // it borders on a blob that it does not connect to
    Rect box;
    CellIndex tips[2]; // in reading order
    size_t tip_count;
} ColourBlob;

typedef struct {
    Cell block;
    Hue family;
} ColourPatch;

typedef struct {
    SampledBlocks *sampled;
    ColourMarks *marks;
    ColourBlob blob;
    size_t starts, routes, patches, broad_patches;
    ColourPatch pair[2]; // the first patches of any colour
    size_t pair_count;
    bool no_pair; // there is more colour than two patches
} Finder;

static bool is_green(Hue hue) {
    return hue_family(hue) == HUE_GREEN;
}

static bool add_to_blob(Finder *finder, CellIndex index, Error *error) {
    ColourBlob *blob = &finder->blob;
    if (!RESERVE(blob->indices, blob->count, blob->capacity)) {
        return FAIL_NO_MEMORY(error);
    }
    blob->indices[blob->count++] = index;
    blob->hue_counts[sampled_hue_at(finder->sampled, index)]++;
    if (hue_family(sampled_hue_at(finder->sampled, index)) != blob->family) {
        blob->family = HUE_NONE;
    }
    blob->box = rect_including(blob->box, maze_cell(&finder->sampled->blocks, index));
    nibble_merge(finder->sampled->hues, index, HUE_VISITED);
    return true;
}

static bool begin_blob(Finder *finder, CellIndex first, Error *error) {
    const SampledBlocks *sampled = finder->sampled;
    ColourBlob *blob = &finder->blob;
    *blob = (ColourBlob){.indices = blob->indices,
                         .capacity = blob->capacity,
                         .family = hue_family(sampled_hue_at(sampled, first)),
                         .box = rect_of_cell(maze_cell(&sampled->blocks, first))};
    return add_to_blob(finder, first, error);
}

static bool gather_blob(Finder *finder, CellIndex first, Error *error) {
    assert(sampled_hue_at(finder->sampled, first) != HUE_NONE);
    const SampledBlocks *sampled = finder->sampled;
    ColourBlob *blob = &finder->blob;
    const bool other = sampled_hue_at(sampled, first) == HUE_OTHER;
    bool ok = begin_blob(finder, first, error);
    for (size_t i = 0; ok && i < blob->count; i++) {
        if (other && i == MOST_PATCH_BLOCKS) {
            finder->no_pair = true; // a coloured floor, which is not worth the memory
            break;
        }
        const CellIndex index = blob->indices[i];
        int32_t neighbours = 0;
        for (Direction way = 0; ok && way < grid_directions(GRID_SQUARE); way++) {
            const CellIndex next = index + sampled->blocks.step[way];
            const Hue hue = sampled_hue_at(sampled, next);
            if (hue != HUE_NONE && (hue == HUE_OTHER) != other) {
                blob->touches_other = true;
            } else if (hue != HUE_NONE) {
                neighbours++;
                ok = nibble_get(sampled->hues, next) & HUE_VISITED ||
                     add_to_blob(finder, next, error);
            }
        }
        if (neighbours == 1) {
            const CellIndex known = blob->tip_count++ ? blob->tips[0] : index;
            blob->tips[0] = min_i64(index, known);
            blob->tips[1] = max_i64(index, known);
        }
    }
    return ok;
}

static bool add_end(Finder *finder, CellIndex index, Error *error) {
    const Cell cell = maze_cell(&finder->sampled->blocks, index);
    Ends *ends = &finder->marks->ends;
    if (!is_green(sampled_hue_at(finder->sampled, index))) {
        return ends->goal_count > MOST_GOALS || ends_add_goal(ends, cell, error);
    }
    finder->starts++;
    ends_set_start(ends, cell);
    return true;
}

static bool add_pure_ends(Finder *finder, Error *error) {
    bool ok = true;
    for (size_t i = 0; ok && i < finder->blob.count; i++) {
        const CellIndex index = finder->blob.indices[i];
        const Hue hue = sampled_hue_at(finder->sampled, index);
        ok = (hue != HUE_PURE_GREEN && hue != HUE_PURE_RED) || add_end(finder, index, error);
    }
    return ok;
}

static CellIndex blob_middle(const Finder *finder) {
    const ColourBlob *blob = &finder->blob;
    const Cell middle = {blob->box.x + blob->box.width / 2, blob->box.y + blob->box.height / 2};
    const CellIndex index = maze_index(&finder->sampled->blocks, middle);
    return hue_family(sampled_hue_at(finder->sampled, index)) == blob->family ? index
                                                                              : blob->indices[0];
}

static bool add_patch(Finder *finder, Error *error) {
    finder->patches++;
    finder->broad_patches += finder->blob.count > 1;
    return add_end(finder, blob_middle(finder), error);
}

static bool add_route(Finder *finder, Error *error) {
    const ColourBlob *blob = &finder->blob;
    finder->routes++;
    if (blob->tip_count != 2) {
        return true;
    }
    const Hue hues[] = {sampled_hue_at(finder->sampled, blob->tips[0]),
                        sampled_hue_at(finder->sampled, blob->tips[1])};
    if (is_green(hues[0]) != is_green(hues[1])) {
        return add_end(finder, blob->tips[0], error) && add_end(finder, blob->tips[1], error);
    }
    finder->marks->has_tips = true;
    for (size_t i = 0; i < 2; i++) {
        finder->marks->tips[i] = maze_cell(&finder->sampled->blocks, blob->tips[i]);
    }
    return true;
}

static bool is_compact(const ColourBlob *blob) {
    const int64_t shorter = min_i64(blob->box.width, blob->box.height);
    const int64_t longer = max_i64(blob->box.width, blob->box.height);
    return longer <= 2 || (2 * longer <= 3 * shorter && blob->tip_count != 2 &&
                           2 * (int64_t)blob->count > shorter * longer);
}

// A small patch of one colour may spill into the blocks round it. This reduces its blob to the one
// block that was meant, if that is clear, or empties the blob if all of it is spill from across a
// wall.
static bool trim_spill(Finder *finder, Error *error) {
    const SampledBlocks *sampled = finder->sampled;
    ColourBlob *blob = &finder->blob;
    if (sampled->grid->kind == SAMPLE_EXACT || blob->family == HUE_NONE ||
        max_i64(blob->box.width, blob->box.height) > 2 * SPILL_REACH + 1) {
        return true;
    }
    size_t kept = 0;
    CellIndex meant = 0;
    for (size_t i = 0; kept < 2 && i < blob->count; i++) {
        if (!colour_is_spill(sampled, maze_cell(&sampled->blocks, blob->indices[i]),
                             blob->family)) {
            meant = blob->indices[i];
            kept++;
        }
    }
    blob->count = kept ? blob->count : 0;
    return kept != 1 || begin_blob(finder, meant, error);
}

static void offer_for_pair(Finder *finder) {
    const ColourBlob *blob = &finder->blob;
    const bool small = max_i64(blob->box.width, blob->box.height) <= SMALL_SIDE;
    finder->no_pair |= blob->family == HUE_NONE || !(small || is_compact(blob)) ||
                       finder->pair_count == COUNT_OF(finder->pair);
    if (!finder->no_pair) {
        finder->pair[finder->pair_count++] =
            (ColourPatch){maze_cell(&finder->sampled->blocks, blob_middle(finder)), blob->family};
    }
}

static bool classify_blob(Finder *finder, Error *error) {
    const ColourBlob *blob = &finder->blob;
    // Blur leaves a rim of no clear hue round a green or yellow patch.
    if (blob->family == HUE_OTHER && blob->touches_other) {
        return true;
    }
    if (!trim_spill(finder, error)) {
        return false;
    }
    if (blob->count > 0) {
        offer_for_pair(finder);
    }
    if (blob->count == 0 || blob->family == HUE_OTHER) {
        return true;
    }
    const size_t *counts = blob->hue_counts;
    // In mazewalk's own pictures, a block of pure green or red is an end, even where it touches the
    // route or another end.
    const bool has_pure = counts[HUE_PURE_GREEN] + counts[HUE_PURE_RED] > 0;
    const bool is_red_route = counts[HUE_PURE_RED] > SMALL_SIDE && !is_compact(blob) &&
                              counts[HUE_PURE_RED] + counts[HUE_PURE_GREEN] == blob->count;
    if (finder->sampled->image->crisp && has_pure && counts[HUE_PURE_GREEN] <= 1 && !is_red_route) {
        return add_pure_ends(finder, error);
    }
    if (is_compact(blob) && (blob->family == HUE_GREEN || blob->family == HUE_RED)) {
        return add_patch(finder, error);
    }
    return add_route(finder, error);
}

static void note_doubts(Finder *finder) {
    ColourMarks *marks = finder->marks;
    if (finder->starts > 1 || finder->routes > 1 || marks->ends.goal_count > MOST_GOALS) {
        marks->doubt = finder->starts > 1 ? "it has several green patches, so colour was ignored"
                                          : "its colour lies in many places, and was ignored";
        marks->has_tips = false;
        ends_destroy(&marks->ends);
    } else if (finder->routes > 0 && finder->patches > 0) {
        marks->doubt = "it has patches of colour apart from its route, which were taken for ends";
    } else if (finder->broad_patches > 0) {
        marks->doubt = "a patch covers several tiles, and its middle was taken for the end";
    }
}

// The start is the green patch, else the red one, else the first. Hue is declared in that order.
static void choose_pair(const Finder *finder) {
    const ColourPatch *pair = finder->pair;
    const bool swapped = pair[1].family < pair[0].family && pair[1].family <= HUE_RED;
    ColourMarks *marks = finder->marks;
    marks->has_pair =
        !finder->no_pair && finder->pair_count == 2 && pair[!swapped].family > HUE_RED;
    marks->pair[0] = pair[swapped].block;
    marks->pair[1] = pair[!swapped].block;
}

bool colour_marks_find(SampledBlocks *sampled, ColourMarks *marks, Error *error) {
    *marks = (ColourMarks){0};
    if (!sampled->hues) {
        return true;
    }
    Finder finder = {.sampled = sampled, .marks = marks};
    const CellIndex end = maze_end_index(&sampled->blocks);
    bool ok = true;
    for (CellIndex index = maze_first_index(&sampled->blocks); ok && index < end; index++) {
        const uint32_t nibble = nibble_get(sampled->hues, index);
        const bool useless = nibble == HUE_OTHER && finder.no_pair;
        if (nibble != HUE_NONE && nibble < HUE_VISITED && !useless &&
            sampled_hue_at(sampled, index) != HUE_NONE) {
            ok = gather_blob(&finder, index, error) && classify_blob(&finder, error);
        }
    }
    free(finder.blob.indices);
    note_doubts(&finder);
    choose_pair(&finder);
    return ok;
}
