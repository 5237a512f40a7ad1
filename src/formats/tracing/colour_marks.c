#include "formats/tracing/colour_marks.h"

#include "base/memory.h"
#include "formats/tracing/colour_spill.h"

#include <stdlib.h>

enum { SMALL_SIDE = 3, MOST_GOALS = 1 << 16, MOST_PATCH_TILES = 1 << 16 };

// Coloured tiles that touch. Those of HUE_OTHER join only each other.
typedef struct {
    Spot *spots;
    size_t count, capacity;
    size_t hue_counts[HUE_COUNT];
    Hue family;         // HUE_NONE if it has several
    bool touches_other; // a stain that it does not join
    Rect box;
    Spot tips[2]; // in reading order
    size_t tip_count;
} Stain;

typedef struct {
    Cell tile;
    Hue family;
} ColourPatch;

typedef struct {
    Tracing *tracing;
    ColourMarks *marks;
    Stain stain;
    size_t starts, routes, patches, broad_patches;
    ColourPatch pair[2]; // the first patches of any colour
    size_t pair_count;
    bool no_pair; // there is more colour than two patches
} Finder;

static bool is_green(Hue hue) {
    return hue_family(hue) == HUE_GREEN;
}

static bool add_to_stain(Finder *finder, Spot spot, Error *error) {
    Stain *stain = &finder->stain;
    if (!RESERVE(stain->spots, stain->count, stain->capacity)) {
        return FAIL_NO_MEMORY(error);
    }
    stain->spots[stain->count++] = spot;
    stain->hue_counts[tracing_hue_at(finder->tracing, spot)]++;
    if (hue_family(tracing_hue_at(finder->tracing, spot)) != stain->family) {
        stain->family = HUE_NONE;
    }
    stain->box = rect_including(stain->box, maze_cell(&finder->tracing->tiles, spot));
    nibble_merge(finder->tracing->hues, spot, TRACING_SEEN);
    return true;
}

static bool begin_stain(Finder *finder, Spot first, Error *error) {
    const Tracing *tracing = finder->tracing;
    Stain *stain = &finder->stain;
    *stain = (Stain){.spots = stain->spots,
                     .capacity = stain->capacity,
                     .family = hue_family(tracing_hue_at(tracing, first)),
                     .box = rect_of_cell(maze_cell(&tracing->tiles, first))};
    return add_to_stain(finder, first, error);
}

static bool gather_stain(Finder *finder, Spot first, Error *error) {
    const Tracing *tracing = finder->tracing;
    Stain *stain = &finder->stain;
    const bool other = tracing_hue_at(tracing, first) == HUE_OTHER;
    bool ok = begin_stain(finder, first, error);
    for (size_t i = 0; ok && i < stain->count; i++) {
        if (other && i == MOST_PATCH_TILES) {
            finder->no_pair = true; // a coloured floor, which is not worth the memory
            break;
        }
        const Spot spot = stain->spots[i];
        int32_t neighbours = 0;
        for (Direction way = 0; ok && way < grid_directions(GRID_SQUARE); way++) {
            const Spot next = spot + tracing->tiles.step[way];
            const Hue hue = tracing_hue_at(tracing, next);
            if (hue != HUE_NONE && (hue == HUE_OTHER) != other) {
                stain->touches_other = true;
            } else if (hue != HUE_NONE) {
                neighbours++;
                ok = nibble_get(tracing->hues, next) & TRACING_SEEN ||
                     add_to_stain(finder, next, error);
            }
        }
        if (neighbours == 1) {
            const Spot known = stain->tip_count++ ? stain->tips[0] : spot;
            stain->tips[0] = min_i64(spot, known);
            stain->tips[1] = max_i64(spot, known);
        }
    }
    return ok;
}

static bool add_end(Finder *finder, Spot spot, Error *error) {
    const Cell cell = maze_cell(&finder->tracing->tiles, spot);
    Ends *ends = &finder->marks->ends;
    if (!is_green(tracing_hue_at(finder->tracing, spot))) {
        return ends->goal_count > MOST_GOALS || ends_add_goal(ends, cell, error);
    }
    finder->starts++;
    ends_set_start(ends, cell);
    return true;
}

static bool add_pure_ends(Finder *finder, Error *error) {
    bool ok = true;
    for (size_t i = 0; ok && i < finder->stain.count; i++) {
        const Spot spot = finder->stain.spots[i];
        const Hue hue = tracing_hue_at(finder->tracing, spot);
        ok = (hue != HUE_PURE_GREEN && hue != HUE_PURE_RED) || add_end(finder, spot, error);
    }
    return ok;
}

static Spot stain_middle(const Finder *finder) {
    const Stain *stain = &finder->stain;
    const Cell middle = {stain->box.x + stain->box.width / 2, stain->box.y + stain->box.height / 2};
    const Spot spot = maze_spot(&finder->tracing->tiles, middle);
    return hue_family(tracing_hue_at(finder->tracing, spot)) == stain->family ? spot
                                                                              : stain->spots[0];
}

static bool add_patch(Finder *finder, Error *error) {
    finder->patches++;
    finder->broad_patches += finder->stain.count > 1;
    return add_end(finder, stain_middle(finder), error);
}

static bool add_route(Finder *finder, Error *error) {
    const Stain *stain = &finder->stain;
    finder->routes++;
    if (stain->tip_count != 2) {
        return true;
    }
    const Hue hues[] = {tracing_hue_at(finder->tracing, stain->tips[0]),
                        tracing_hue_at(finder->tracing, stain->tips[1])};
    if (is_green(hues[0]) != is_green(hues[1])) {
        return add_end(finder, stain->tips[0], error) && add_end(finder, stain->tips[1], error);
    }
    finder->marks->has_tips = true;
    for (size_t i = 0; i < 2; i++) {
        finder->marks->tips[i] = maze_cell(&finder->tracing->tiles, stain->tips[i]);
    }
    return true;
}

static bool is_compact(const Stain *stain) {
    const int64_t shorter = min_i64(stain->box.width, stain->box.height);
    const int64_t longer = max_i64(stain->box.width, stain->box.height);
    return longer <= 2 || (2 * longer <= 3 * shorter && stain->tip_count != 2 &&
                           2 * (int64_t)stain->count > shorter * longer);
}

// Reduces a small stain of one colour to the tile that it was meant for, if that is plain, or to
// nothing if it has all spilled across a wall.
static bool trim_spill(Finder *finder, Error *error) {
    const Tracing *tracing = finder->tracing;
    Stain *stain = &finder->stain;
    if (tracing->ruling->kind == RULING_EXACT || stain->family == HUE_NONE ||
        max_i64(stain->box.width, stain->box.height) > 2 * SPILL_REACH + 1) {
        return true;
    }
    size_t kept = 0;
    Spot meant = 0;
    for (size_t i = 0; kept < 2 && i < stain->count; i++) {
        if (!colour_is_spill(tracing, maze_cell(&tracing->tiles, stain->spots[i]), stain->family)) {
            meant = stain->spots[i];
            kept++;
        }
    }
    stain->count = kept ? stain->count : 0;
    return kept != 1 || begin_stain(finder, meant, error);
}

static void offer_for_pair(Finder *finder) {
    const Stain *stain = &finder->stain;
    const bool small = max_i64(stain->box.width, stain->box.height) <= SMALL_SIDE;
    finder->no_pair |= stain->family == HUE_NONE || !(small || is_compact(stain)) ||
                       finder->pair_count == COUNT_OF(finder->pair);
    if (!finder->no_pair) {
        finder->pair[finder->pair_count++] =
            (ColourPatch){maze_cell(&finder->tracing->tiles, stain_middle(finder)), stain->family};
    }
}

static bool judge_stain(Finder *finder, Error *error) {
    const Stain *stain = &finder->stain;
    // Blur leaves a rim of no clear hue round a green or yellow patch.
    if (stain->family == HUE_OTHER && stain->touches_other) {
        return true;
    }
    if (!trim_spill(finder, error)) {
        return false;
    }
    if (stain->count > 0) {
        offer_for_pair(finder);
    }
    if (stain->count == 0 || stain->family == HUE_OTHER) {
        return true;
    }
    const size_t *counts = stain->hue_counts;
    // Our own pictures: a pure tile is an end, even where a route or another end touches it.
    const bool has_pure = counts[HUE_PURE_GREEN] + counts[HUE_PURE_RED] > 0;
    const bool is_red_route = counts[HUE_PURE_RED] > SMALL_SIDE && !is_compact(stain) &&
                              counts[HUE_PURE_RED] + counts[HUE_PURE_GREEN] == stain->count;
    if (finder->tracing->scan->crisp && has_pure && counts[HUE_PURE_GREEN] <= 1 && !is_red_route) {
        return add_pure_ends(finder, error);
    }
    if (is_compact(stain) && (stain->family == HUE_GREEN || stain->family == HUE_RED)) {
        return add_patch(finder, error);
    }
    return add_route(finder, error);
}

static void weigh_doubts(Finder *finder) {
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

// Hues are listed from the likeliest start: green, red, and then the rest.
static void settle_pair(const Finder *finder) {
    const ColourPatch *pair = finder->pair;
    const bool swapped = pair[1].family < pair[0].family && pair[1].family <= HUE_RED;
    ColourMarks *marks = finder->marks;
    marks->has_pair =
        !finder->no_pair && finder->pair_count == 2 && pair[!swapped].family > HUE_RED;
    marks->pair[0] = pair[swapped].tile;
    marks->pair[1] = pair[!swapped].tile;
}

bool colour_marks_find(Tracing *tracing, ColourMarks *marks, Error *error) {
    *marks = (ColourMarks){0};
    if (!tracing->hues) {
        return true;
    }
    Finder finder = {.tracing = tracing, .marks = marks};
    const Spot end = maze_end_spot(&tracing->tiles);
    bool ok = true;
    for (Spot spot = maze_first_spot(&tracing->tiles); ok && spot < end; spot++) {
        const uint32_t nibble = nibble_get(tracing->hues, spot);
        const bool useless = nibble == HUE_OTHER && finder.no_pair;
        if (nibble != HUE_NONE && nibble < TRACING_SEEN && !useless &&
            tracing_hue_at(tracing, spot) != HUE_NONE) {
            ok = gather_stain(&finder, spot, error) && judge_stain(&finder, error);
        }
    }
    free(finder.stain.spots);
    weigh_doubts(&finder);
    settle_pair(&finder);
    return ok;
}
