#include "formats/tracing/colour_marks.h"

#include "base/memory.h"

#include <stdlib.h>

enum { SEEN = 8, SMALL_SIDE = 3, MOST_GOALS = 1 << 16 };

// Coloured tiles that touch.
typedef struct {
    Spot *spots;
    size_t count, capacity;
    size_t hue_counts[HUE_OTHER];
    Rect box;
    Spot tips[2]; // in reading order
    size_t tip_count;
} Stain;

typedef struct {
    Tracing *tracing;
    bool crisp;
    ColourMarks *marks;
    Stain stain;
    size_t starts, routes, patches, broad_patches;
} Finder;

static Hue hue_at(const Tracing *tracing, Spot spot) {
    return maze_is_solid(&tracing->tiles, spot) ? HUE_NONE
                                                : (Hue)(nibble_get(tracing->hues, spot) % SEEN);
}

static bool is_green(Hue hue) {
    return hue >= HUE_PURE_GREEN && hue <= HUE_PALE_GREEN;
}

static bool add_to_stain(Finder *finder, Spot spot, Error *error) {
    Stain *stain = &finder->stain;
    if (!RESERVE(stain->spots, stain->count, stain->capacity)) {
        return FAIL_NO_MEMORY(error);
    }
    stain->spots[stain->count++] = spot;
    stain->hue_counts[hue_at(finder->tracing, spot)]++;
    stain->box = rect_including(stain->box, maze_cell(&finder->tracing->tiles, spot));
    nibble_merge(finder->tracing->hues, spot, SEEN);
    return true;
}

static bool gather_stain(Finder *finder, Spot first, Error *error) {
    const Tracing *tracing = finder->tracing;
    Stain *stain = &finder->stain;
    *stain = (Stain){.spots = stain->spots,
                     .capacity = stain->capacity,
                     .box = rect_of_cell(maze_cell(&tracing->tiles, first))};
    bool ok = add_to_stain(finder, first, error);
    for (size_t i = 0; ok && i < stain->count; i++) {
        const Spot spot = stain->spots[i];
        int32_t neighbours = 0;
        for (Direction way = 0; ok && way < grid_directions(GRID_SQUARE); way++) {
            const Spot next = spot + tracing->tiles.step[way];
            if (hue_at(tracing, next) != HUE_NONE) {
                neighbours++;
                ok = nibble_get(tracing->hues, next) & SEEN || add_to_stain(finder, next, error);
            }
        }
        if (neighbours == 1) {
            const Spot other = stain->tip_count++ ? stain->tips[0] : spot;
            stain->tips[0] = min_i64(spot, other);
            stain->tips[1] = max_i64(spot, other);
        }
    }
    return ok;
}

static bool add_end(Finder *finder, Spot spot, Error *error) {
    const Cell cell = maze_cell(&finder->tracing->tiles, spot);
    Ends *ends = &finder->marks->ends;
    if (!is_green(hue_at(finder->tracing, spot))) {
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
        const Hue hue = hue_at(finder->tracing, spot);
        ok = (hue != HUE_PURE_GREEN && hue != HUE_PURE_RED) || add_end(finder, spot, error);
    }
    return ok;
}

static bool add_patch(Finder *finder, Error *error) {
    const Stain *stain = &finder->stain;
    const Cell middle = {stain->box.x + stain->box.width / 2, stain->box.y + stain->box.height / 2};
    const Spot spot = maze_spot(&finder->tracing->tiles, middle);
    finder->patches++;
    finder->broad_patches += stain->count > 1;
    return add_end(finder, hue_at(finder->tracing, spot) ? spot : stain->spots[0], error);
}

static bool add_route(Finder *finder, Error *error) {
    const Stain *stain = &finder->stain;
    finder->routes++;
    if (stain->tip_count != 2) {
        return true;
    }
    const Hue hues[] = {hue_at(finder->tracing, stain->tips[0]),
                        hue_at(finder->tracing, stain->tips[1])};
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

static bool judge_stain(Finder *finder, Error *error) {
    const Stain *stain = &finder->stain;
    const size_t *counts = stain->hue_counts;
    const size_t greens = counts[HUE_PURE_GREEN] + counts[HUE_GREEN] + counts[HUE_PALE_GREEN];
    const size_t reds = counts[HUE_PURE_RED] + counts[HUE_RED];
    // Our own pictures: a pure tile is an end, even where a route or another end touches it.
    const bool has_pure = counts[HUE_PURE_GREEN] + counts[HUE_PURE_RED] > 0;
    const bool is_red_route = counts[HUE_PURE_RED] > SMALL_SIDE && !is_compact(stain) &&
                              counts[HUE_PURE_RED] + counts[HUE_PURE_GREEN] == stain->count;
    if (finder->crisp && has_pure && counts[HUE_PURE_GREEN] <= 1 && !is_red_route) {
        return add_pure_ends(finder, error);
    }
    if (is_compact(stain) && (greens == stain->count || reds == stain->count)) {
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

bool colour_marks_find(Tracing *tracing, bool crisp, ColourMarks *marks, Error *error) {
    *marks = (ColourMarks){0};
    if (!tracing->hues) {
        return true;
    }
    Finder finder = {.tracing = tracing, .crisp = crisp, .marks = marks};
    const Spot end = maze_end_spot(&tracing->tiles);
    bool ok = true;
    for (Spot spot = maze_first_spot(&tracing->tiles); ok && spot < end; spot++) {
        const uint32_t nibble = nibble_get(tracing->hues, spot);
        if (nibble != HUE_NONE && nibble < SEEN && hue_at(tracing, spot) != HUE_NONE) {
            ok = gather_stain(&finder, spot, error) && judge_stain(&finder, error);
        }
    }
    free(finder.stain.spots);
    weigh_doubts(&finder);
    return ok;
}
