#include "generate/recipe.h"

#include "base/memory.h"

#include <inttypes.h>

#define MOST_CELLS_WHOLE_BY_DEFAULT 0x1p24
#define MOST_INDICES_IN_32_BITS 0x1p30

Recipe recipe_default(void) {
    return (Recipe){.generator = generator_at(0),
                    .tessellation = tessellation_at(0),
                    .width = 20,
                    .height = 20,
                    .layout = LAYOUT_BY_SIZE};
}

void recipe_set_side(Recipe *recipe, int64_t side) {
    const Tessellation *tessellation = recipe->tessellation;
    recipe->width = tessellation->width_for ? tessellation->width_for(side) : side;
    recipe->height = side;
    recipe->both_sides_given = false;
}

void recipe_set_tessellation(Recipe *recipe, const Tessellation *tessellation) {
    recipe->tessellation = tessellation;
    if (!recipe->both_sides_given) {
        recipe_set_side(recipe, recipe->height);
    }
}

Cell recipe_origin(const Recipe *recipe) {
    return recipe->has_origin || !cell_equal(recipe->origin, (Cell){0, 0})
               ? recipe->origin
               : shape_start(recipe_shape(recipe));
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
    if (!recipe->both_sides_given) {
        recipe_set_side(recipe, recipe->height);
    }
    return width > 0 && height > 0;
}

// Ends an error's message with the generators that have a trait, or that lack it. Always false.
static bool name_generators(GeneratorTraits trait, bool having, Error *error) {
    for (size_t i = 0; i < generator_names().count; i++) {
        if (((generator_at(i)->traits & trait) != 0) == having) {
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
        grid_owned_directions(recipe_grid(recipe)) + (recipe->mask ? 2 : 0) + (recipe->terrain > 0);
    const double needed = (indices * (planes + (double)generator->scratch_bits) +
                           (double)recipe->width * (double)generator->scratch_bits_a_column) /
                          8;
    const double installed = (double)memory_installed_bytes();
    if (needed > installed) {
        FAIL(error,
             "a whole %" PRId64 "x%" PRId64 " maze needs about %s of memory, and only "
             "%s can be had; " TRY_TILED,
             recipe->width, recipe->height, text_bytes(needed).text, text_bytes(installed).text);
        return name_generators(CAN_BE_TILED, true, error);
    }
    if (generator->traits & COUNTS_IN_32_BITS && indices > MOST_INDICES_IN_32_BITS) {
        FAIL(error, "%s makes whole mazes of up to about a billion cells; " TRY_TILED,
             generator->name);
        return name_generators(CAN_BE_TILED, true, error);
    }
    return true;
}

static bool check_rows(const Recipe *recipe, Error *error) {
    if (!(recipe->generator->traits & NEEDS_ROWS) ||
        recipe->tessellation->traits & HAS_LINKED_ROWS) {
        return true;
    }
    FAIL(error,
         "%s works in rows, and the %s grid has none; these can carve it:", recipe->generator->name,
         recipe->tessellation->name);
    return name_generators(NEEDS_ROWS, false, error);
}

static bool check_mask(const Recipe *recipe, Error *error) {
    if (recipe->mask &&
        (recipe->tessellation->traits & HAS_RINGS || shape_levels(recipe_shape(recipe)) > 1)) {
        return FAIL(error, "a mask cannot shape rings, bridges or storeys; it needs a flat maze on "
                           "the square, hex, triangle or organic grid");
    }
    if (!recipe->mask || recipe->generator->traits & FOLLOWS_MASKS) {
        return true;
    }
    FAIL(error, "%s works in rows or rectangles, and cannot follow a mask; these can:",
         recipe->generator->name);
    return name_generators(FOLLOWS_MASKS, true, error);
}

static bool is_plain(const Recipe *recipe) {
    return !recipe->mask && recipe->braid == 0 && recipe->terrain == 0;
}

bool recipe_is_tiled(const Recipe *recipe) {
    return recipe->layout == LAYOUT_TILED ||
           (recipe->layout == LAYOUT_BY_SIZE && recipe_is_lattice(recipe) &&
            recipe->generator->traits & CAN_BE_TILED && is_plain(recipe) &&
            rect_cell_count(recipe_bounds(recipe)) > MOST_CELLS_WHOLE_BY_DEFAULT);
}

static bool check_tiling(const Recipe *recipe, Error *error) {
    if (!recipe_is_lattice(recipe)) {
        return FAIL(error, "only flat square and hex mazes can be tiled; use --layout whole");
    }
    if (!(recipe->generator->traits & CAN_BE_TILED)) {
        FAIL(error, "%s works in rows or rectangles, and cannot be tiled; these can:",
             recipe->generator->name);
        return name_generators(CAN_BE_TILED, true, error);
    }
    return is_plain(recipe) ||
           FAIL(error, "a tiled maze cannot have a mask, braid or terrain; use --layout whole");
}

static bool check_ends(const Recipe *recipe, Error *error) {
    const Numbering numbering = numbering_of_shape(recipe_shape(recipe));
    const Rect bounds = recipe_bounds(recipe);
    const MovedEnds moved = recipe->moved;
    assert(!moved.are_written);
    return numbering_check_cell(numbering, bounds, recipe->origin, "the origin", error) &&
           (!moved.has_from ||
            numbering_check_cell(numbering, bounds, moved.from, "the start", error)) &&
           (!moved.has_to || numbering_check_cell(numbering, bounds, moved.to, "the goal", error));
}

bool recipe_check(const Recipe *recipe, Error *error) {
    if (!shape_check(recipe_shape(recipe), error) || !check_ends(recipe, error)) {
        return false;
    }
    return recipe_is_tiled(recipe)
               ? check_tiling(recipe, error)
               : check_rows(recipe, error) && check_mask(recipe, error) &&
                     (!recipe_is_lattice(recipe) || check_memory(recipe, error));
}
