#include "game/loading/next_recipe.h"

#include "base/random.h"

#include <assert.h>

static void reset_ends(Recipe *recipe) {
    recipe->moved = (MovedEnds){0};
    recipe->origin = (Cell){0, 0};
    recipe->has_origin = false;
}

Recipe next_recipe_reseeded(const OpenMaze *maze) {
    Recipe recipe = maze->has_recipe || (maze->is_edited && maze->recipe.generator)
                        ? maze->recipe
                        : recipe_default();
    recipe.seed = random_fresh_seed();
    // The seed places bridges and stairs, so there may be no floor where an end was put.
    if (shape_levels(recipe_shape(&recipe)) > 1) {
        reset_ends(&recipe);
    }
    return recipe;
}

static int64_t grown(int64_t side) {
    return min_i64(side + max_i64(side / 4, 2), MAX_SIDE);
}

// The shape of a maze with thin walls that has about as many corridors as this one.
static Shape thin_walled_shape(const Source *source) {
    Shape shape = source_shape(source);
    if (source->block_walls) {
        const int64_t corridor =
            plan_is_gridless(source->plan) ? llroundf(source->picture.usual_corridor) : 1;
        shape.width = max_i64(shape.width / (corridor + 1), 2);
        shape.height = max_i64(shape.height / (corridor + 1), 2);
    }
    return shape;
}

Shape next_recipe_larger_shape(const OpenMaze *maze) {
    Shape shape = thin_walled_shape(maze->source);
    shape.width = grown(shape.width);
    shape.height = grown(shape.height);
    return shape;
}

static Recipe of_shape(const OpenMaze *maze, Shape shape) {
    Recipe recipe = next_recipe_reseeded(maze);
    recipe.layout = maze->has_recipe && recipe_is_tiled(&recipe) ? LAYOUT_TILED : LAYOUT_BY_SIZE;
    recipe.tessellation = shape.tessellation;
    recipe.width = shape.width;
    recipe.height = shape.height;
    recipe.weave = shape.weave;
    recipe.storeys = shape.storeys;
    reset_ends(&recipe);
    return recipe;
}

Recipe next_recipe_larger(const OpenMaze *maze) {
    return of_shape(maze, next_recipe_larger_shape(maze));
}

Recipe next_recipe_empty(const OpenMaze *maze) {
    const Source *source = maze->source;
    if (!source_is_in_memory(source)) {
        return recipe_default();
    }
    const Shape shape = thin_walled_shape(source);
    Recipe recipe = of_shape(maze, shape);
    recipe.seed = shape.seed;
    return recipe;
}

Recipe next_recipe_carved_from(const OpenMaze *maze, Cell origin) {
    assert(maze->has_recipe);
    Recipe recipe = maze->recipe;
    recipe.origin = origin;
    recipe.has_origin = true;
    recipe.moved.has_from = false;
    return recipe;
}

Recipe next_recipe_with_ends(const OpenMaze *maze, MovedEnds moved) {
    assert(maze->has_recipe);
    Recipe recipe = maze->recipe;
    moved_ends_update(&recipe.moved, moved);
    return recipe;
}
