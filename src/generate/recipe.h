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
    const Tessellation *tessellation;
    int64_t width, height; // as a Shape has them
    bool both_sides_given; // then a mask is stretched to fill them
    uint64_t seed;
    Layout layout;
    Cell origin;             // the start, and where carving begins
    bool has_origin;         // else 0,0 stands for the shape's start, or a mask's first cell
    uint32_t braid, terrain; // in thousandths
    const Mask *mask;        // may be NULL; it must outlive the recipe
    MovedEnds moved;
    uint32_t weave;   // in thousandths
    uint32_t storeys; // 0 means 1
} Recipe;

Recipe recipe_default(void);

// Gives it that many rows or rings, and the width that makes its outline roughly square.
void recipe_set_side(Recipe *recipe, int64_t side);

// Keeps the outline roughly square, unless both sides were given.
void recipe_set_tessellation(Recipe *recipe, const Tessellation *tessellation);

// Reads `WxH` or `N`.
bool recipe_take_size(const char **cursor, Recipe *recipe);

static inline Shape recipe_shape(const Recipe *recipe) {
    return (Shape){recipe->tessellation, recipe->width,   recipe->height,
                   recipe->weave,        recipe->storeys, recipe->seed};
}

static inline bool recipe_is_lattice(const Recipe *recipe) {
    return shape_is_lattice(recipe_shape(recipe));
}

// Only for a recipe whose shape is a lattice.
static inline Grid recipe_grid(const Recipe *recipe) {
    assert(recipe_is_lattice(recipe));
    return recipe->tessellation->grid;
}

static inline Rect recipe_bounds(const Recipe *recipe) {
    return shape_bounds(recipe_shape(recipe));
}

// Where carving begins, if there is no mask.
Cell recipe_origin(const Recipe *recipe);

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
