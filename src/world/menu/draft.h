// A recipe while the player is making it up in the menu.
#pragma once

#include "open/open.h"
#include "world/menu/form.h"

typedef struct {
    Recipe recipe;
    char typed[MAZE_ID_SIZE]; // a seed or a maze ID
    bool edited;              // until then, typing replaces it
} Draft;

// Like `maze`, with a fresh seed.
Draft draft_from(const OpenMaze *maze);

// Declares its rows. True if the player has pressed Enter on what they typed.
bool draft_rows(Draft *draft, Form *form);

void draft_type(Draft *draft, uint32_t character);
void draft_paste(Draft *draft, const char *text);
void draft_erase(Draft *draft, bool all);

// Fails, saying why, if it cannot be made.
bool draft_recipe(const Draft *draft, Recipe *recipe, Error *error);
