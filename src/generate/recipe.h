// A recipe is all that it takes to make a maze again, on any machine.
#pragma once

#include "base/notes.h"
#include "generate/generators.h"
#include "maze/ends.h"
#include "maze/mask.h"
#include "maze/shape.h"

typedef enum {
    LAYOUT_WHOLE,   // carved at once, and held in memory
    LAYOUT_TILED,   // carved a region at a time, when it is read; see tiled/tiling.h
    LAYOUT_BY_SIZE, // nobody chose, so the size decides
} Layout;

typedef struct {
    const Generator *generator;
    Grid grid;
    int64_t width, height;
    bool both_sides_given; // then a mask is stretched to fill them
    uint64_t seed;
    Layout layout;
    Cell origin;             // the start, and where carving begins
    bool has_origin;         // else a masked maze starts at its first floor cell
    uint32_t braid, terrain; // in thousandths
    const Mask *mask;        // may be NULL; it must outlive the recipe
    MovedEnds moved;
} Recipe;

Recipe recipe_default(void);

// Reads `WxH` or `N`.
bool recipe_take_size(const char **cursor, Recipe *recipe);

static inline Rect recipe_bounds(const Recipe *recipe) {
    return (Rect){0, 0, recipe->width, recipe->height};
}

bool recipe_is_tiled(const Recipe *recipe);

// Refuses, before any work, what cannot be made.
bool recipe_check(const Recipe *recipe, Error *error);

// What a recipe with the whole layout makes.
typedef struct {
    Maze maze;
    Ends ends;
    Notes notes;
} Carving;

bool recipe_carve(const Recipe *recipe, Observer observer, Progress progress, Carving *carving,
                  Error *error);
void carving_destroy(Carving *carving);
