#include "ui/menu/shape_choice.h"

#define MOST_CELLS_UNASKED 0x1p20 // of a stored plan, so that choosing one never means a long wait

enum { LEAST_SIDE = 3, USUAL_WEAVE = 800, USUAL_STOREYS = 3 };

static size_t weave_choice(void) {
    return tessellation_names().count;
}

static size_t storeys_choice(void) {
    return weave_choice() + 1;
}

size_t shape_choice_count(void) {
    return storeys_choice() + 1;
}

const char *shape_choice_name(size_t choice) {
    if (choice < weave_choice()) {
        return tessellation_at(choice)->name;
    }
    return choice == weave_choice() ? "weave" : "storeys";
}

size_t shape_choice_of(const Recipe *recipe) {
    if (recipe->weave > 0) {
        return weave_choice();
    }
    return recipe->storeys > 1 ? storeys_choice() : tessellation_index(recipe->tessellation);
}

static double cells_of(const Recipe *recipe) {
    const Shape shape = recipe_shape(recipe);
    return shape_patch(shape).cells * shape_storeys(shape);
}

static double cells_with_side(Recipe recipe, int64_t side) {
    recipe_set_side(&recipe, side);
    return cells_of(&recipe);
}

void shape_choice_fit_cells(Recipe *recipe, double cells) {
    int64_t side = LEAST_SIDE;
    for (int64_t step = INT64_C(1) << ilogb(sqrt(cells)); step > 0; step /= 2) {
        side += cells_with_side(*recipe, side + step) <= cells ? step : 0;
    }
    const double next = cells_with_side(*recipe, side + 1);
    const bool next_is_nearer = next - cells < cells - cells_with_side(*recipe, side) &&
                                (recipe_is_lattice(recipe) || next <= MOST_STORED_CELLS);
    recipe_set_side(recipe, min_i64(side + next_is_nearer, MAX_SIDE));
}

bool shape_choice_suits_generator(const Recipe *recipe) {
    Recipe small = {recipe->generator, recipe->tessellation, .weave = recipe->weave,
                    .storeys = recipe->storeys};
    Error unused;
    recipe_set_side(&small, LEAST_SIDE);
    return recipe_check(&small, &unused);
}

// Whether it has as many cells as its width times its height, in an outline of those proportions.
static bool is_sized_plainly(const Recipe *recipe) {
    const Tessellation *tessellation = recipe->tessellation;
    return !tessellation->width_for && !(tessellation->traits & HAS_RINGS) && recipe->storeys <= 1;
}

void shape_choice_apply(Recipe *recipe, size_t choice, const Recipe *sized) {
    const bool returns = choice == shape_choice_of(sized);
    recipe->tessellation =
        choice < weave_choice() ? tessellation_at(choice) : tessellation_of_grid(GRID_SQUARE);
    recipe->weave = choice == weave_choice() ? USUAL_WEAVE : 0;
    recipe->storeys = choice == storeys_choice() ? USUAL_STOREYS : 0;
    recipe->width = sized->width;
    recipe->height = sized->height;
    const double cells = cells_of(sized);
    if (returns) {
        recipe->tessellation = sized->tessellation;
        recipe->weave = sized->weave;
        recipe->storeys = sized->storeys;
    } else if (!recipe_is_lattice(recipe) && cells > MOST_CELLS_UNASKED) {
        shape_choice_fit_cells(recipe, MOST_CELLS_UNASKED);
    } else if (!is_sized_plainly(recipe) || !is_sized_plainly(sized)) {
        shape_choice_fit_cells(recipe, cells);
    }
    if (!shape_choice_suits_generator(recipe)) {
        recipe->generator = recipe_default().generator;
    }
}
