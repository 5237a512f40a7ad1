// The recipes that follow from the maze in hand. After a file with no recipe, they start from the
// default one.
#pragma once

#include "open/open.h"

Recipe next_recipe_reseeded(const OpenMaze *maze);

// The same shape, a quarter longer each way, with a fresh seed.
Recipe next_recipe_larger(const OpenMaze *maze);
Shape next_recipe_larger_shape(const OpenMaze *maze);

// For an empty room of the same shape and size, or of the default if there is no such room.
Recipe next_recipe_empty(const OpenMaze *maze);

// These two need a maze that has a recipe.
Recipe next_recipe_carved_from(const OpenMaze *maze, Cell origin);
Recipe next_recipe_with_ends(const OpenMaze *maze, MovedEnds moved);
