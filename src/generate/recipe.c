#include "generate/recipe.h"

#include "base/memory.h"

#include <inttypes.h>

#define MOST_CELLS_WHOLE_BY_DEFAULT 0x1p24
#define MOST_INDICES_IN_32_BITS 0x1p30

Recipe recipe_default(void) {
    return (Recipe){
        .generator = generator_at(0), .width = 20, .height = 20, .layout = LAYOUT_BY_SIZE};
}

bool recipe_take_size(const char **cursor, Recipe *recipe) {
    uint64_t width = 0;
    if (!text_take_number(cursor, MAX_SIDE, &width)) {
        return false;
    }
    uint64_t height = width;
    recipe->both_sides_given = text_take(cursor, "x");
    if (recipe->both_sides_given && !text_take_number(cursor, MAX_SIDE, &height)) {
        return false;
    }
    recipe->width = (int64_t)width;
    recipe->height = (int64_t)height;
    return width > 0 && height > 0;
}

// Ends an error's message with the generators that have a trait. Always false.
static bool name_generators(GeneratorTraits trait, Error *error) {
    for (size_t i = 0; i < generator_names().count; i++) {
        if (generator_at(i)->traits & trait) {
            text_append(error->message, sizeof error->message, " %s", generator_at(i)->name);
        }
    }
    return false;
}

#define TRY_TILED                                                                                  \
    "choose a smaller --size, or --layout tiled with no mask, braid or terrain and one of:"

static bool check_memory(const Recipe *recipe, Error *error) {
    const Generator *generator = recipe->generator;
    const double indices = maze_indices_needed(recipe_bounds(recipe));
    const double planes =
        grid_owned_directions(recipe->grid) + (recipe->mask ? 2 : 0) + (recipe->terrain > 0);
    const double needed = (indices * (planes + (double)generator->scratch_bits) +
                           (double)recipe->width * (double)generator->scratch_bits_a_column) /
                          8;
    const double installed = (double)memory_installed_bytes();
    if (needed > installed) {
        FAIL(error,
             "a whole %" PRId64 "x%" PRId64 " maze needs about %s of memory, and only "
             "%s can be had; " TRY_TILED,
             recipe->width, recipe->height, text_bytes(needed).text, text_bytes(installed).text);
        return name_generators(CAN_BE_TILED, error);
    }
    if (generator->traits & COUNTS_IN_32_BITS && indices > MOST_INDICES_IN_32_BITS) {
        FAIL(error, "%s makes whole mazes of up to about a billion cells; " TRY_TILED,
             generator->name);
        return name_generators(CAN_BE_TILED, error);
    }
    return true;
}

static bool check_mask(const Recipe *recipe, Error *error) {
    if (!recipe->mask || recipe->generator->traits & FOLLOWS_MASKS) {
        return true;
    }
    FAIL(error, "%s works in rows or rectangles, and cannot follow a mask; these can:",
         recipe->generator->name);
    return name_generators(FOLLOWS_MASKS, error);
}

static bool is_plain(const Recipe *recipe) {
    return !recipe->mask && recipe->braid == 0 && recipe->terrain == 0;
}

bool recipe_is_tiled(const Recipe *recipe) {
    return recipe->layout == LAYOUT_TILED ||
           (recipe->layout == LAYOUT_BY_SIZE && recipe->generator->traits & CAN_BE_TILED &&
            is_plain(recipe) &&
            rect_cell_count(recipe_bounds(recipe)) > MOST_CELLS_WHOLE_BY_DEFAULT);
}

static bool check_tiling(const Recipe *recipe, Error *error) {
    if (!(recipe->generator->traits & CAN_BE_TILED)) {
        FAIL(error, "%s works in rows or rectangles, and cannot be tiled; these can:",
             recipe->generator->name);
        return name_generators(CAN_BE_TILED, error);
    }
    return is_plain(recipe) ||
           FAIL(error, "a tiled maze cannot have a mask, braid or terrain; use --layout whole");
}

bool recipe_check(const Recipe *recipe, Error *error) {
    const Rect bounds = recipe_bounds(recipe);
    const MovedEnds moved = recipe->moved;
    return rect_check_cell(bounds, recipe->origin, "the origin", error) &&
           (!moved.has_from || rect_check_cell(bounds, moved.from, "the start", error)) &&
           (!moved.has_to || rect_check_cell(bounds, moved.to, "the goal", error)) &&
           (recipe_is_tiled(recipe) ? check_tiling(recipe, error)
                                    : check_mask(recipe, error) && check_memory(recipe, error));
}
