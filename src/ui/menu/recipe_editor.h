// A recipe while the player is making it up in the menu.
#pragma once

#include "open/open.h"
#include "ui/menu/form.h"

typedef struct {
    Recipe recipe;
    TextField size, seed; // the seed may be a whole maze ID
} RecipeEditor;

// Like `maze`, with a fresh seed.
RecipeEditor recipe_editor_from(const OpenMaze *maze);

// Declares its rows. True if the player has pressed Enter on what they typed.
bool recipe_editor_rows(RecipeEditor *editor, Form *form);

// Fails, saying why, if it cannot be made.
bool recipe_editor_recipe(const RecipeEditor *editor, Recipe *recipe, Error *error);
