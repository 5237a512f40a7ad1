// The shapes that the menu offers: each tessellation in the table, then a weave, then storeys.
#pragma once

#include "generate/recipe.h"

size_t shape_choice_count(void);
const char *shape_choice_name(size_t choice);
size_t shape_choice_of(const Recipe *recipe);

// Gives a recipe that shape, and an algorithm that can carve it. It gets about as many cells as
// `sized` has, and the very same size if that makes sense.
void shape_choice_apply(Recipe *recipe, size_t choice, const Recipe *sized);

// Gives a recipe a roughly square outline with about that many cells, on all its storeys together.
void shape_choice_fit_cells(Recipe *recipe, double cells);

// Whether its algorithm can carve its shape, at some size.
bool shape_choice_suits_generator(const Recipe *recipe);
