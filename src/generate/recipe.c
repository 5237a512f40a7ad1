#include "generate/recipe.h"

#include "base/memory.h"

#include <inttypes.h>

#define MOST_CELLS_WHOLE_BY_DEFAULT 0x1p24
#define MOST_SPOTS_IN_32_BITS 0x1p30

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

static bool check_memory(const Recipe *recipe, Error *error) {
    const Generator *generator = recipe->generator;
    const double spots = maze_spots_needed(recipe_bounds(recipe));
    const double planes =
        grid_owned_directions(recipe->grid) + (recipe->mask ? 2 : 0) + (recipe->terrain > 0);
    const double needed = (spots * (planes + (double)generator->scratch_bits) +
                           (double)recipe->width * (double)generator->scratch_bits_a_column) /
                          8;
    const double installed = (double)memory_installed_bytes();
    if (needed > installed) {
        return FAIL(
            error,
            "a whole %" PRId64 "x%" PRId64 " maze needs about %s of memory, and this machine "
            "has %s; choose a smaller --size",
            recipe->width, recipe->height, text_bytes(needed).text, text_bytes(installed).text);
    }
    return !(generator->traits & COUNTS_IN_32_BITS) || spots <= MOST_SPOTS_IN_32_BITS ||
           FAIL(error,
                "%s makes whole mazes of up to about a billion cells; choose a smaller --size",
                generator->name);
}

static bool check_mask(const Recipe *recipe, Error *error) {
    if (!recipe->mask || recipe->generator->traits & FOLLOWS_MASKS) {
        return true;
    }
    FAIL(error, "%s works in rows or rectangles, and cannot follow a mask; these can:",
         recipe->generator->name);
    for (size_t i = 0; i < generator_names().count; i++) {
        if (generator_at(i)->traits & FOLLOWS_MASKS) {
            text_append(error->message, sizeof error->message, " %s", generator_at(i)->name);
        }
    }
    return false;
}

static bool defaults_to_tiled(const Recipe *recipe) {
    return recipe->layout == LAYOUT_BY_SIZE && recipe->generator->traits & TILES_BY_DEFAULT &&
           !recipe->mask && recipe->braid == 0 && recipe->terrain == 0 &&
           (double)recipe->width * (double)recipe->height > MOST_CELLS_WHOLE_BY_DEFAULT;
}

bool recipe_check(const Recipe *recipe, Error *error) {
    if (defaults_to_tiled(recipe)) {
        return FAIL(error,
                    "a %" PRId64 "x%" PRId64 " maze has over 2^24 cells and so defaults to the "
                    "tiled layout, which this version lacks; add --layout whole",
                    recipe->width, recipe->height);
    }
    const Rect bounds = recipe_bounds(recipe);
    const MovedEnds moved = recipe->moved;
    return rect_check_cell(bounds, recipe->origin, "the origin", error) &&
           (!moved.has_from || rect_check_cell(bounds, moved.from, "the start", error)) &&
           (!moved.has_to || rect_check_cell(bounds, moved.to, "the goal", error)) &&
           check_mask(recipe, error) && check_memory(recipe, error);
}
