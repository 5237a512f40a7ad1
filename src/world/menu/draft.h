// A recipe while the player is making it up in the menu.
#pragma once

#include "open/open.h"
#include "world/menu/form.h"

typedef struct {
    Recipe recipe;
    TextField size, seed; // the seed may be a whole maze ID
} Draft;

// Like `maze`, with a fresh seed.
Draft draft_from(const OpenMaze *maze);

// Declares its rows. True if the player has pressed Enter on what they typed.
bool draft_rows(Draft *draft, Form *form);

// Fails, saying why, if it cannot be made.
bool draft_recipe(const Draft *draft, Recipe *recipe, Error *error);
